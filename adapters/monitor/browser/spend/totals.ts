import type { SpendRow } from "@hermes-teammates/team";
import { tokensOf } from "../data/runs.js";
import { counted, money, roughly } from "../parts/format.js";

export type Measure = "cost" | "tokens";

export interface Total {
  calls: number;
  /** Of the calls whose cost is known. */
  cost: number;
  tokens: number;
  unpriced: number;
  estimated: number;
}

export function totalOf(rows: readonly SpendRow[]): Total {
  const sum = (part: (row: SpendRow) => number | null): number =>
    rows.reduce((total, row) => total + (part(row) ?? 0), 0);
  return {
    calls: sum((row) => row.calls),
    cost: sum((row) => row.cost_usd),
    tokens: sum(tokensOf),
    unpriced: sum((row) => row.unpriced_calls),
    estimated: sum((row) => row.estimated_calls),
  };
}

export function amount(value: number, measure: Measure): string {
  return measure === "cost" ? money(value) : roughly(value);
}

/** A cost that is not known is never given as 0, and one that is partly known says so. */
export function inWords(total: Total, measure: Measure): string {
  if (total.calls === 0) return "";
  const figure = amount(total[measure], measure);
  if (measure === "cost" && total.unpriced >= total.calls && total.cost === 0) return "Unknown";
  if (measure === "cost" && total.unpriced > 0) return `${figure} + unknown`;
  return total.estimated > 0 ? `About ${figure}` : figure;
}

/** What the figures leave out, or guess. */
export function caveatsOf({ unpriced, estimated }: Total): string[] {
  return [
    unpriced > 0 &&
      `The cost of ${counted(unpriced, "model call")} is unknown. To count such calls, give their model a price under “prices” in the settings.`,
    estimated > 0 &&
      `The tokens of ${counted(estimated, "model call")} are a guess, since the provider gave no count.`,
  ].filter((caveat) => caveat !== false);
}

/** Those who spent, most first. */
export function spendersOf(rows: readonly SpendRow[], measure: Measure): string[] {
  const names = [...new Set(rows.map((row) => row.teammate ?? ""))].sort();
  const spent = new Map(
    names.map((name) => [name, totalOf(rows.filter((row) => row.teammate === name))[measure]]),
  );
  return names.sort((a, b) => (spent.get(b) ?? 0) - (spent.get(a) ?? 0));
}
