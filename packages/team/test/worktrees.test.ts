import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHECK, coding, write } from "./support/coding.js";
import { CHAT, failure, tempFolder, verdict } from "./support/world.js";

const OWN = { workspace: "worktree" };

test("a card's work is one commit on a branch of its own, and the user's checkout shows nothing", async () => {
  const w = await coding(OWN, { Add: [{ "b.txt": "two\n", "a.txt": "ONE\n" }] });
  const run = await w.work("Add");
  const branch = `teammates/${run.kanban_task}`;
  expect(run.work).toMatchObject({ branch, commit: w.git("rev-parse", branch), changes: "2 files, +2 -1" });
  expect(w.git("log", "-1", "--format=%an %s%n%b", branch)).toMatch(
    `coder Add\nTeammate: coder\nCard: ${run.kanban_task}`,
  );
  expect((await w.panel.diff(run.run_id)).patch).toMatch(/-one\n\+ONE.*\+two/s);
  expect(await w.approveAs(run)).toMatchObject({ ok: true, review: { state: "approved" } });
  expect([w.git("status", "--porcelain", "--ignored"), w.git("rev-list", "--count", "main")]).toEqual([
    "",
    "1",
  ]);
  await w.ledger.prune(Number.MAX_SAFE_INTEGER);
  expect(await w.panel.worktrees()).toMatchObject([{ run_id: run.run_id, work: { branch } }]);
});

test("a retry carries on in the worktree, which is set up once and has the copied files", async () => {
  const workspace = { setup: ["sh", "-c", "cat key.log >> setup.log"], copy: ["key.log", "kye.log"] };
  const fail = (folder) => {
    write(folder, { "b.txt": "half" });
    throw new Error("Quota");
  };
  const finish = (folder) => ({
    "c.txt": ["b.txt", "setup.log"].map((name) => readFileSync(join(folder, name))).join(),
  });
  const w = await coding({ workspace }, { Go: [fail, finish] });
  write(w.repo, { "key.log": "key" });
  const failed = await w.begin("teammate_assign", { teammate: "coder", goal: "Go", wait_seconds: 9 });
  expect(failed).toMatchObject({ status: "failed", work: { changes: "1 file, +1 -0" } });
  expect(failed.warnings).toContainEqual(expect.stringContaining("not ignored by git: kye.log."));
  const { work } = await w.begin("teammate_assign", { retry_run_id: failed.run_id, wait_seconds: 9 });
  expect([work.folder, w.git("show", `${work.commit}:c.txt`)]).toEqual([failed.work.folder, "half,key"]);
  expect(w.git("ls-tree", "--name-only", work.commit)).not.toContain(".log");
});

test("a setup that fails costs no model call, and one that hangs can be stopped", async () => {
  const w = await coding({ workspace: { setup: ["sh", "-c", "echo no network; exit 1"] } }, { Go: [{}] });
  expect(await w.work("Go")).toMatchObject({
    error: expect.stringContaining("no network"),
    kanban_outcome: "blocked",
  });
  w.settings.teammates.coder = { workspace: { setup: ["sleep", "100"] } };
  const { run_id } = await w.begin("teammate_assign", { teammate: "coder", goal: "Go" });
  expect(await w.begin("teammate_stop", { run_id })).toMatchObject({ accepted: true });
  expect((await w.begin("teammate_check", { run_id, wait_seconds: 9 })).status).toBe("cancelled");
  expect(w.host.launches).toEqual([]);
});

test("outside a repository, or off any branch, a workspace is refused before anything starts", async () => {
  const w = await coding(OWN, {});
  w.git("checkout", "--detach");
  expect(await w.work("Go")).toEqual(
    failure("workspace_unavailable", { message: expect.stringContaining("workspace.base") }),
  );
  w.host.setConversation(CHAT, { workingFolder: tempFolder() });
  const refusal = failure("workspace_unavailable", { message: expect.stringContaining("git repository") });
  expect([await w.work("Go"), await w.chain({ title: "Go" })]).toEqual([refusal, refusal]);
  expect(
    (await w.begin("teammates_roster", { teammate: "coder" })).teammates[0].on_this_host.can_launch,
  ).toBe(false);
  expect(await w.ledger.count()).toBe(0);
});

