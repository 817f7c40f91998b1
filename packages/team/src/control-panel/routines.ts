import type { TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import type { Routine } from "../routines/definition.js";
import { nextFiring } from "../routines/schedule.js";
import { entriesOf } from "../service/entries.js";
import { pausesOf, routineKey } from "../service/pauses.js";

export interface RoutineView extends Omit<Routine, "steps"> {
  /** Each step's teammate. */
  teammates: string[];
  paused: boolean;
  /** In the past if it is due, and no service has run since. */
  next_firing: number | null;
  /** It has one of `chain_id`, `skipped` and `error`, unless it is starting now. `missed` counts those left out before it. */
  last_firing: { at: number; missed: number; chain_id?: string; skipped?: string; error?: string } | null;
  /** How many firings have been missed or skipped. */
  skips: number;
}

export async function routineViews(
  ports: Pick<Core, "ledger" | "clock">,
  { routines }: TeamConfig,
): Promise<RoutineView[]> {
  const [states, pauses] = await Promise.all([entriesOf(ports, "schedule").open(), pausesOf(ports)]);
  return routines.valid.map(({ steps, ...routine }) => {
    const state = states.get(routine.name);
    const { schedule } = routine;
    const last = state?.last;
    const outcome =
      last?.outcome && ("chainId" in last.outcome ? { chain_id: last.outcome.chainId } : last.outcome);
    return {
      ...routine,
      teammates: steps.map(({ teammate }) => teammate),
      paused: pauses.has(routineKey(routine.name)),
      next_firing:
        schedule &&
        (state?.schedule === JSON.stringify(schedule) ? state.due : nextFiring(schedule, ports.clock.now())),
      last_firing: last ? { at: last.due, missed: last.missed, ...outcome } : null,
      skips: state?.skips ?? 0,
    };
  });
}
