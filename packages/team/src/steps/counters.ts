import type { TokenCounts } from "@hermes-teammates/ledger";
import type { Usage } from "../host.js";
import type { ModelCall } from "./step.js";

const TOKENS = [
  "tokensInput",
  "tokensOutput",
  "tokensCacheRead",
  "tokensCacheWrite",
  "tokensReasoning",
] as const satisfies (keyof TokenCounts)[];

/** How far the running totals of a child that tells no steps have been turned into steps. Stored. */
export interface Counted {
  child: string;
  steps: number;
  usage: Usage;
}

/** The calls that lie between two readings of a child's running totals, if any do. */
export function callsBetween(before: Usage, now: Usage): (ModelCall & { calls: number }) | null {
  const growth = (name: keyof Usage): number | undefined => {
    const [was, is] = [Number(before[name] ?? 0), now[name]];
    if (typeof is !== "number" || !Number.isFinite(is) || is < 0) return undefined;
    // A total that has fallen is that of an agent which has started again from 0.
    return is < was ? is : is - (was || 0);
  };
  const known = TOKENS.flatMap((name) => (growth(name) === undefined ? [] : [[name, growth(name)] as const]));
  const [calls = 0, costUsd] = [growth("apiCalls"), growth("costUsd")];
  if (calls === 0 && !costUsd && !known.some(([, count]) => count)) return null;
  return { type: "model", calls, costUsd, tokens: known.length > 0 ? Object.fromEntries(known) : null };
}
