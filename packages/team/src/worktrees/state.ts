import type { CardRef } from "@hermes-teammates/lane";

/** A card's worktree, or that of a run with no card. Each run that works in it has a copy of this. */
export interface Worktree {
  /** Its pin in the ledger, which its newest run holds until it is removed. */
  pin: string;
  /** The checkout that it was made from, and the id of that repository. */
  repo: string;
  repoId: string;
  /** The branch that it started from, and that a merge moves. */
  target: string;
  path: string;
  branch: string;
  /** The commit that its changes are measured from, and the heads of its parent cards. */
  start: string;
  parents: string[];
  merge: boolean;
  /** The operator's globs, and the paths of the team's own settings. */
  protect: string[];
  ownPaths: string[];
}

/** What a run left in its worktree. */
export interface Commit {
  base: string;
  head: string;
  files: number;
  added: number;
  removed: number;
  /** Whether the target lacked it. */
  isNew: boolean;
  /** Why only a person can approve it. */
  needsPerson?: string;
}

/** An approval that has yet to take effect. */
export interface Approver {
  by: string;
  isPerson: boolean;
  /** What the approval on the card will be signed with. */
  key?: string;
}

/** What has become of a commit since it was approved. */
export type Landing =
  | ({ state: "queued" } & Approver)
  /** The user's checkout is in the way, or git failed. `passed` is the merge that waits, and the tip that it was made on. */
  | ({ state: "held"; why: string; passed?: { tip: string; commit: string } } & Approver)
  | { state: "needs_person"; why: string }
  | { state: "landed"; commit: string }
  /** There was nothing to merge; it stays on its branch, as the settings say; a person threw it away. */
  | { state: "empty" | "kept" | "discarded" };

/** A run's state, as far as it is about a worktree. Stored, so a field may be added but never changed. */
export interface WorktreeState {
  /** Where it was launched, and so where its files are, on a ledger that several machines share. */
  machine?: string;
  /** The first run of work that has no card. Its retries and answers share that run's worktree. */
  firstRunId?: string;
  worktree?: Worktree;
  isSetUp?: boolean;
  /** The files that held conflict markers when the run began. */
  conflicts?: string[];
  commit?: Commit;
  /** The check that its commit has passed, as JSON. */
  passedCheck?: string;
  /** Throwaway checkouts of its checks and reviews, until they are removed. */
  scratch?: string[];
  /** Its merge failed, so the next run starts by bringing the target in. */
  isBehind?: boolean;
  landing?: Landing;
}

/** Effects that need git. */
export type WorktreeEffect = { type: "merge" } | { type: "tidy" };

export function pinOf(card: CardRef | null | undefined, firstRunId: string): string {
  return card ? `card:${card.board}:${card.id}` : `run:${firstRunId}`;
}

/** Whether approving the run takes more than completing its card: a merge, or a person. */
export function needsLanding(state: WorktreeState | null): boolean {
  if (!state?.worktree || isAccepted(state)) return false;
  return (
    state.worktree.merge || state.commit?.needsPerson !== undefined || state.landing?.state === "discarded"
  );
}

export function isAccepted({ landing }: WorktreeState): boolean {
  return landing?.state === "landed" || landing?.state === "empty" || landing?.state === "kept";
}
