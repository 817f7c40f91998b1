import type { WorkPlace } from "../host.js";
import type { Landing, WorktreeState } from "./state.js";

/** Where a run's changes are. The optional fields are those of a run in a worktree. */
export interface Work extends WorkPlace {
  /** The one that has the worktree, if the team works on several. */
  machine?: string;
  /** What it left, and what that is measured from. */
  commit?: string;
  base?: string;
  /** Such as "3 files, +10 -2". */
  changes?: string;
  /** `waiting` is for approval, `held` for the user's checkout. Absent if approval just leaves the branch. */
  merge?: Landing["state"] | "waiting";
  /** The branch that a merge moves. */
  into?: string;
  /** Why it has not landed, or why only a person can approve it. */
  note?: string;
}

export function workView({ worktree, commit, landing, machine }: WorktreeState): Work | undefined {
  if (!worktree) return undefined;
  const merge = landing?.state ?? (worktree.merge && commit ? "waiting" : undefined);
  const note = landing ? "why" in landing && landing.why : commit?.needsPerson;
  const isGone = landing?.state === "landed" || landing?.state === "empty" || landing?.state === "discarded";
  return {
    folder: isGone ? null : worktree.path,
    branch: worktree.branch,
    ...(machine && { machine }),
    ...(commit && {
      commit: commit.head,
      base: commit.base,
      changes: `${commit.files} file${commit.files === 1 ? "" : "s"}, +${commit.added} -${commit.removed}`,
    }),
    ...(merge && { merge }),
    ...(worktree.merge && { into: worktree.target }),
    ...(note && { note }),
  };
}
