import { isLive } from "@hermes-teammates/ledger";
import { followBoard } from "../cards/follow.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import { sweep } from "../owners/take-over.js";
import { type Watched, type WatchOptions, watch } from "../watch.js";
import type { Recorder } from "./record.js";
import { isGated, owesHandOff, type TeamRun } from "./run-state.js";

type Ports = Recorder & Pick<Core, "host" | "board">;

/** Another conversation's run is as unknown as one that never was. */
export async function requireRun(
  { ledger }: Pick<Core, "ledger">,
  conversation: string,
  runId: string,
): Promise<TeamRun> {
  const run = await ledger.get(runId);
  if (run?.conversation === conversation) return run;
  throw new Refusal(
    "unknown_run",
    "This conversation has no run with that id. teammates_roster lists its runs.",
  );
}

/** Whether a waiter may have the run's result: it has ended, and no gate is judging it. */
export function isDone(run: TeamRun): boolean {
  return !isLive(run.status) && !isGated(run);
}

/**
 * Waits for any or all of the runs, following a run that its gate sent back to the rework. An ended run's
 * hand-off gets a moment to land first, so that a parent which approves at once finds the card in Review.
 */
export function waitForRuns(
  core: Ports,
  options: WatchOptions & { mode: "any" | "all"; followReworks: boolean },
  runIds: readonly string[],
): Promise<Watched<TeamRun[]>> {
  let isFirstLook = true;
  const read = async (id: string): Promise<TeamRun> => {
    const stored = await requireRun(core, options.conversation, id);
    // A card that reaches Review during the wait has had no time to move.
    const run = isFirstLook ? await followBoard(core, stored) : stored;
    const lane = run.state?.lane;
    return options.followReworks && lane?.phase === "sent_back" ? read(lane.nextRunId) : run;
  };
  let elsewhere = false;
  return watch(core, options, async (elapsed) => {
    if (elsewhere) await sweep(core);
    const runs = await Promise.all(runIds.map(read));
    isFirstLook = false;
    const handingOff = runs.filter((run) => owesHandOff(run) && !elapsed(run.id, LIMITS.handOffGraceSeconds));
    elsewhere = runs.some((run) => run.owner !== core.owner && (!isDone(run) || owesHandOff(run)));
    const enough = options.mode === "all" ? runs.every(isDone) : runs.some(isDone);
    return { value: runs, ready: enough && handingOff.length === 0, poll: elsewhere };
  });
}
