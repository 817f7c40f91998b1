import type { Receipt } from "@hermes-teammates/ledger";
import type { LanguageModelUsage } from "ai";

export type Counts = Partial<Record<keyof Receipt, number>>;

/** Adds one model call. A figure that the provider never reports stays absent, and does not become 0. */
export function addCall(counts: Counts, usage: LanguageModelUsage): Counts {
  const { cacheReadTokens, cacheWriteTokens } = usage.inputTokenDetails;
  const call: Counts = {
    apiCalls: 1,
    // The AI SDK's input includes cached tokens, and a receipt counts those apart.
    tokensInput: usage.inputTokens && usage.inputTokens - (cacheReadTokens ?? 0) - (cacheWriteTokens ?? 0),
    tokensOutput: usage.outputTokens,
    tokensCacheRead: cacheReadTokens,
    tokensCacheWrite: cacheWriteTokens,
    tokensReasoning: usage.outputTokenDetails.reasoningTokens,
  };
  const sums = Object.entries(call)
    .filter(([, count]) => count !== undefined)
    .map(([name, count]) => [name, count + (counts[name as keyof Receipt] ?? 0)]);
  return { ...counts, ...Object.fromEntries(sums) };
}
