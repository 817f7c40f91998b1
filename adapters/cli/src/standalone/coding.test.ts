import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { codingProject, fileOf, hasUsedTool, writeFile, writesItsFile } from "../testing/coding.js";
import { project } from "../testing/project.js";

const NOT_BOTH = ["sh", "-c", "! ls a b 2>/dev/null || { echo Clash; false; }"];

test("four coders work at once, and all of their work lands", async () => {
  const waiting = [];
  const answer = async (request) => {
    if (!hasUsedTool(request))
      await new Promise((go) => waiting.push(go) === 4 && waiting.map((release) => release()));
    return writesItsFile(request);
  };
  const { cli, plan, git } = await codingProject({ files: [..."abcd"], review: { approve: true }, answer });
  expect(await cli("chain", plan)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("landed on main"),
  });
  expect(git("ls-files", "?")).toBe("a\nb\nc\nd");
  expect([git("status", "--porcelain"), git("branch")]).toEqual(["", "* main"]);
});

test("approve follows the rework of a conflict, which the coder resolves", async () => {
  const answer = (request) => {
    if (hasUsedTool(request)) return "Done.";
    if (!request.prompt.includes("conflict markers")) return writeFile("a", "theirs\n");
    return { call: "terminal", args: { command: "sed -i '/^[<=>|]/d' a" } };
  };
  const { cli, git, write, toReview, json } = await codingProject({ files: ["a"], answer });
  const [id] = await toReview();
  write("a", "mine\n");
  git("add", "a");
  git("commit", "-qm", "Mine");
  const { code, stdout, stderr } = await cli("approve", id);
  expect([code, stderr]).toEqual([3, expect.stringContaining("was sent back")]);
  expect(await json("approve", stdout.match(/approve (tm_\w+)/)[1])).toMatchObject({
    ok: true,
    work: { merge: "landed" },
  });
  expect(git("show", "main:a").split("\n").sort()).toEqual(["mine", "theirs"]);
});

test("of two changes that fail together, one is reworked before it lands", async () => {
  const answer = (request) =>
    request.prompt.includes("Clash") && !hasUsedTool(request)
      ? { call: "terminal", args: { command: `mv ${fileOf(request)} c` } }
      : writesItsFile(request);
  const review = { check: NOT_BOTH, approve: true };
  const { cli, plan, git } = await codingProject({ files: ["a", "b"], review, answer });
  expect((await cli("chain", plan)).code).toBe(0);
  expect(git("ls-files", "?")).toMatch(/^[ab]\nc$/);
  for (const commit of git("rev-list", "main").split("\n"))
    expect(git("ls-tree", "--name-only", commit)).not.toMatch(/^a\nb$/m);
});

test("a dirty checkout holds the work, and the chain lands it once that is out of the way", async () => {
  const { cli, plan, git, write, folder } = await codingProject({ files: ["a"], review: { approve: true } });
  write("a", "unsaved");
  const held = await cli("chain", plan);
  expect(held).toMatchObject({ code: 3, stderr: expect.stringContaining("is approved, and has not landed") });
  expect(held.stderr).not.toMatch(/ (approve|discard) tm_/);
  expect(readFileSync(join(folder, "a"), "utf8")).toBe("unsaved");
  rmSync(join(folder, "a"));
  expect((await cli("chain", plan)).code).toBe(0);
  expect(git("show", "main:a")).toBe("a");
});

test("approve says once why work is held, and how to land it; discard says what became of the chain", async () => {
  const { cli, toReview, git, write, folder } = await codingProject({ files: ["a", "b"] });
  const [a, b] = await toReview();
  write("a", "unsaved");
  const held = await cli("approve", a);
  expect((held.stdout + held.stderr).match(/It waits to land/g)).toHaveLength(1);
  expect(held.stdout).toContain(` approve ${a}\n`);
  rmSync(join(folder, "a"));
  expect((await cli("approve", a)).code).toBe(0);
  expect(git("show", "main:a")).toBe("a");
  const { stdout } = await cli("discard", b);
  expect((await cli(...stdout.match(/cancel ch_\w+/)[0].split(" "))).code).toBe(0);
}, 30_000);

test("the next morning, the page and approve need no key until a rework does", async () => {
  await import("../../../monitor/scripts/write-page.js");
  const { toReview, startWith, git, json } = await codingProject({
    files: ["a", "b"],
    review: { check: NOT_BOTH },
  });
  const [a, b] = await toReview();
  const ui = startWith({ key: "" }, "ui");
  const [, origin, token] = await ui.says(/(http:\S+)\/#token=(\S+)\n/, "stdout");
  const answer = await fetch(`${origin}/api/actions/1`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify({ type: "approve", runId: a, resultHash: (await json("show", a)).run.result_hash }),
  });
  expect(await answer.json()).toMatchObject({ ok: true, work: { merge: "landed" } });
  ui.child.kill("SIGINT");
  await ui.ended;
  const second = await startWith({ key: "" }, "approve", b).ended;
  expect(second).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/MODEL_PASS, which is not set.*Clash/s),
  });
  expect(git("ls-files", "?")).toBe("a");
  expect(await json("worktrees")).toMatchObject([{ run_id: b }]);
});

test("a commit can be listed, read as an exact patch, and discarded", async () => {
  const content = "\u001b[31m\r\nno end";
  const answer = (request) => (hasUsedTool(request) ? "Done." : writeFile("a", content));
  const { cli, toReview, folder, git, json } = await codingProject({ files: ["a"], answer });
  const [id] = await toReview();
  for (const list of ["runs", "worktrees"])
    expect((await cli(list)).stdout).toMatch(/teammates\/\S+ +1 file, \+2 -0,? +waiting/);
  expect((await cli("show", id)).stderr).toMatch(/diff tm_.*approve tm_.*discard tm_/s);
  expect((await cli("diff", id, "--stat")).stdout).toMatch(/added +2 +0 +a\n/);
  execFileSync("git", ["apply"], { cwd: folder, input: (await cli("diff", id)).stdout, stdio: "pipe" });
  expect(readFileSync(join(folder, "a"), "utf8")).toBe(content);
  const { commit } = (await json("show", id)).run.work;
  expect((await cli("discard", id)).stdout).toContain(commit);
  expect(git("branch")).toBe("* main");
  expect(await json("approve", id)).toMatchObject({ ok: false, error: "result_changed" });
});

test.each(["check", "tools"])("%s says that a workspace needs a repository", async (command) => {
  const { cli } = await project({ teammates: { coder: { workspace: "worktree" } } });
  expect(await cli(command)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("needs a git repository"),
  });
});
