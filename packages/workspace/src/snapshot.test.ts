import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkoutOf, takeSnapshot } from "./index.js";
import { commit, git, project, write } from "./testing/project.js";

const ROOM = { maxChars: 10_000 };
const named = (files) => files.map(({ path, status }) => `${status} ${path}`);

test("gives commits, edits and new files, but not what was dirty, ignored or put back", async () => {
  const { home, root } = await project();
  write(root, { "a.txt": "a\nmine\n", "draft.txt": "mine\n" });
  const snapshot = await takeSnapshot(join(root, "src"), join(home, "scratch"));
  expect([snapshot.root, await snapshot.changes(ROOM)]).toEqual([root, []]);

  commit(root, { "src/b.txt": "committed\n", "draft.txt": "mine\n" });
  write(root, { "a.txt": "a\nmine\nadded\n", "new é.txt": "new\n", ".env": "KEY=1\n" });
  const files = await snapshot.changes(ROOM);
  expect(named(files)).toEqual(["modified a.txt", "added new é.txt", "modified src/b.txt"]);
  expect(files[0].patch).toContain("\n mine\n+added\n");

  write(root, { "a.txt": "a\nmine\n", "src/b.txt": "b\n" });
  rmSync(join(root, "new é.txt"));
  expect(await snapshot.changes(ROOM)).toEqual([]);
});

test("writes nothing to the repository", async () => {
  const { home, root } = await project();
  write(root, { "staged.txt": "staged\n", "loose.txt": "loose\n" });
  git(root, "add", "staged.txt");
  const state = () => [git(root, "status", "--short"), readdirSync(join(root, ".git"), { recursive: true })];
  const before = state();
  const snapshot = await takeSnapshot(root, join(home, "scratch"));
  write(root, { "loose.txt": "changed\n" });
  expect(named(await snapshot.changes(ROOM))).toEqual(["modified loose.txt"]);
  expect(state()).toEqual(before);
});

test("works before the first commit, and leaves out the patch that does not fit", async () => {
  const { home } = await project();
  const root = join(home, "fresh");
  git(home, "init", "-q", root);
  const snapshot = await takeSnapshot(root, join(home, "scratch"));
  write(root, { "large.txt": "line\n".repeat(5000), "small.txt": "small\n" });
  expect(await snapshot.changes(ROOM)).toMatchObject([
    { path: "large.txt", patch: null },
    { path: "small.txt", patch: expect.stringContaining("+small") },
  ]);
});

test("says that a folder is in no checkout, or that git was ended", async () => {
  const { home, root } = await project();
  expect(await checkoutOf(join(root, "src"))).toBe(root);
  await expect(checkoutOf(home)).rejects.toMatchObject({ code: "not_a_repository" });
  await expect(takeSnapshot(root, join(home, "scratch"), AbortSignal.abort())).rejects.toThrow("too long");
});
