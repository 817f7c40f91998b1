import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import type { LaunchRefusal } from "../host.js";
import { jobOf } from "../money/account.js";
import { requireBudget } from "../money/budgets.js";
import { requirePriced } from "../money/unpriced.js";
import { unattendedFields } from "../service/stand-in.js";
import { requirePlace } from "../worktrees/place.js";
import { launchGoal } from "./briefing.js";
import { requireEnforceable } from "./launch.js";
import type { Order } from "./order.js";

const REFUSALS: Record<LaunchRefusal, string> = {
  spawn_paused: "Spawning is paused on this host.",
  nested_teammate: "A subagent cannot start teammates.",
  conversation_closed: "Its conversation was closed.",
};

export function refusalMessage(refusal: LaunchRefusal): string {
  return REFUSALS[refusal];
}

export async function requireMayLaunch({ host }: Pick<Core, "host">, conversation: string): Promise<void> {
  const refusal = await host.refusal(conversation);
  if (refusal) throw new Refusal(refusal, REFUSALS[refusal]);
}

export async function isFull(
  { ledger }: Pick<Core, "ledger">,
  { settings }: Config,
  conversation: string,
): Promise<boolean> {
  return (await ledger.count({ conversation, statuses: ["running"] })) >= settings.max_live_runs;
}

export async function requireRoom(
  core: Pick<Core, "ledger">,
  config: Config,
  conversation: string,
): Promise<void> {
  if (await isFull(core, config, conversation)) throw tooManyLiveRuns(config.settings.max_live_runs);
}

/** Refuses, before anything is written, an order that its launch would refuse. */
export async function requireLaunchable(
  core: Pick<Core, "host" | "git" | "duty" | "ledger">,
  config: Config,
  { teammate, goal, conversation }: Pick<Order, "teammate" | "goal" | "conversation">,
): Promise<void> {
  launchGoal(teammate, goal);
  await requirePriced(core, config, { teammate, conversation });
  await unattendedFields(core, teammate, conversation);
  await requireEnforceable(core, teammate);
  await requirePlace(core, teammate, conversation);
}

export function requireAffordable(
  core: Pick<Core, "ledger" | "clock">,
  config: Config,
  { teammate, card, state }: Pick<Order, "teammate" | "card" | "state">,
): Promise<void> {
  return requireBudget(core, config, { teammate: teammate.name, job: jobOf(card, state?.firstRunId) });
}

export function tooManyLiveRuns(max: number): Refusal {
  return new Refusal(
    "too_many_live_runs",
    `This conversation has ${max} live runs, its limit. Wait for one, stop one, or queue the work with tasks.`,
  );
}
