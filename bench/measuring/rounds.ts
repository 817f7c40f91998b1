/** One value for each of the two things compared. */
export interface Pair<Value> {
  baseline: Value;
  ours: Value;
}

export type Arm = keyof Pair<unknown>;

/** Runs both arms once a round, never at the same time. They take turns to go first, so drift favours neither. */
export async function alternate<Sample>(
  rounds: number,
  measure: (arm: Arm) => Promise<Sample>,
): Promise<Pair<Sample[]>> {
  const samples: Pair<Sample[]> = { baseline: [], ours: [] };
  for (let round = 0; round < rounds; round++) {
    const order: Arm[] = round % 2 === 0 ? ["baseline", "ours"] : ["ours", "baseline"];
    for (const arm of order) samples[arm].push(await measure(arm));
  }
  return samples;
}

/** One figure of each sample. */
export function pick<Sample>(samples: Pair<Sample[]>, figure: (sample: Sample) => number): Pair<number[]> {
  return { baseline: samples.baseline.map(figure), ours: samples.ours.map(figure) };
}

/** The milliseconds that `work` takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
