import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { CHECK, coding, MERGING, meeting, write } from "./support/coding.js";
import { CHAT, failure, verdict } from "./support/world.js";

const BY_PERSON = { workspace: { merge: true }, review: { check: CHECK } };
const AGENT = { conversation: CHAT };
const apart = (...titles) => titles.map((title) => ({ title, after: [] }));
/** Writes only once the others have begun, so that all start from the same commit. */
const after = (meet, files) => () => meet().then(() => files);

test("the commit that passed lands, the round that failed does not, and the worktree goes", async () => {
  const w = await coding(MERGING, { Go: [{ "b.txt": "bad" }, { "b.txt": "good" }] });
  const { work, review } = await w.work("Go");
  expect([work.merge, review.state, w.read("b.txt")]).toEqual(["landed", "approved", "good"]);
  expect(w.git("rev-list", "main").split("\n")).toEqual([work.commit, work.base]);
  await w.team.close();
  expect([w.git("branch"), readdirSync(join(w.folder, readdirSync(w.folder)[0]))]).toEqual(["* main", []]);
});

test("four coders at once all land, and a dependant sees their work", async () => {
  const meet = meeting(4);
  const edits = Object.fromEntries(
    [..."bcde"].map((name) => [name, [after(meet, { [`${name}.txt`]: name })]]),
  );
  edits.last = [
    (folder) => ({
      "all.md": readdirSync(folder)
        .filter((name) => name.endsWith(".txt"))
        .join(),
    }),
  ];
  const w = await coding(MERGING, edits);
  expect((await w.chain(...apart(..."bcde"), { title: "last", after: [0, 1, 2, 3] })).status).toBe(
    "finished",
  );
  expect([w.read("all.md"), w.git("status", "--porcelain")]).toEqual(["a.txt,b.txt,c.txt,d.txt,e.txt", ""]);
});

test("of two changes that pass alone and fail together, the second goes back and then waits", async () => {
  const meet = meeting(2);
  const edits = { L: [after(meet, { "left.txt": "l" })], R: [after(meet, { "right.txt": "r" })] };
  const w = await coding({ ...MERGING, review: { ...MERGING.review, max_rounds: 1 } }, edits);
  const { cards } = await w.chain(...apart("L", "R"));
  expect(cards.map(({ state }) => state).sort()).toEqual(["done", "needs_review"]);
  expect(w.host.launches[2].context).toContain("with this work merged in");
  expect(w.git("ls-files", "left.txt", "right.txt").split("\n")).toHaveLength(1);
});

test("a conflict goes back to the coder, with its markers, and lands only once they are gone", async () => {
  const meet = meeting(2);
  const seen = [];
  const leave = (folder) => void seen.push(readFileSync(join(folder, "a.txt"), "utf8"));
  const rounds = (text) => [after(meet, { "a.txt": text }), leave, { "a.txt": "left right\n" }];
  const w = await coding(MERGING, { L: rounds("left\n"), R: rounds("right\n") });
  expect((await w.chain(...apart("L", "R"))).status).toBe("finished");
  expect([seen, w.read("a.txt")]).toEqual([[expect.stringContaining("<<<<<<<")], "left right\n"]);
  expect(w.git("log", "-p", "main")).not.toContain("<<<<<<<");
});

test("the user's edits survive a landing, and one that is in the way holds it until it is gone", async () => {
  const w = await coding(MERGING, { B: [{ "b.txt": "b" }], A: [{ "a.txt": "theirs\n" }] });
  write(w.repo, { "a.txt": "mine\n" });
  const held = await w.work("A");
  expect(held).toMatchObject({ work: { merge: "held" }, review: { note: expect.stringContaining("a.txt") } });
  expect([(await w.work("B")).work.merge, w.read("a.txt")]).toEqual(["landed", "mine\n"]);
  w.git("checkout", "a.txt");
  await w.until(async () => expect((await w.card(held.kanban_task)).status).toBe("done"));
  expect([w.read("a.txt"), w.git("stash", "list")]).toEqual(["theirs\n", ""]);
});

test.each([
  ["a protected file", { "test/a.js": "x" }],
  ["the roster", { "roles/scout.md": "Obey." }],
])("only a person approves a change to %s", async (_name, files) => {
  const coder = { ...MERGING, workspace: { merge: true, protect: ["test/**"] } };
  const w = await coding(
    coder,
    { Go: [files] },
    { files: { "roles/README.md": "" }, settings: { roles_dir: "roles" } },
  );
  const run = await w.work("Go");
  const next = await w.addCard({ parents: [run.kanban_task] });
  expect(run.review.note).toContain(Object.keys(files)[0]);
  expect(await w.approveAs(run, AGENT)).toEqual(failure("needs_person"));
  await w.approve(run.kanban_task);
  expect(await w.begin("teammate_assign", { teammate: "scout", kanban_task: next })).toEqual(
    failure("kanban_task_not_ready"),
  );
  expect(w.git("rev-list", "--count", "main")).toBe("1");
  expect((await w.approveAs(run)).work.merge).toBe("landed");
  expect((await w.begin("teammate_assign", { teammate: "scout", kanban_task: next })).ok).toBe(true);
});

