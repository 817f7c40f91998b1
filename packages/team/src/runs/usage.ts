import type { RunLimits } from "@hermes-teammates/roster";
import type { Usage } from "../host.js";

/** Adds what an earlier child of the same run used. A figure that is no number is left for the ledger to drop. */
function addUsage(earlier: Usage | undefined, usage: Usage): Usage {
  const sums = Object.entries(earlier ?? {}).map(([key, before]) => {
    const now = usage[key as keyof Usage] ?? 0;
    return [key, typeof before === "number" && typeof now === "number" ? before + now : null];
  });
  return { ...usage, ...Object.fromEntries(sums) };
}

/** The cost is the sum of the run's charges, whatever the host says of it. */
export function receiptOf(earlier: Usage | undefined, usage: Usage): Usage {
  const { costUsd, estimatedCalls, ...figures } = addUsage(earlier, usage);
  return figures;
}

/** The limit that the usage has passed, in words. `guessedTokens` are those that the provider did not count. */
export function passedLimit(limits: RunLimits | null, usage: Usage, guessedTokens: number): string | null {
  const count = (value: unknown): number => (typeof value === "number" && value > 0 ? value : 0);
  const tokens = [usage.tokensInput, usage.tokensCacheRead, usage.tokensCacheWrite, usage.tokensOutput]
    .map(count)
    .reduce((sum, part) => sum + part, guessedTokens);
  if (limits?.apiCalls && count(usage.apiCalls) > limits.apiCalls)
    return limitMessage("api_calls", limits.apiCalls);
  if (limits?.tokens && tokens > limits.tokens) return limitMessage("tokens", limits.tokens);
  return null;
}

export function limitMessage(name: string, limit: number): string {
  return `Stopped for passing limits.${name} (${limit}).`;
}
