import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { advance } from "./advance.js";
import { currentBranch, linkedCheckouts } from "./checkouts.js";
import { commitAll, inWorktree } from "./commit.js";
import { boundedDiff, changes, conflictMarkers, diffByFile, fullDiff } from "./diff.js";
import { WorkspaceError } from "./error.js";
import { isInside, shortHash } from "./files.js";
import { attempt, checkVersion, complaint, textOf } from "./git.js";
import { commitOf, contains, existingTip, mergeBase, tipOf } from "./history.js";
import { combineAt, mergeInto } from "./merge.js";
import { findTree, worktreeLost } from "./own-tree.js";
import { type Store, storeAt } from "./store.js";
import type { Repository } from "./types.js";
import { addWorktree, removeWorktree, scratchCheckout, stillHolds } from "./worktrees.js";

export async function locate(folder: string): Promise<Store> {
  const args = ["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir"];
  const outcome = await attempt({ folder }, args);
  const paths = outcome.status === 0 ? textOf(outcome).split("\n") : [];
  const [root, gitDir, common] = paths.length === 3 ? paths.map((path) => realpathSync.native(path)) : [];
  if (!root || !gitDir || !common)
    throw new WorkspaceError(
      "not_a_repository",
      `${folder} is not in a git checkout. Name a folder that is, or run git init there. Git says: ${complaint(outcome)}`,
    );
  // From a worktree that has lost its link, git finds the checkout around it.
  const within = realpathSync.native(folder);
  for (const { folder: tree, gitDir: own } of linkedCheckouts(common)) {
    const isNearer =
      tree && (tree === root || isInside(tree, root)) && (within === tree || isInside(within, tree));
    if (isNearer && own !== gitDir && findTree(common, tree)) throw worktreeLost(tree);
  }
  return storeAt(root, gitDir, common);
}

/** Opens the repository of any folder inside a checkout or a linked worktree. */
export async function openRepository(folder: string): Promise<Repository> {
  await checkVersion();
  const store = await locate(resolve(folder));
  // Only ids reach git, so no name can be read as an option.
  const id = (name: string): Promise<string> => commitOf(store, name);
  const ids = (a: string, b: string): Promise<[string, string]> => Promise.all([id(a), id(b)]);
  return {
    root: store.checkout.folder,
    id: shortHash(store.common),
    currentBranch: () => currentBranch(store),
    tipOf: (branch) => tipOf(store, branch),
    contains: async (commit, ancestor) => contains(store, ...(await ids(commit, ancestor))),
    mergeBase: async (a, b) => mergeBase(store, ...(await ids(a, b))),
    changes: async (base, head) => changes(store, ...(await ids(base, head))),
    conflictMarkers: async (base, head) => conflictMarkers(store, ...(await ids(base, head))),
    async diff(base, head, { maxChars, renames } = {}) {
      const range = await ids(base, head);
      if (renames) return diffByFile(store, ...range, maxChars);
      return maxChars === undefined ? fullDiff(store, ...range) : boundedDiff(store, ...range, maxChars);
    },
    addWorktree: async (request) => addWorktree(store, request),
    commitAll: async (tree, authorship) =>
      inWorktree(store, tree, (held, own) => commitAll(held, own, authorship)),
    mergeInto: async (tree, commit) => ({
      conflicts: await inWorktree(store, tree, async (held, own) => mergeInto(held, own, await id(commit))),
    }),
    scratchCheckout: async (path, commit, { copy = [] } = {}) =>
      scratchCheckout(store, path, await id(commit), copy),
    stillHolds: async (path, commit) => stillHolds(store, path, await id(commit)),
    combine: async (branch, commit, authorship) =>
      combineAt(store, await existingTip(store, branch), await id(commit), authorship),
    advance: async (branch, { tip, to }) => advance(store, { branch, tip: await id(tip), to: await id(to) }),
    removeWorktree: async (tree, removal) => removeWorktree(store, tree, removal),
  };
}
