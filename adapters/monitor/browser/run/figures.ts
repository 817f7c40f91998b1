import type { RunRow } from "@hermes-teammates/team";
import { roughly } from "../parts/format.js";

type Tokens = Pick<RunRow, "tokens_input" | "tokens_output" | "tokens_cache_read" | "tokens_cache_write">;

/** Input leaves out what was cached. Null if no count was given. */
function allTokens(of: Tokens): number | null {
  const known = [of.tokens_input, of.tokens_output, of.tokens_cache_read, of.tokens_cache_write].filter(
    (one) => one !== null,
  );
  return known.length > 0 ? known.reduce((total, one) => total + one) : null;
}

export function tokens(of: Tokens): string {
  const all = allTokens(of);
  return all === null ? "tokens unknown" : `${roughly(all)} tokens`;
}

/** What costs anything is never shown as nothing. */
export function cost(usd: number | null | undefined, isGuess: boolean = false): string {
  if (usd === null || usd === undefined) return "cost unknown";
  const figure =
    usd === 0 || usd >= 0.1 ? usd.toFixed(2) : usd.toLocaleString("en", { maximumSignificantDigits: 2 });
  return `${isGuess ? "about " : ""}$${figure}`;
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
