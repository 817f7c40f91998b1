import { timeOf } from "./history.js";
import { LIMITS } from "./limits.js";
import { lacking, type Panel } from "./panel.js";
import { invalidRequest } from "./refusal.js";
import type { Spend } from "./wire.js";

const DEFAULT_DAYS = "30";

/** The `days` that end with the one which holds `until`. They are this machine's days, as those of a budget are. */
export async function readSpend(panel: Panel, query: Record<string, string | undefined>): Promise<Spend> {
  const length = Number(query.days || DEFAULT_DAYS);
  if (!Number.isInteger(length) || length < 1 || length > LIMITS.spendDays)
    throw invalidRequest(`days must be a whole number from 1 to ${LIMITS.spendDays}.`);
  const last = new Date((timeOf(query, "until") ?? Date.now() / 1000) * 1000);
  const dayAt = (index: number): Date =>
    new Date(last.getFullYear(), last.getMonth(), last.getDate() - length + 1 + index);
  const span = { since: Number(dayAt(0)) / 1000, until: Number(dayAt(length)) / 1000 };
  return {
    days: Array.from({ length }, (_, index) => nameOf(dayAt(index))),
    rows: (await panel.spending?.({ ...span, by: ["day", "teammate"] })) ?? lacking("spending"),
    budgets: (await panel.budgets?.()) ?? [],
  };
}

function nameOf(day: Date): string {
  return new Date(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate())).toISOString().slice(0, 10);
}
