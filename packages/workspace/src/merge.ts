import { join } from "node:path";
import { type BranchTree, commitAll, mergeHeads } from "./commit.js";
import { isAmong } from "./copy.js";
import { changes } from "./diff.js";
import { WorkspaceError } from "./error.js";
import { writeWhole } from "./files.js";
import { attempt, failure, fields, git } from "./git.js";
import { byUs, contains, existingTip, mergeBase, refOf, treesOf, writeCommit } from "./history.js";
import { findTree, placeOf, record } from "./own-tree.js";
import type { Store } from "./store.js";
import type { Authorship, Combined } from "./types.js";

interface Merge {
  /** With markers in the files that conflict. */
  tree: string;
  isClean: boolean;
  conflicts: string[];
}

export async function mergeTrees(store: Store, ours: string, theirs: string): Promise<Merge> {
  // The user's attributes say how files merge. A teammate's do not.
  const place = findTree(store.common, store.checkout.folder) ? store.history : store.checkout;
  const outcome = await attempt(place, [
    "merge-tree",
    "--write-tree",
    "--name-only",
    "--no-messages",
    "-z",
    ours,
    theirs,
  ]);
  const [tree, ...conflicts] = fields(outcome.stdout.toString());
  if (!tree || (outcome.status !== 0 && outcome.status !== 1)) throw failure("merge-tree", outcome);
  return { tree, isClean: outcome.status === 0, conflicts };
}

export async function combineAt(
  store: Store,
  tip: string,
  commit: string,
  authorship: Authorship,
): Promise<Combined> {
  const [base, [tipTree, ownTree]] = await Promise.all([
    mergeBase(store, tip, commit),
    treesOf(store, tip, commit),
  ]);
  if (base === commit) return { kind: "landed", tip };
  if (base === tip)
    return tipTree === ownTree ? { kind: "empty", tip } : { kind: "ready", tip, commit, sameTree: true };
  const { tree, isClean, conflicts } = await mergeTrees(store, tip, commit);
  if (!isClean) return { kind: "conflict", tip, files: conflicts };
  if (tree === tipTree) return { kind: "empty", tip };
  const merged = await writeCommit(store, tree, [tip, commit], authorship);
  return { kind: "ready", tip, commit: merged, sameTree: tree === ownTree };
}

/** Writes a merge over files that are all committed. It leaves no unmerged index entry for file tools to clear. */
export async function writeMerge(
  store: Store,
  tree: BranchTree,
  commit: string,
  unsaved: string[] = [],
): Promise<string[]> {
  const merge = await mergeTrees(store, refOf(tree.branch), commit);
  if (unsaved.length > 0) {
    const paths = (await changes(store, refOf(tree.branch), merge.tree)).map(({ path }) => path);
    const inTheWay = unsaved.find((name) =>
      paths.some((path) => isAmong(path, [name]) || isAmong(name, [path])),
    );
    if (inTheWay)
      throw new WorkspaceError(
        "unsaved_work",
        `The merge would overwrite ${inTheWay} in ${tree.folder}. Move it away.`,
      );
  }
  record(tree, { merging: commit });
  await git(placeOf(store, tree), ["read-tree", "--reset", "-u", merge.tree]);
  writeWhole(join(tree.gitDir, "MERGE_HEAD"), `${commit}\n`);
  record(tree, { merging: undefined });
  return merge.conflicts;
}

/** The conflicts with which the merge in progress began. Finishes writing it, if that was cut short. */
export async function mergeInProgress(store: Store, tree: BranchTree): Promise<string[]> {
  if (tree.merging) return writeMerge(store, tree, tree.merging);
  const [commit] = mergeHeads(tree);
  return commit ? (await mergeTrees(store, refOf(tree.branch), commit)).conflicts : [];
}

export async function mergeInto(store: Store, tree: BranchTree, commit: string): Promise<string[]> {
  const conflicts = await mergeInProgress(store, tree);
  if (mergeHeads(tree).includes(commit)) return conflicts;
  if (await contains(store, await existingTip(store, tree.branch), commit)) return [];
  const { unsaved } = await commitAll(store, tree, byUs("Save work before a merge"));
  return writeMerge(store, tree, commit, unsaved);
}
