import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { commit, git, project, read, write } from "./testing/project.js";

/** A git that kills its caller the first time that it gets each command which writes, and then carries on. */
const killingGit = (home: string, real: string): string => `#!/bin/sh
step=$(ls '${home}' | grep -c done-)
for word; do
  case $word in update-ref|worktree|read-tree|update-index|write-tree|commit-tree|merge|clean)
    if mkdir "${home}/killed-$step-$word" 2>/dev/null; then kill -9 $PPID; sleep 0.1; fi
  esac
done
exec '${real}' "$@"
`;

test("killed at every git command that writes, a card still lands once and leaves nothing behind", async () => {
  const { home, root, base } = await project();
  commit(root, { "a.txt": "user\n", "c.txt": "c\n" });
  write(root, { "src/b.txt": "uncommitted\n" });
  const real = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  write(home, { "bin/git": killingGit(home, real) }, 0o755);
  const outfile = join(home, "one-card.mjs");
  const entryPoints = [fileURLToPath(new URL("testing/one-card.ts", import.meta.url))];
  const conditions = ["@hermes-teammates/source"];
  buildSync({ entryPoints, outfile, conditions, bundle: true, platform: "node", format: "esm" });

  const env = { ...process.env, PATH: `${home}/bin:${process.env.PATH}` };
  const go = (): ReturnType<typeof spawnSync> =>
    spawnSync(process.execPath, [outfile, home, base], { env, encoding: "utf8" });
  let last = go();
  while (last.signal === "SIGKILL") last = go();

  expect(last).toMatchObject({ status: 0, stderr: "" });
  for (const point of ["0-worktree", "3-read-tree", "5-update-ref", "6-merge", "7-clean"])
    expect(existsSync(join(home, `killed-${point}`)), point).toBe(true);
  expect([read(root, "a.txt"), read(root, "c.txt")]).toEqual(["both\n", "c\n"]);
  expect(git(root, "status", "--short")).toBe(" M src/b.txt");
  expect(git(root, "rev-list", "--count", "main")).toBe("4");
  expect([git(root, "branch"), git(root, "worktree", "list").split("\n").length]).toEqual(["* main", 1]);
  expect(existsSync(join(home, "card"))).toBe(false);
});

test("a merge whose folder was deleted is not concluded without its files", async () => {
  const { root, repo, card } = await project();
  const tree = await card({ "c.txt": "" });
  const theirs = commit(root, { "d.txt": "" });
  await repo.mergeInto(tree, theirs);
  rmSync(tree.path, { recursive: true });
  await repo.addWorktree({ ...tree, from: "main" });
  expect(git(tree.path, "status")).toBe("On branch card\nnothing to commit, working tree clean");
});
