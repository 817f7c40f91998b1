import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { openRepository, type Repository, type Worktree } from "../index.js";

export type Files = Record<string, string | Buffer>;

export const BY = { message: "Do the card", author: { name: "coder", email: "coder@example.com" } };

export function git(folder: string, ...args: string[]): string {
  const identity = ["-c", "user.name=User", "-c", "user.email=user@example.com"];
  return execFileSync("git", [...identity, ...args], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
  }).trimEnd();
}

export function write(folder: string, files: Files, mode?: number): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode });
  }
}

export const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

export function commit(folder: string, files: Files): string {
  write(folder, files);
  git(folder, "add", "--force", "--", ...Object.keys(files));
  git(folder, "commit", "-qm", "By hand");
  return git(folder, "rev-parse", "HEAD");
}

export const filesIn = (folder: string, revision: string): string[] =>
  git(folder, "ls-tree", "-rz", "--name-only", revision).split("\0").slice(0, -1);

export interface Project {
  home: string;
  root: string;
  base: string;
  repo: Repository;
  /** A new worktree from main. */
  add(name?: string, copy?: string[]): Promise<Worktree>;
  /** The same, with these files committed in it. */
  card(files: Files, name?: string): Promise<Worktree & { head: string }>;
}

/** A repository with one commit on main, and no configuration from this machine. */
export async function project(): Promise<Project> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "workspace-")));
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(home, "gitconfig"));
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  for (const name of ["GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL"]) vi.stubEnv(name, undefined);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });
  const root = join(home, "app");
  git(home, "init", "-q", "--template=", "-b", "main", root);
  const base = commit(root, { "a.txt": "a\n", "src/b.txt": "b\n", ".gitignore": ".env\ndeps\n" });
  const repo = await openRepository(root);
  const add: Project["add"] = async (name = "card", copy = []) => {
    const tree = { path: join(home, name), branch: name };
    await repo.addWorktree({ ...tree, from: "main", copy });
    return tree;
  };
  const card: Project["card"] = async (files, name) => {
    const tree = await add(name);
    write(tree.path, files);
    return { ...tree, head: (await repo.commitAll(tree, BY)).head };
  };
  return { home, root, base, repo, add, card };
}
