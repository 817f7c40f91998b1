import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { messageOf, TeamError } from "../errors.js";
import type { LaunchRefusal } from "../host.js";
import { launchGoal } from "./briefing.js";
import { requireEnforceable } from "./launch.js";
import { newRun, type Order } from "./order.js";
import { endRun, readBack } from "./record.js";
import type { TeamRun } from "./run-state.js";

const REFUSALS: Record<LaunchRefusal, string> = {
  spawn_paused: "Spawning is paused on this host.",
  nested_teammate: "A subagent cannot start teammates.",
  conversation_closed: "Its conversation was closed.",
};

export function refusalMessage(refusal: LaunchRefusal): string {
  return REFUSALS[refusal];
}

export async function requireMayLaunch({ host }: Core, conversation: string): Promise<void> {
  const refusal = await host.refusal(conversation);
  if (refusal) throw new TeamError(refusal, REFUSALS[refusal]);
}

export async function requireRoom(
  { ledger }: Core,
  { settings }: Config,
  conversation: string,
): Promise<void> {
  if ((await ledger.count({ conversation, statuses: ["running"] })) >= settings.max_live_runs)
    throw tooManyLiveRuns(settings.max_live_runs);
}

/** Refuses, before anything is written, an order that its launch would refuse. */
export async function requireLaunchable(
  { host }: Core,
  { teammate, goal }: Pick<Order, "teammate" | "goal">,
): Promise<void> {
  launchGoal(teammate, goal);
  requireEnforceable(teammate, await host.capabilities());
}

/** Takes a place under the cap. The ledger decides a race for the last one, and records the loser. */
export async function admit(core: Core, config: Config, order: Order): Promise<TeamRun> {
  const maxRunning = config.settings.max_live_runs;
  const planned = await newRun(core, config, order, "running");
  const [run] = await core.ledger.create([planned], { maxRunning }).catch((cause) => {
    // The caller hears of the fault, so if the write landed after all, nobody will launch the run.
    const error = `Not started: ${messageOf(cause)}`;
    readBack(core, planned.id, ({ id }) => endRun(core, id, { status: "cancelled", error }));
    throw cause;
  });
  if (run?.status !== "running") throw tooManyLiveRuns(maxRunning);
  return run;
}

function tooManyLiveRuns(max: number): TeamError {
  return new TeamError(
    "too_many_live_runs",
    `This conversation has ${max} live runs, its limit. Wait for one, stop one, or queue the work with tasks.`,
  );
}
