import type { FileDiff, RunStep } from "@hermes-teammates/team";

/** `docs/reference/page.md` explains them. */
export const RUN_LIMITS = {
  diffChars: 2_000_000,
  /** Comparing two texts blocks the process. */
  compareMs: 500,
  stepsAtOnce: 500,
  /** Of each text in a listed step. */
  previewChars: 240,
} as const;

/** A line's sign and text. The sign of git's note about a missing last line break is a backslash. */
export type DiffLine = string;

export interface Hunk {
  /** Such as `@@ -1,3 +1,4 @@ function main()`. */
  heading: string;
  oldStart: number;
  newStart: number;
  lines: DiffLine[];
}

/** One entry in the answer of `/api/runs/:id/files` or `/api/runs/:id/text-changes`. */
export interface ChangedFile extends Omit<FileDiff, "patch"> {
  /** Null if the file is too large to show. */
  hunks: Hunk[] | null;
  /** It is the run's result, and no file. */
  isText?: true;
  /** Git's file modes, if they changed or the file is new. */
  modes?: { from?: string; to?: string };
}

/** One entry in the answer of `/api/runs/:id/steps`. With `isCut`, `/api/runs/:id/steps/:number` has more of it. */
export type ListedStep = RunStep & { isCut?: true };
