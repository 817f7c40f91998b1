import { alternate, compare, type Row, sum, timed } from "../measuring/index.js";
import { holdMany, JOB, openRig, type Rig, WAIT } from "./rig.js";
import { figure, type Sizes } from "./sizes.js";

/** The time of a whole run beside many live ones. In memory, so that the disk does not hide any growth. */
export async function liveRuns({ liveRuns: live, samples }: Sizes): Promise<Row[]> {
  const rigs = { baseline: await openRig(), ours: await openRig() };
  const runs = {
    baseline: await holdMany(rigs.baseline, live.baseline),
    ours: await holdMany(rigs.ours, live.ours),
  };
  const replaced = await alternate(samples, (arm) => timed(() => replaceOldest(rigs[arm], runs[arm])));
  let conversations = 0;
  const tasks = [{ teammate: "quick", goal: JOB.brief }];
  const queued = await alternate(samples, (arm) =>
    timed(() => rigs[arm].call(`queued ${conversations++}`, "teammate_assign", { tasks, ...WAIT })),
  );
  await Promise.all([rigs.baseline.close(), rigs.ours.close()]);
  const measure = {
    against: `${figure(live.baseline)} live`,
    unit: "ms",
    target: { times: 1.5 },
    gate: false,
  };
  const mean = (times: number[]): number => sum(times) / times.length;
  return [
    compare({ name: `Time per run, ${figure(live.ours)} live`, ...measure }, replaced, mean),
    compare({ name: `Time per queued run, ${figure(live.ours)} live`, ...measure }, queued, mean),
  ];
}

async function replaceOldest(rig: Rig, runs: { id: string; conversation: string }[]): Promise<void> {
  for (const { id, conversation } of runs.splice(0, 1)) {
    rig.finish(id);
    await rig.call(conversation, "teammate_wait", { run_ids: [id], ...WAIT });
    runs.push({ id: await rig.hold(conversation), conversation });
  }
}
