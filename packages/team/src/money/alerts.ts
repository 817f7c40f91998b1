import { digestOf } from "../inbox/item.js";
import type { News } from "../messages/compose.js";
import type { TeamRun } from "../runs/run-state.js";
import { adviceOn, dollars, isSpent, nameOf } from "./budgets.js";
import type { BudgetStanding } from "./types.js";

const WARNING_SHARE = 0.8;

/** The message that is due about a budget, if one is. Its key is the same for as long as it is no news. */
export function alertAbout(
  standing: BudgetStanding,
  run: TeamRun,
  job?: string,
): { key: string; news: News } | null {
  const { teammate, period, usd, spent_usd, since, until } = standing;
  if (spent_usd < Number((usd * WARNING_SHARE).toPrecision(12))) return null;
  const percent = isSpent(standing) ? 100 : WARNING_SHARE * 100;
  const ofCard = period === "card" ? ` on the work of run ${run.id}` : "";
  return {
    key: digestOf("budget", teammate, period, usd, since ?? job, percent),
    news: {
      type: isSpent(standing) ? "budget.spent" : "budget.warning",
      heading: `${nameOf(standing)} is ${percent}% spent`,
      text: `${dollars(spent_usd)} has been spent${ofCard}. ${isSpent(standing) ? adviceOn(standing) : ""}`.trim(),
      commands: ["stats"],
      data: { teammate, period, percent, budget_usd: usd, spent_usd, until, run_id: run.id },
    },
  };
}
