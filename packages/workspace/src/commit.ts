import { constants, rmSync } from "node:fs";
import { join } from "node:path";
import { isLinked, refuseIfHeldElsewhere } from "./checkouts.js";
import { entryAt, permits, rawPath, read, readable } from "./files.js";
import { git } from "./git.js";
import { mergeBase, refOf, setBranch, tipOf, treesOf, writeCommit } from "./history.js";
import { atPath, folderInUse, type OwnTree, placeOf, record, worktreeLost } from "./own-tree.js";
import type { Store } from "./store.js";
import { type Survey, survey, updateIndex } from "./survey.js";
import type { CommitRequest, Committed, Worktree } from "./types.js";

export type BranchTree = OwnTree & { branch: string };

/** What git keeps during the work that a commit concludes. */
const UNFINISHED = [
  "MERGE_HEAD",
  "MERGE_MSG",
  "MERGE_MODE",
  "CHERRY_PICK_HEAD",
  "REVERT_HEAD",
  "sequencer",
  "rebase-merge",
  "rebase-apply",
];
/** Where git names the uncommitted changes that it has set aside during that work. */
const SET_ASIDE = ["MERGE_AUTOSTASH", "rebase-merge/autostash", "rebase-apply/autostash"];

export const mergeHeads = ({ gitDir }: OwnTree): string[] =>
  read(join(gitDir, "MERGE_HEAD"))?.split("\n") ?? [];

export function endUnfinished({ gitDir }: OwnTree): void {
  for (const name of UNFINISHED) rmSync(join(gitDir, name), { recursive: true, force: true });
}

export function onBranch(tree: OwnTree, branch: string): BranchTree {
  if (tree.branch === branch) return { ...tree, branch };
  throw folderInUse(tree.folder, tree.branch ? `is the worktree of ${tree.branch}` : "is a scratch checkout");
}

/** Runs `work` in a worktree of ours that is whole. */
export function inWorktree<T>(
  store: Store,
  { path, branch }: Worktree,
  work: (held: Store, tree: BranchTree) => Promise<T>,
): Promise<T> {
  return atPath(store, path, (held, folder, tree) => {
    if (tree?.state !== "ready" || !entryAt(folder)?.isDirectory() || !isLinked(folder, tree.gitDir))
      throw worktreeLost(folder);
    return work(held, onBranch(tree, branch));
  });
}

/** Brings the index up to date, and gives the files that it could not take. */
async function stage(store: Store, tree: OwnTree, { toAdd, toRemove }: Survey): Promise<string[]> {
  const place = placeOf(store, tree);
  if (toRemove.length > 0) await updateIndex(place, ["--force-remove"], toRemove);
  const shut = new Set(
    toAdd.filter((path) => {
      const file = rawPath(tree.folder, path);
      return !permits(file, constants.R_OK) && entryAt(file)?.isFile();
    }),
  );
  const open = toAdd.filter((path) => !shut.has(path));
  const said =
    open.length > 0 ? (await updateIndex(place, ["--add", "--remove", "--replace"], open)).stderr : "";
  const forbidden = [...said.matchAll(/^Ignoring path (.*)$/gm)].map(([, path = ""]) => path);
  return [...[...shut].map(readable), ...forbidden];
}

/** The commits that no other among them contains, in their order. */
async function newest(store: Store, commits: (string | null)[]): Promise<string[]> {
  const distinct = [...new Set(commits)].flatMap((commit) => (commit?.match(/^[0-9a-f]+$/) ? [commit] : []));
  if (distinct.length < 2) return distinct;
  const independent = await git(store.history, ["merge-base", "--independent", ...distinct]);
  return distinct.filter((commit) => independent.includes(commit));
}

/** The newest commits that `heads` share with `onto`. With none, the work's history is kept. */
async function sharedWith(store: Store, heads: string[], onto: string[]): Promise<string[]> {
  if (heads.every((head) => onto.includes(head))) return heads;
  const pairs = [...new Set(onto)].flatMap((base) => heads.map((head) => mergeBase(store, base, head)));
  const shared = await newest(store, await Promise.all(pairs));
  return shared.length > 0 ? shared : heads;
}

export async function commitAll(
  store: Store,
  tree: BranchTree,
  { onto = [], ...authorship }: CommitRequest,
): Promise<Committed> {
  const place = placeOf(store, tree);
  const found = await survey(store, tree);
  if (!found.isOnBranch) await refuseIfHeldElsewhere(store, tree.branch, tree.gitDir);
  const tip = found.isOnBranch ? found.head : await tipOf(store, tree.branch);
  const unsaved = [...found.unsaved, ...(await stage(store, tree, found))];
  const setAside = SET_ASIDE.map((name) => read(join(tree.gitDir, name)));
  const heads = await newest(store, [tip, found.head, ...mergeHeads(tree), ...setAside]);
  const parents = await sharedWith(store, heads, onto);

  let head = parents.length === 1 ? parents[0] : undefined;
  if (!head || head !== found.head || found.isChanged) {
    const [files, before] = await Promise.all([git(place, ["write-tree"]), head ? treesOf(store, head) : []]);
    if (!head || files !== before[0]) head = await writeCommit(store, files, parents, authorship);
  }
  if (head !== tip) await setBranch(store, tree.branch, tip, head);
  if (!found.isOnBranch) await git(place, ["symbolic-ref", "HEAD", refOf(tree.branch)]);
  endUnfinished(tree);
  if (tree.merging) record(tree, { merging: undefined });
  return { head, unsaved: unsaved.sort() };
}
