import type { Repository, Worktree } from "@hermes-teammates/workspace";
import { checkLanding, checkRemoval } from "./checks/merges.js";
import type { History } from "./history.js";
import type { World } from "./world.js";

const TARGET = "main";

/** Git, as far as a team can tell. The real one is tested with the workspace package. */
export function createRepository(world: World): Repository {
  const { history } = world.truth;
  const tipOf = (branch: string): string => history.branches.get(branch) ?? "";
  const filesAt = (path: string): Set<string> => history.folders.get(path) ?? new Set();

  function bringIn({ path }: Worktree, commit: string): void {
    for (const file of history.filesOf(commit)) filesAt(path).add(file);
    history.merged.set(path, [...(history.merged.get(path) ?? []), commit]);
  }

  return {
    root: "/repository",
    id: "repository",
    currentBranch: async () => TARGET,
    tipOf: async (branch) => history.branches.get(branch) ?? null,
    contains: async (commit, ancestor) => history.contains(commit, ancestor),
    mergeBase: async (a, b) => history.mergeBase(a, b),
    async addWorktree({ path, branch, from, alongWith = [] }) {
      if (!history.branches.has(branch)) {
        const start = alongWith.reduce((base, other) => history.join(base, other), from);
        history.branches.set(branch, start);
        history.starts.set(branch, start);
      }
      const created = !history.folders.has(path);
      if (created) history.folders.set(path, new Set(history.filesOf(tipOf(branch))));
      return {
        created,
        start: history.starts.get(branch) ?? from,
        conflicts: [],
        missing: [],
        notCopied: [],
      };
    },
    async commitAll({ path, branch }, { onto = [] }) {
      const had = [tipOf(branch), ...(history.merged.get(path) ?? [])];
      const bases = onto.flatMap((base) => had.flatMap((commit) => history.mergeBase(base, commit) ?? []));
      const head = history.commit(filesAt(path), bases);
      history.branches.set(branch, head);
      return { head, unsaved: [] };
    },
    async mergeInto(tree, commit) {
      bringIn(tree, commit);
      return { conflicts: [] };
    },
    changes: async (base, head) =>
      history.added(base, head).map((path) => ({ path, status: "added", added: 1, removed: 0 })),
    diff: async () => ({ patch: "", omitted: [] }),
    conflictMarkers: async () => [],
    scratchCheckout: async (path, commit) => void history.folders.set(path, new Set(history.filesOf(commit))),
    combine: async (branch, commit) => combine(history, tipOf(branch), commit),
    async advance(branch, { tip, to }) {
      if (history.contains(tipOf(branch), to)) return { kind: "moved" };
      if (tipOf(branch) !== tip) return { kind: "stale" };
      if (!world.healed && world.elapsed < history.dirtyUntil)
        return { kind: "held", why: "Edits are in the way." };
      checkLanding(world, tip, to);
      history.branches.set(branch, to);
      return { kind: "moved" };
    },
    async removeWorktree({ path, branch }, removal) {
      if (branch && history.folders.has(path)) {
        const saved = "savedIn" in removal && history.filesOf(removal.savedIn);
        if (saved && [...filesAt(path)].some((file) => !saved.has(file)))
          throw new Error("It has unsaved work.");
        checkRemoval(world, path);
        history.branches.delete(branch);
      }
      history.folders.delete(path);
      history.merged.delete(path);
    },
  };
}

/** The user commits to the target, or edits their checkout for a while. */
export function userWorks(world: World): void {
  const { history } = world.truth;
  const tip = history.branches.get(TARGET) ?? "";
  if (world.random.chance(0.5)) history.dirtyUntil = world.elapsed + world.random.pick([5, 60]);
  else history.branches.set(TARGET, history.commit([...history.filesOf(tip), `user-${world.next()}`], [tip]));
}

/** Two changes to `shared` files conflict, unless one side already has the other's. */
function combine(history: History, tip: string, commit: string): Awaited<ReturnType<Repository["combine"]>> {
  if (history.contains(tip, commit)) return { kind: "landed", tip };
  const [ours, theirs] = [history.added(tip, commit), history.added(commit, tip)];
  if (ours.length === 0) return { kind: "empty", tip };
  const isShared = (file: string): boolean => file.startsWith("shared");
  if (ours.some(isShared) && theirs.some(isShared)) return { kind: "conflict", tip, files: ["shared"] };
  return { kind: "ready", tip, commit: history.join(tip, commit), sameTree: theirs.length === 0 };
}
