import type { Receipt } from "./run.js";
import type { Charge } from "./step.js";

const COUNT_LIMIT = 2 ** 63;
const MAX_AMOUNT = 1e12;
/** Sums of dollars are rounded to this many places, so that ten times 0.1 reaches 1. */
export const USD_DIGITS = 9;

/** `figures` laid over `stored`. A figure that is absent stays as stored; one out of range becomes null. */
export function mergeReceipt(
  stored: Partial<Receipt>,
  figures: Partial<Record<keyof Receipt, unknown>> = {},
): Receipt {
  const latest = (name: keyof Receipt): unknown =>
    figures[name] === undefined ? stored[name] : figures[name];
  return {
    apiCalls: asCount(latest("apiCalls")),
    durationSeconds: asAmount(latest("durationSeconds")),
    tokensInput: asCount(latest("tokensInput")),
    tokensOutput: asCount(latest("tokensOutput")),
    tokensCacheRead: asCount(latest("tokensCacheRead")),
    tokensCacheWrite: asCount(latest("tokensCacheWrite")),
    tokensReasoning: asCount(latest("tokensReasoning")),
    ...(latest("costUsd") !== undefined && { costUsd: asAmount(latest("costUsd")) }),
    ...(latest("estimatedCalls") !== undefined && { estimatedCalls: asCount(latest("estimatedCalls")) }),
  };
}

/** The receipt with a charge's cost added. One unknown cost makes the sum unknown. */
export function withCharge(receipt: Receipt, { usd, estimated, calls = 1 }: Charge): Receipt {
  const [before, more] = [receipt.costUsd, asAmount(usd)];
  return {
    ...receipt,
    costUsd: before === null || more === null ? null : Number(((before ?? 0) + more).toFixed(USD_DIGITS)),
    ...(estimated && { estimatedCalls: (receipt.estimatedCalls ?? 0) + calls }),
  };
}

export function asCount(value: unknown): number | null {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < COUNT_LIMIT
    ? value
    : null;
}

/** Of seconds or of dollars. */
export function asAmount(value: unknown): number | null {
  return typeof value === "number" && value >= 0 && value <= MAX_AMOUNT ? value : null;
}