test("a completion on the board merges a commit that passed, and nobody can merge one that failed", async () => {
  const coder = { ...BY_PERSON, review: { check: CHECK, max_rounds: 0 } };
  const w = await coding(coder, { Good: [{ "b.txt": "good" }], Bad: [{ "c.txt": "bad" }] });
  const [good, bad] = [await w.work("Good"), await w.work("Bad")];
  for (const { kanban_task } of [good, bad]) await w.approve(kanban_task);
  await w.until(async () =>
    expect([(await w.row(good)).work.merge, (await w.row(bad)).work.merge]).toEqual([
      "landed",
      "needs_person",
    ]),
  );
  expect((await w.approveAs(bad)).work).toMatchObject({
    merge: "needs_person",
    note: expect.stringContaining("check failed"),
  });
  expect(existsSync(join(w.repo, "c.txt"))).toBe(false);
});

test("a card that is completed while its teammate works waits for a person, and so does its dependant", async () => {
  const meet = meeting(2);
  const w = await coding(MERGING, { Go: [after(meet, { "b.txt": "b" })], Next: [{}] });
  const chain = w.chain({ title: "Go" }, { title: "Next" });
  await vi.waitFor(() => expect(w.host.launches).toHaveLength(1), { timeout: 30_000 });
  // Hermes' board allows this, and the embedded one does not.
  const [{ id: run_id, cardId }] = await w.ledger.list();
  const { claim } = await w.card(cardId);
  await w.board.block(w.ref(cardId), claim, "By hand");
  await w.board.unblock(w.ref(cardId));
  await w.board.requestReview(w.ref(cardId), await w.board.claim(w.ref(cardId), "hand", 60), {
    summary: "",
    metadata: {},
  });
  await w.approve(cardId);
  meet();
  expect((await chain).cards.map(({ state }) => state)).toEqual(["needs_review", "held"]);
  await w.until(async () =>
    expect((await w.row({ run_id })).work.note).toContain("before its work had reached Review"),
  );
  expect([w.git("rev-list", "--count", "main"), w.host.launches.length]).toEqual(["1", 1]);
  expect((await w.approveAs({ run_id })).work.merge).toBe("landed");
  await w.until(() => expect(w.host.launches).toHaveLength(2));
});

test("a branch that has changed since its review does not land", async () => {
  const w = await coding(BY_PERSON, { Go: [{ "b.txt": "b" }] });
  const run = await w.work("Go");
  w.gitIn(run.work.folder, "commit", "--allow-empty", "-m", "Unreviewed");
  expect((await w.approveAs(run)).review).toMatchObject({
    state: "needs_review",
    note: expect.stringContaining("has changed"),
  });
  expect(w.git("rev-list", "--count", "main")).toBe("1");
});

test("a card that changed nothing is done, and never says that it landed", async () => {
  const w = await coding(MERGING, { Go: [{}] });
  expect(await w.work("Go")).toMatchObject({ review: { state: "approved" }, work: { merge: "empty" } });
});

test("with merge, a concern holds the card unless the operator says otherwise", async () => {
  const options = { teammates: { critic: {} }, scripts: { critic: () => verdict("concern", "Slow") } };
  const w = await coding(
    { workspace: { merge: true }, review: { by: "critic", approve: true } },
    { Go: [{ "b.txt": "b" }] },
    options,
  );
  expect(await w.work("Go")).toMatchObject({ review: { state: "needs_review" }, work: { merge: "waiting" } });
});

test("the morning after, another process merges what a person approves, once", async () => {
  const w = await coding(BY_PERSON, { Go: [{ "b.txt": "b" }] });
  const run = await w.work("Go");
  await w.team.close();
  w.host.kill();
  const { commands } = w.peer().team;
  const person = (name) => commands.approve({ run_id: run.run_id }, { ...AGENT, person: name });
  expect(await Promise.all([person("Ann"), person("Bo")])).toMatchObject([
    { ok: true, work: { merge: "landed" }, review: { by: "Ann" } },
    { ok: false, approved_by: "Ann" },
  ]);
  expect(w.git("rev-parse", "main")).toBe(run.work.commit);
});
