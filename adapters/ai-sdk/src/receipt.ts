import type { Receipt } from "@hermes-teammates/ledger";
import type { Tokens } from "./usage.js";

export type Counts = Partial<Record<keyof Receipt, number>>;

/** Adds one model call. A figure that the provider never reports stays absent, and does not become 0. */
export function addCall(counts: Counts, tokens: Tokens | null): Counts {
  const sums = Object.entries({ apiCalls: 1, ...tokens })
    .filter(([, count]) => count !== undefined)
    .map(([name, count]) => [name, count + (counts[name as keyof Receipt] ?? 0)]);
  return { ...counts, ...Object.fromEntries(sums) };
}
