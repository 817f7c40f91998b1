import type { Chain } from "../chains/plan.js";
import { survey } from "../chains/survey.js";
import type { TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { reviewLacksBudget, spenderOf } from "../money/account.js";
import { budgetRefusal, isSpent, periodBudgets } from "../money/budgets.js";
import type { TeamRun } from "../runs/run-state.js";
import { entriesOf } from "./entries.js";

// A run that waits for its budget is held: it is not pruned, and a service carries on with it once there is room.

export async function waitsForBudget(
  core: Core,
  config: TeamConfig,
  run: TeamRun,
  step: "retry" | "gate" | "send_back",
): Promise<boolean> {
  if (step === "gate") return reviewLacksBudget(core, config, run);
  return (await budgetRefusal(core, config, spenderOf(run))) !== null;
}

/** The wait may be days, and must not hold up the runs behind this one. */
export async function holdForBudget(core: Core, { id }: TeamRun): Promise<true> {
  await entriesOf(core, "held").change(id, () => true);
  return true;
}

/** For a run that has just settled, in any process: there may be no service yet. Its next run ends its hold. */
export async function noteHold(core: Core, run: TeamRun): Promise<void> {
  const { denied, cutShort } = run.state ?? {};
  if (!core.ledger.updateEntry) return;
  if (run.previousRunId && run.cardId && (await entriesOf(core, "held").read(run.previousRunId)))
    await entriesOf(core, "held").close(run.previousRunId);
  if (!run.cardId || (!denied?.isBudget && !cutShort)) return;
  const step = cutShort && cutShort.type !== "send_back" ? "gate" : "retry";
  if (denied?.isBudget || (await waitsForBudget(core, await core.config(), run, step)))
    await holdForBudget(core, run);
}

export async function isChainHeld(
  core: Core,
  config: TeamConfig,
  chain: Pick<Chain, "plan">,
): Promise<boolean> {
  const held = await entriesOf(core, "held").open();
  if (held.size === 0 && !(await periodBudgets(core, config)).some(isSpent)) return false;
  // A board that cannot be read must not keep the service from starting.
  const views = await survey(core, config, chain).catch(() => []);
  return views.some(({ lacksBudget, run }) => lacksBudget || held.has(run?.id ?? ""));
}
