import { LedgerError } from "./ledger-error.js";
import { asAmount, asCount } from "./receipt.js";
import type { Run } from "./run.js";
import { bind, type Values } from "./sql-values.js";
import type { Charge } from "./step.js";

// How charges are summed, whichever store keeps the sums.

const QUARTER_SECONDS = 900;
const TOKENS = [
  "tokensInput",
  "tokensOutput",
  "tokensCacheRead",
  "tokensCacheWrite",
  "tokensReasoning",
] as const;
export const SUMS = ["calls", "unpricedCalls", "estimatedCalls", "usd", ...TOKENS] as const;
export const GROUPS = ["quarter", "teammate", "model", "routine"] as const;

export function forEach<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;
}

export function quarterOf(time: number): number {
  return Math.floor(time / QUARTER_SECONDS) * QUARTER_SECONDS;
}

/** What a charge adds to the `SUMS` of its `GROUPS`. An empty model or routine is none. */
export function spendingOf(teammate: string, charge: Charge): Values & { usd: number } {
  const { at, model, routine, estimated } = charge;
  if (!Number.isFinite(at))
    throw new LedgerError("invalid_argument", `A charge's time must be a number, not ${at}.`);
  const [calls, usd] = [asCount(charge.calls) ?? 1, asAmount(charge.usd)];
  return {
    ...bind({ quarter: quarterOf(at), teammate, model: model ?? "", routine: routine ?? "" }),
    ...forEach(TOKENS, (name) => asCount(charge[name]) ?? 0),
    calls,
    usd: usd ?? 0,
    unpricedCalls: usd === null ? calls : 0,
    estimatedCalls: estimated && usd !== null ? calls : 0,
  };
}

/** For a run that comes with a receipt and no steps. The migration that made `spending` does the same. */
export function chargeInReceipt({ model, createdAt, receipt }: Run): Charge | null {
  const tokens = forEach(TOKENS, (name) => receipt[name] ?? 0);
  const [usd, estimated] = [receipt.costUsd ?? null, Boolean(receipt.estimatedCalls)];
  if (!receipt.apiCalls && !usd && !Object.values(tokens).some(Boolean)) return null;
  return { ...tokens, at: createdAt, calls: receipt.apiCalls || 1, usd, estimated, model };
}
