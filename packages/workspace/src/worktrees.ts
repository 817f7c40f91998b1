import { rmSync } from "node:fs";
import { join } from "node:path";
import { isLinked, refuseIfHeldElsewhere } from "./checkouts.js";
import { endUnfinished, mergeHeads, onBranch } from "./commit.js";
import { copyIgnored, copyName, isAmong } from "./copy.js";
import { WorkspaceError } from "./error.js";
import { entryAt, readJson, writeWhole } from "./files.js";
import { ask, attempt, git } from "./git.js";
import { byUs, commitOf, contains, mergeBase, refOf, setBranch, tipOf, writeCommit } from "./history.js";
import { clearGitLocks, exclusively } from "./lock.js";
import { mergeInProgress, mergeTrees, writeMerge } from "./merge.js";
import {
  atPath,
  destroy,
  folderInUse,
  hasFolder,
  type OwnTree,
  placeOf,
  record,
  register,
  relink,
  worktreeLost,
} from "./own-tree.js";
import { ownPath, type Store } from "./store.js";
import { blindSpots, survey } from "./survey.js";
import type { AddedWorktree, Removal, WorktreeRequest } from "./types.js";

/** Kept for each branch that we made. It outlives the worktree. */
interface BranchRecord {
  start: string;
}

const recordPath = ({ common }: Store, branch: string): string => ownPath(common, "branches", branch);

/** `from`, with those of `others` that merge cleanly. */
async function startingPoint(store: Store, from: string, others: string[]): Promise<string> {
  let start = await commitOf(store, from);
  for (const name of others) {
    const other = await commitOf(store, name);
    const base = await mergeBase(store, start, other);
    if (base === start) start = other;
    else if (base !== other) {
      const { tree, isClean } = await mergeTrees(store, start, other);
      if (isClean) start = await writeCommit(store, tree, [start, other], byUs(`Merge ${name}`));
    }
  }
  return start;
}

function ensureBranch(outer: Store, request: WorktreeRequest): Promise<{ tip: string; start: string }> {
  const { branch, from, alongWith = [] } = request;
  return exclusively(outer, `branch ${branch}`, async (store) => {
    const tip = await tipOf(store, branch);
    const made = readJson<BranchRecord>(recordPath(store, branch));
    if (tip)
      return { tip, start: made?.start ?? (await mergeBase(store, tip, await commitOf(store, from))) ?? tip };
    const start = await startingPoint(store, from, alongWith);
    if (made) await clearGitLocks([join(store.common, `${refOf(branch)}.lock`)]);
    writeWhole(recordPath(store, branch), JSON.stringify({ start } satisfies BranchRecord));
    try {
      await setBranch(store, branch, null, start);
    } catch (error) {
      rmSync(recordPath(store, branch));
      throw error;
    }
    return { tip: start, start };
  });
}

/** Our tree at the path, unless a crash cut its removal short. Refuses another's folder. */
async function usable(store: Store, folder: string, tree: OwnTree | null): Promise<OwnTree | null> {
  hasFolder(folder, tree);
  if (tree?.state !== "removing") return tree;
  await destroy(store, tree);
  return null;
}

export function addWorktree(outer: Store, request: WorktreeRequest): Promise<AddedWorktree> {
  const { branch, alongWith = [], copy = [] } = request;
  refOf(branch);
  return atPath(outer, request.path, async (store, folder, found) => {
    const known = await usable(store, folder, found);
    const before = known && onBranch(known, branch);
    const { tip, start } = await ensureBranch(store, request);
    const missing: string[] = [];
    for (const name of alongWith)
      if (!(await contains(store, tip, await commitOf(store, name)))) missing.push(name);

    const tree = before ?? onBranch(await register(store, folder, branch, tip), branch);
    const created = tree.state !== "ready" || !entryAt(folder);
    if (created && before) {
      record(tree, { state: "filling", merging: undefined });
      endUnfinished(tree);
    }
    relink(tree);
    let conflicts: string[] = [];
    if (created) {
      if (before) await git(placeOf(store, tree), ["clean", "-ffdxq"]);
      await git(placeOf(store, tree), ["read-tree", "--reset", "-u", "HEAD"]);
      if (missing[0] && tip === start)
        conflicts = await writeMerge(store, tree, await commitOf(store, missing[0]));
      record(tree, { copied: await copyIgnored(store, tree, copy), state: "ready" });
    } else conflicts = await mergeInProgress(store, tree);
    const notCopied = copy.filter((name) => !isAmong(copyName(store, name), tree.copied));
    return { created, start, conflicts, missing, notCopied };
  });
}

