import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FILES_IN_A_FOLDER = 100;

export function git(cwd: string, ...args: string[]): string {
  return execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" });
}

/** A repository of small source files, each different, with one commit. */
export function generateRepository(root: string, files: number): void {
  for (let index = 0; index < files; index++) {
    const folder = join(root, `module-${Math.floor(index / FILES_IN_A_FOLDER)}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `file-${index}.js`), `export const value = ${index};\n`.repeat(20));
  }
  git(root, "init", "--quiet", "-b", "main");
  git(root, "config", "user.name", "Bench");
  git(root, "config", "user.email", "bench@example.com");
  git(root, "config", "gc.auto", "0");
  git(root, "add", ".");
  git(root, "commit", "--quiet", "-m", "First");
  git(root, "gc", "--quiet");
}

let edits = 0;

/** What each card does: it adds a file that no other touches. */
export function edit(folder: string): void {
  writeFileSync(join(folder, `added-${++edits}.js`), `export const added = ${edits};\n`);
}

/** One card by hand: a worktree, a commit, its counts, a clean checkout for the check, the merge and the clean-up. */
export function bareCard(root: string, folder: string): void {
  const [tree, scratch] = [join(folder, "bare"), join(folder, "bare-check")];
  git(root, "worktree", "add", "--quiet", "--no-track", "-b", "bare", tree, "main");
  edit(tree);
  git(tree, "add", "--all");
  git(tree, "commit", "--quiet", "-m", "Add a file");
  git(root, "diff", "--numstat", "main", "bare");
  git(root, "worktree", "add", "--quiet", "--detach", scratch, "bare");
  git(root, "merge", "--quiet", "--ff-only", "bare");
  git(root, "worktree", "remove", "--force", scratch);
  git(root, "worktree", "remove", tree);
  git(root, "branch", "--quiet", "-d", "bare");
}
