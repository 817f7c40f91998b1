import type { Receipt } from "./run.js";

const COUNT_LIMIT = 2 ** 63;
const MAX_DURATION_SECONDS = 1e12;

/** `figures` laid over `stored`. A figure that is absent stays as stored; one out of range becomes null. */
export function mergeReceipt(
  stored: Partial<Receipt>,
  figures: Partial<Record<keyof Receipt, unknown>> = {},
): Receipt {
  const latest = (name: keyof Receipt): unknown =>
    figures[name] === undefined ? stored[name] : figures[name];
  return {
    apiCalls: asCount(latest("apiCalls")),
    durationSeconds: asDuration(latest("durationSeconds")),
    tokensInput: asCount(latest("tokensInput")),
    tokensOutput: asCount(latest("tokensOutput")),
    tokensCacheRead: asCount(latest("tokensCacheRead")),
    tokensCacheWrite: asCount(latest("tokensCacheWrite")),
    tokensReasoning: asCount(latest("tokensReasoning")),
  };
}

function asCount(value: unknown): number | null {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < COUNT_LIMIT
    ? value
    : null;
}

function asDuration(value: unknown): number | null {
  return typeof value === "number" && value >= 0 && value <= MAX_DURATION_SECONDS ? value : null;
}
