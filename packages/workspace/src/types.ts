/** A folder, and the branch that its work is committed to. */
export interface Worktree {
  path: string;
  branch: string;
}

export interface Authorship {
  message: string;
  author: { name: string; email: string };
}

export interface CommitRequest extends Authorship {
  /**
   * Makes all the work one commit, on top of what it shares with these commits. Its earlier commits are then
   * only in the branch's reflog.
   */
  onto?: string[];
}

export interface WorktreeRequest extends Worktree {
  /** The branch or commit at which a new branch starts. */
  from: string;
  /** Commits to merge into a new branch. */
  alongWith?: string[];
  /** Ignored files or folders to bring along, relative to `root`. */
  copy?: string[];
}

export interface AddedWorktree {
  created: boolean;
  /** The commit from which the work's own changes are measured. */
  start: string;
  /** The files in conflict, while a merge is in progress. */
  conflicts: string[];
  /** Those of `alongWith` that the branch does not contain yet, including the one being merged. */
  missing: string[];
  notCopied: string[];
}

export interface Committed {
  head: string;
  /** What could not be committed. It is left in place. */
  unsaved: string[];
}

export interface Change {
  path: string;
  status: "added" | "modified" | "deleted";
  /** Lines, or null for a binary file. */
  added: number | null;
  removed: number | null;
}

export interface Diff {
  patch: string;
  omitted: string[];
  /** Only with `renames`. */
  files?: FileDiff[];
}

export interface FileDiff extends Omit<Change, "status"> {
  status: Change["status"] | "renamed";
  /** The path that it had before a rename. */
  from?: string;
  /** Its part of the patch. Null if that was left out. */
  patch: string | null;
}

export type Combined =
  | { kind: "ready"; tip: string; commit: string; sameTree: boolean }
  | { kind: "conflict"; tip: string; files: string[] }
  | { kind: "landed"; tip: string }
  | { kind: "empty"; tip: string };

export type Advanced = { kind: "moved" } | { kind: "stale" } | { kind: "held"; why: string };

export type Removal = { savedIn: string } | { discard: true };

/** A git repository. Every method that changes something is safe to repeat after a crash. */
export interface Repository {
  /** The top of the checkout that was opened. */
  readonly root: string;
  /** The same for all worktrees of one repository. */
  readonly id: string;
  /** Null when detached. During a rebase, the branch being rebased. */
  currentBranch(): Promise<string | null>;
  /** The commit of a local branch, or null. */
  tipOf(branch: string): Promise<string | null>;
  contains(commit: string, ancestor: string): Promise<boolean>;
  mergeBase(a: string, b: string): Promise<string | null>;
  /** Makes a worktree, or leaves it as it is if it is there. Never adopts another's folder, even an empty one. */
  addWorktree(options: WorktreeRequest): Promise<AddedWorktree>;
  /** Commits all that is in the worktree onto its branch, and concludes a merge. Moves no other branch. */
  commitAll(tree: Worktree, options: CommitRequest): Promise<Committed>;
  /** Commits what is there, then merges `commit` into the files, with conflict markers. `commitAll` concludes. */
  mergeInto(tree: Worktree, commit: string): Promise<{ conflicts: string[] }>;
  /** A rename counts as a delete and an add. */
  changes(base: string, head: string): Promise<Change[]>;
  /**
   * A patch for `git apply`. With `maxChars`, one to read: whole files while they fit, the smallest first.
   * With `renames`, one to read in which a file that moved is one file, and `files` has each file's part.
   */
  diff(base: string, head: string, options?: { maxChars?: number; renames?: boolean }): Promise<Diff>;
  /** The files in which `head` adds conflict markers. */
  conflictMarkers(base: string, head: string): Promise<string[]>;
  /** Makes `path` a throwaway checkout that holds `commit`, the `copy` files and nothing else. */
  scratchCheckout(path: string, commit: string, options?: { copy?: string[] }): Promise<void>;
  /** Whether a scratch checkout still holds `commit`, with no other file that git would see. */
  stillHolds?(path: string, commit: string): Promise<boolean>;
  /** Combines `commit` with the branch as it stands. Touches no checkout and moves no branch. */
  combine(branch: string, commit: string, options: Authorship): Promise<Combined>;
  /** Moves the branch from `tip` to its descendant `to`, together with the checkout that has it. */
  advance(branch: string, options: { tip: string; to: string }): Promise<Advanced>;
  /** Removes a worktree or scratch checkout that this library made, and `branch` if it made that too. */
  removeWorktree(tree: { path: string; branch?: string }, options: Removal): Promise<void>;
}
