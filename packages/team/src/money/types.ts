import type { Period } from "./periods.js";

// `Budget`, `Account` and `Denial` are stored, so a field may be added but never changed.

export interface Budget {
  /** Null for the whole team's. */
  teammate: string | null;
  period: Period | "card";
  usd: number;
}

export interface BudgetStanding extends Budget {
  spent_usd: number;
  /** When its period began and when it ends. Null for a card's. */
  since: number | null;
  until: number | null;
}

/** What a run's spending counts towards, beside its teammate and the team. */
export interface Account {
  /** A card with its reworks and reviews, or else a run with its retries and answers. */
  job?: string;
  /** For a review, the teammate whose card it judges. */
  worker?: string;
  routine?: string;
}

/** Work that is about to start. */
export interface Spender extends Pick<Account, "job" | "worker"> {
  teammate: string;
}

/** Why a run was not allowed another model call. */
export interface Denial {
  why: string;
  /** A budget is spent, so the work can go on once there is more. */
  isBudget?: boolean;
}
