import type { Pair } from "./rounds.js";
import { median } from "./statistics.js";

/** Ours may be at most `times` the baseline, `plus` so many of the row's unit. Either may be left out. */
export interface Target {
  times?: number;
  plus?: number;
}

export interface Measure {
  name: string;
  /** What ours is compared with. */
  against: string;
  unit: string;
  target: Target;
  /** Whether a miss fails the command. Counts do; times and memory depend on the machine, and do not. */
  gate: boolean;
}

export interface Row extends Measure, Pair<number> {
  /** Null when the baseline is 0. */
  ratio: number | null;
  reached: boolean;
  samples: Pair<number[]>;
}

/** Holds the samples' medians, or another summary of them, against the measure's target. */
export function compare(
  measure: Measure,
  samples: Pair<number[]>,
  summarize: (samples: number[]) => number = median,
): Row {
  const [baseline, ours] = [summarize(samples.baseline), summarize(samples.ours)];
  const { times = 0, plus = 0 } = measure.target;
  const ratio = baseline === 0 ? null : ours / baseline;
  return { ...measure, baseline, ours, ratio, reached: ours <= baseline * times + plus, samples };
}
