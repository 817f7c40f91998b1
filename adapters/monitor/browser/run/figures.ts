import type { RunRow } from "@hermes-teammates/team";
import { tokensOf } from "../data/runs.js";
import { money, roughly } from "../parts/format.js";

export function tokens(of: Parameters<typeof tokensOf>[0]): string {
  const all = tokensOf(of);
  return all === null ? "tokens unknown" : `${roughly(all)} tokens`;
}

export function cost(usd: number | null | undefined, isGuess: boolean = false): string {
  if (usd === null || usd === undefined) return "cost unknown";
  return `${isGuess ? "about " : ""}${money(usd)}`;
}

export function totalCost(runs: RunRow[]): string {
  const known = runs.flatMap(({ cost_usd }) => cost_usd ?? []);
  if (known.length === 0) return cost(null);
  const sum = cost(
    known.reduce((total, one) => total + one),
    runs.some((run) => run.cost_estimated),
  );
  return known.length < runs.length ? `at least ${sum}` : sum;
}