test("a card starts from its approved parents' work, though none has been merged", async () => {
  const both = (folder) => ({
    "d.txt": readdirSync(folder)
      .filter((name) => name.endsWith(".txt"))
      .join(),
  });
  const edits = { B: [{ "b.txt": "b" }], C: [{ "c.txt": "c" }], D: [both] };
  const w = await coding({ ...OWN, review: { approve: true } }, edits);
  const { cards } = await w.chain({ title: "B" }, { title: "C", after: [] }, { title: "D", after: [0, 1] });
  expect(cards[2].work.changes).toBe("1 file, +1 -0");
  expect(w.git("show", `${cards[2].work.branch}:d.txt`)).toBe("a.txt,b.txt,c.txt");
});

test("the check and the reviewer see the commit alone, and what they write is no part of it", async () => {
  const check = ["sh", "-c", "test -f b.txt && test ! -f ignored.log && touch by-check.txt"];
  let seen = null;
  const critic = ({ request }) => {
    seen = { files: readdirSync(request.folder).filter((name) => name[0] !== "."), context: request.context };
    write(request.folder, { "by-critic.txt": "x" });
    return verdict("none");
  };
  const edits = { Go: [{ "b.txt": "SMALL\n", "big.txt": "line\n".repeat(20_000), "ignored.log": "x" }] };
  const review = { check, by: "critic", approve: true };
  const w = await coding({ workspace: { merge: true }, review }, edits, {
    teammates: { critic: {} },
    scripts: { critic },
  });
  expect((await w.work("Go")).work.merge).toBe("landed");
  expect(seen.files).toEqual(["a.txt", "b.txt", "big.txt"]);
  expect(seen.context).toMatch(/added b\.txt\nadded big\.txt.*diff is cut.*big\.txt.*\+SMALL/s);
  expect(w.git("ls-files")).toBe(".gitignore\na.txt\nb.txt\nbig.txt");
});

test("discarding archives the card and drops its work, and its dependant does not start", async () => {
  const w = await coding({ ...OWN, review: { check: CHECK } }, { Go: [{ "b.txt": "b" }] });
  const run = await w.work("Go");
  const next = await w.addCard({ parents: [run.kanban_task] });
  expect(await w.panel.discard(run.run_id)).toMatchObject({ ok: true, commit: run.work.commit });
  expect([
    existsSync(run.work.folder),
    w.git("branch", "--list", "teammates/*"),
    await w.panel.worktrees(),
  ]).toEqual([false, "", []]);
  expect((await w.card(run.kanban_task)).status).toBe("archived");
  expect(await w.begin("teammate_assign", { teammate: "scout", kanban_task: next })).toEqual(
    failure("kanban_task_not_ready"),
  );
});

test("a teammate with no workspace cannot take over a card whose work is on a branch", async () => {
  const w = await coding(OWN, { Go: [{ "b.txt": "b" }] });
  const { kanban_task } = await w.work("Go");
  const reply = await w.begin("teammate_request_changes", {
    kanban_task,
    feedback: "Redo",
    teammate: "scout",
  });
  expect(reply).toMatchObject(failure("workspace_unavailable"));
});

test("a card's own branch and folder are honoured within the settings, and otherwise refused aloud", async () => {
  const w = await coding(
    OWN,
    { Go: [{ "b.txt": "b" }] },
    { teammates: { scout: { folder: "docs" } }, scripts: { scout: () => "Read" } },
  );
  mkdirSync(join(w.repo, "docs/api"), { recursive: true });
  const { getCard } = w.board;
  const asking = async (teammate, workspace) => {
    w.board.getCard = async (ref) => ({
      ...(await getCard(ref)),
      workspace: { path: null, branch: null, ...workspace },
    });
    return w.begin("teammate_assign", {
      teammate,
      kanban_task: await w.addCard({ title: "Go" }),
      wait_seconds: 9,
    });
  };
  expect((await asking("coder", { kind: "worktree", branch: "fix/it" })).work.branch).toBe("fix/it");
  await asking("scout", { kind: "folder", path: join(w.repo, "docs/api") });
  expect(w.host.launches.at(-1).folder).toBe(join(w.repo, "docs/api"));
  for (const [teammate, workspace] of [
    ["coder", { kind: "worktree", branch: "main" }],
    ["coder", { kind: "folder", path: w.repo }],
    ["scout", { kind: "folder", path: w.repo }],
    ["scout", { kind: "worktree" }],
  ])
    expect(await asking(teammate, workspace)).toMatchObject(failure("workspace_unavailable"));
  expect(w.host.launches).toHaveLength(2);
});
