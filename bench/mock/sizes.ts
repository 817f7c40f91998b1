import type { Pair } from "../measuring/index.js";

/** Each pair is the size to compare with, and the size under test. */
export interface Sizes {
  ledgerRuns: Pair<number>;
  liveRuns: Pair<number>;
  /** The runs after which memory is read. */
  finishedRuns: Pair<number>;
  /** How often each thing is timed. */
  samples: number;
}

export const QUICK: Sizes = {
  ledgerRuns: { baseline: 10_000, ours: 100_000 },
  liveRuns: { baseline: 100, ours: 1_000 },
  finishedRuns: { baseline: 500, ours: 5_000 },
  samples: 200,
};

export const FULL: Sizes = {
  ledgerRuns: { baseline: 10_000, ours: 1_000_000 },
  liveRuns: { baseline: 100, ours: 1_000 },
  finishedRuns: { baseline: 10_000, ours: 100_000 },
  samples: 500,
};

export function figure(size: number): string {
  return size.toLocaleString("en-US");
}