/** Deletes all that git does not track. False if that is not enough to make the checkout as good as new. */
async function sweep(store: Store, tree: OwnTree): Promise<boolean> {
  if (!isLinked(tree.folder, tree.gitDir)) return false;
  const place = placeOf(store, tree);
  const [cleaned, spots] = await Promise.all([
    attempt(place, ["clean", "-ffdxq"]),
    blindSpots(place, tree.folder).catch(() => null),
  ]);
  endUnfinished(tree);
  return cleaned.status === 0 && spots !== null && Object.values(spots).every((paths) => paths.length === 0);
}

export function scratchCheckout(outer: Store, path: string, commit: string, copy: string[]): Promise<void> {
  return atPath(outer, path, async (store, folder, found) => {
    const checkOut = ["checkout", "--quiet", "--force", "--detach", commit, "--"];
    let tree = await usable(store, folder, found);
    if (tree?.branch) throw folderInUse(folder, `is the worktree of ${tree.branch}`);
    if (
      !tree ||
      !(await sweep(store, tree)) ||
      (await attempt(placeOf(store, tree), checkOut)).status !== 0
    ) {
      if (tree) await destroy(store, tree);
      tree = await register(store, folder, null, commit);
      await git(placeOf(store, tree), ["read-tree", "--reset", "-u", commit]);
    }
    await copyIgnored(store, tree, copy);
  });
}

export function stillHolds(outer: Store, path: string, commit: string): Promise<boolean> {
  return atPath(outer, path, async (store, folder, tree) => {
    if (!tree || !isLinked(folder, tree.gitDir)) throw worktreeLost(folder);
    const { head, isChanged } = await survey(store, tree);
    return head === commit && !isChanged;
  });
}

const unsavedWork = (where: string, what: string): WorkspaceError =>
  new WorkspaceError("unsaved_work", `${where} ${what}, so it is kept. Land that work, or discard it.`);

/** The worktree's commits, provided that it holds nothing besides. */
async function commitsIn(store: Store, tree: OwnTree): Promise<(string | null)[]> {
  const { folder, gitDir } = tree;
  if (entryAt(join(gitDir, "locked"))) throw unsavedWork(folder, "was locked with git worktree lock");
  if (tree.state === "filling" || !entryAt(folder))
    return [await ask({ ...store.history, gitDir }, ["rev-parse", "--quiet", "--verify", "HEAD"])];
  if (!isLinked(folder, gitDir)) throw worktreeLost(folder);
  const { head, isChanged, unsaved } = await survey(store, tree);
  if (isChanged) throw unsavedWork(folder, "has uncommitted changes");
  if (unsaved.length > 0) throw unsavedWork(folder, `holds ${unsaved[0]}, which cannot be committed`);
  return [head, ...mergeHeads(tree)];
}

export function removeWorktree(
  outer: Store,
  { path, branch }: { path: string; branch?: string },
  removal: Removal,
): Promise<void> {
  return atPath(outer, path, async (store, folder, found) => {
    const tree = await usable(store, folder, found);
    if (tree && branch) onBranch(tree, branch);
    const isOurs = branch !== undefined && entryAt(recordPath(store, branch)) !== null;
    const tip = isOurs ? await tipOf(store, branch) : null;
    if (isOurs) await refuseIfHeldElsewhere(store, branch, tree?.gitDir);
    if (!("discard" in removal && removal.discard === true)) {
      const savedIn = await commitOf(store, "savedIn" in removal ? removal.savedIn : "");
      for (const commit of new Set([tip, ...(tree?.branch ? await commitsIn(store, tree) : [])]))
        if (commit && !(await contains(store, savedIn, commit)))
          throw unsavedWork(branch ?? folder, `has commits that ${savedIn} lacks`);
    }
    if (tree) await destroy(store, tree);
    if (!isOurs) return;
    if (tip) await git(store.history, ["update-ref", "--no-deref", "-d", refOf(branch), tip]);
    rmSync(recordPath(store, branch), { force: true });
  });
}
