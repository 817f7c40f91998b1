/** Something that a run did. */
export interface NewStep {
  /** A run takes each key once, so a step that is sent again is neither stored nor charged twice. */
  key: string;
  /** The caller's own JSON. */
  value: unknown;
  charge?: Charge;
}

export interface StoredStep {
  /** Counts from 1 in each run. */
  number: number;
  value: unknown;
}

export interface TokenCounts {
  /** Without the cached ones. */
  tokensInput: number;
  /** With the reasoning ones. */
  tokensOutput: number;
  tokensCacheRead: number;
  tokensCacheWrite: number;
  tokensReasoning: number;
}

/** What some model calls cost. It outlives its step and its run. */
export interface Charge extends Partial<TokenCounts> {
  at: number;
  /** Default 1. */
  calls?: number;
  /** Null if it is not known. */
  usd: number | null;
  /** The price rests on a guess at the tokens. */
  estimated?: boolean;
  model?: string | null;
  routine?: string | null;
  /** The caller's name for the piece of work that it also counts towards. See `Ledger.costOfJob`. */
  job?: string | null;
}

/** Spending is kept by the quarter of an hour, which every time zone's midnight falls on. */
export interface SpendingQuery {
  /** From the quarter that holds this time. */
  since?: number;
  /** Up to the last quarter that begins before this time. */
  until?: number;
  teammate?: string;
  /** One row for each of these. Default: one row for everything. */
  by?: readonly ("quarter" | "teammate" | "model" | "routine")[];
}

export interface Spending extends TokenCounts {
  /** When it begins. Like the next three, it is null unless the query is `by` it. */
  quarter: number | null;
  teammate: string | null;
  model: string | null;
  routine: string | null;
  calls: number;
  /** Of the calls whose cost is known. */
  usd: number;
  unpricedCalls: number;
  estimatedCalls: number;
}
