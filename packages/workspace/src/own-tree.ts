// The checkouts that we made. Each has a record in its git folder, which goes when git forgets it.
import { chmodSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isLinked, linkedCheckouts, refuseIfHeldElsewhere } from "./checkouts.js";
import { WorkspaceError } from "./error.js";
import { canonical, entryAt, namesIn, read, readJson, shortHash, writeWhole } from "./files.js";
import { attempt, attemptToTheEnd, failure, type Place } from "./git.js";
import { refOf } from "./history.js";
import { clearGitLocks, exclusively } from "./lock.js";
import { ownPath, type Store, withoutIndex } from "./store.js";

interface TreeRecord {
  /** Null for a scratch checkout. */
  branch: string | null;
  state: "filling" | "ready" | "removing";
  /** Tells our folder from a later one at the same path. */
  identity: string;
  copied: string[];
  /** The commit whose merge is being written into the files. */
  merging?: string;
}

export interface OwnTree extends TreeRecord {
  folder: string;
  gitDir: string;
}

const RECORD = "teammates.json";

function identityOf(folder: string): string {
  const entry = entryAt(folder);
  return `${entry?.ino}:${entry?.birthtimeNs}`;
}

export function placeOf({ history }: Store, { folder, gitDir }: OwnTree): Place {
  const config = ["core.sparseCheckout=false", "core.ignoreStat=false"];
  return { folder, gitDir, config, started: history.started };
}

export function record(tree: OwnTree, changes: Partial<TreeRecord>): void {
  const { folder: _, gitDir, ...kept } = Object.assign(tree, changes);
  writeWhole(join(gitDir, RECORD), JSON.stringify(kept));
}

export function findTree(common: string, folder: string): OwnTree | null {
  const { gitDir } = linkedCheckouts(common).find((checkout) => checkout.folder === folder) ?? {};
  const found = gitDir && readJson<TreeRecord>(join(gitDir, RECORD));
  return found ? { ...found, folder, gitDir } : null;
}

export const folderInUse = (folder: string, what: string): WorkspaceError =>
  new WorkspaceError("folder_in_use", `${folder} ${what}, so it is left alone. Use another path.`);

export const worktreeLost = (folder: string): WorkspaceError =>
  new WorkspaceError(
    "worktree_lost",
    `The worktree ${folder} is gone, or its .git link is missing or changed. Add the worktree again to mend it; if its .git is a folder, move that away first.`,
  );

/** Whether the folder is there. Refuses one that we did not make. */
export function hasFolder(folder: string, tree: OwnTree | null): boolean {
  const entry = entryAt(folder);
  if (!entry) return false;
  if (tree && entry.isDirectory() && (isLinked(folder, tree.gitDir) || tree.identity === identityOf(folder)))
    return true;
  throw folderInUse(folder, "is not a worktree that Teammates made");
}

/** Git writes this reason before all else, so it marks a worktree as ours until it has a record. */
const reasonFor = (folder: string): string => `being made by Teammates (${shortHash(folder)})`;

async function forget({ common }: Store, gitDir: string): Promise<void> {
  // One step, since a git folder that is half there makes others' git commands fail.
  const bin = ownPath(common, "removed", gitDir);
  await rm(bin, { recursive: true, force: true });
  mkdirSync(dirname(bin), { recursive: true });
  renameSync(gitDir, bin);
  await rm(bin, { recursive: true, force: true });
}

async function dropHalfMade(store: Store, folder: string): Promise<void> {
  for (const { gitDir } of linkedCheckouts(store.common)) {
    if (read(join(gitDir, "locked")) !== reasonFor(folder)) continue;
    if (entryAt(folder)?.isDirectory() && namesIn(folder).every((name) => name === ".git"))
      rmSync(folder, { recursive: true });
    await forget(store, gitDir);
  }
}

/** Runs `work` as the only user of the path, with the tree that we have there, if any. */
export function atPath<T>(
  store: Store,
  path: string,
  work: (held: Store, folder: string, tree: OwnTree | null) => Promise<T>,
): Promise<T> {
  if (!path || /[\0\n]/.test(path))
    throw new WorkspaceError("invalid_name", `"${path}" cannot be a worktree's path. Choose another.`);
  const folder = canonical(path);
  return exclusively(store, `folder ${folder}`, async (held) => {
    await dropHalfMade(held, folder);
    const tree = findTree(store.common, folder);
    if (tree) {
      const branchLock = tree.branch ? [join(store.common, `${refOf(tree.branch)}.lock`)] : [];
      await clearGitLocks([join(tree.gitDir, "index.lock"), join(tree.gitDir, "HEAD.lock"), ...branchLock]);
    }
    return work(held, folder, tree);
  });
}

/** Makes a checkout with no files yet: on a branch, or detached at a commit. */
export function register(store: Store, folder: string, branch: string | null, at: string): Promise<OwnTree> {
  // One at a time, since git trips over a worktree that another git is making.
  return exclusively(store, "register", async (held) => {
    if (branch) await refuseIfHeldElsewhere(held, branch);
    if (linkedCheckouts(store.common).some((checkout) => checkout.folder === folder))
      throw folderInUse(folder, "is the path of someone else's worktree");
    const args = ["worktree", "add", "--quiet", "--no-checkout", "--lock", "--reason", reasonFor(folder)];
    const place = { ...held.history, config: ["core.sparseCheckout=false"], env: {} };
    const outcome = await attemptToTheEnd(place, [
      ...args,
      ...(branch ? [] : ["--detach"]),
      folder,
      branch ?? at,
    ]);
    const { gitDir } = linkedCheckouts(store.common).find((checkout) => checkout.folder === folder) ?? {};
    if (outcome.status !== 0 || !gitDir) throw failure("worktree add", outcome);
    const tree: OwnTree = {
      folder,
      gitDir,
      branch,
      state: "filling",
      identity: identityOf(folder),
      copied: [],
    };
    record(tree, {});
    rmSync(join(gitDir, "locked"));
    return tree;
  });
}

/** Puts back the folder and its `.git` link, if they are missing. */
export function relink(tree: OwnTree): void {
  const { folder, gitDir } = tree;
  if (isLinked(folder, gitDir)) return;
  const link = join(folder, ".git");
  // That would be a repository of the teammate's, perhaps with commits.
  if (tree.branch && entryAt(link)?.isDirectory()) throw worktreeLost(folder);
  mkdirSync(folder, { recursive: true });
  record(tree, { identity: identityOf(folder) });
  rmSync(link, { recursive: true, force: true });
  writeFileSync(link, `gitdir: ${gitDir}\n`);
}

function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
}

export async function destroy(store: Store, tree: OwnTree): Promise<void> {
  record(tree, { state: "removing" });
  if (hasFolder(tree.folder, tree)) {
    // With no index every file is untracked, and git deletes them much faster than Node does.
    const place = { ...placeOf(store, tree), env: withoutIndex(store.common) };
    if ((await attempt(place, ["clean", "-ffdxq"])).status !== 0) makeWritable(tree.folder);
    await rm(tree.folder, { recursive: true, force: true });
  }
  await exclusively(store, "register", (held) => forget(held, tree.gitDir));
}
