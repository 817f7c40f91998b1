import type { Usage } from "@agentclientprotocol/sdk/unstable";
import type { TokenCounts } from "@hermes-teammates/ledger";

/** Agents differ in whether cached and reasoning tokens are inside the input and output. Their total tells. */
export function tokensOf(usage: Usage | null | undefined): TokenCounts | null {
  // One whose provider counts nothing sends zeros.
  if (!usage?.inputTokens && !usage?.outputTokens) return null;
  const { inputTokens, outputTokens, totalTokens } = usage;
  const [read, written] = [usage.cachedReadTokens ?? 0, usage.cachedWriteTokens ?? 0];
  const [cached, thought] = [read + written, usage.thoughtTokens ?? 0];
  const apart = totalTokens - inputTokens - outputTokens;
  const holdsCached = (apart === 0 || (apart === thought && apart !== cached)) && cached <= inputTokens;
  const holdsThought = apart === 0 || apart === cached;
  const tokens = {
    tokensInput: inputTokens - (holdsCached ? cached : 0),
    tokensOutput: outputTokens + (holdsThought ? 0 : thought),
    tokensCacheRead: read,
    tokensCacheWrite: written,
    tokensReasoning: thought,
  };
  return Object.values(tokens).every((count) => Number.isSafeInteger(count) && count >= 0) ? tokens : null;
}

/** Works out one turn's cost from readings of what its session has cost so far. */
export class CostMeter {
  #total: number;
  #spent = 0;

  constructor(before = 0) {
    this.#total = before;
  }

  get total(): number {
    return this.#total;
  }

  /** Null if unknown. Agents say 0 for a model that they have no price for, and that is not free. */
  get spent(): number | null {
    return this.#spent || null;
  }

  read(total: number): void {
    // A total that has fallen is that of an agent which has started again from 0.
    this.#spent += total < this.#total ? total : total - this.#total;
    this.#total = total;
  }
}
