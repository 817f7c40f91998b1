import type { NewStep } from "./step.js";

export type LiveStatus = "waiting" | "running";
export type FinalStatus = "succeeded" | "failed" | "interrupted" | "cancelled" | "unknown" | "needs_input";
export type RunStatus = LiveStatus | FinalStatus;

/** What a run cost. A figure that is unknown or out of range is null. */
export interface Receipt {
  apiCalls: number | null;
  durationSeconds: number | null;
  tokensInput: number | null;
  tokensOutput: number | null;
  tokensCacheRead: number | null;
  tokensCacheWrite: number | null;
  tokensReasoning: number | null;
  /** In dollars. Absent until a call has been charged, and null once one of them had no price. */
  costUsd?: number | null;
  /** How many of its calls were priced from a guess at their tokens. Absent if none was. */
  estimatedCalls?: number | null;
}

/** How far a run has come. */
export interface Progress {
  /** The host accepted the run but has not begun it. */
  queued: boolean;
  /** The most recent tool names, oldest first. */
  tools: string[];
  latestText: string | null;
}

/** What may change over a run's life. `State` is the caller's own, stored as JSON. */
export interface RunDetails<State> {
  /** The process that supervises the run and carries out its effects. */
  owner: string;
  roleHash: string | null;
  provider: string | null;
  model: string | null;
  requestedRoute: string | null;
  requestedEffort: string | null;
  unsupported: string[];
  cardOutcome: string | null;
  progress: Progress | null;
  /** When its conversation first saw the ending, if the caller keeps track of that. */
  readAt: number | null;
  notifiedAt: number | null;
  state: State | null;
}

/** Times are fractional Unix seconds, and lengths count code points. */
export interface Run<State = unknown> extends RunDetails<State> {
  id: string;
  conversation: string;
  teammate: string;
  goal: string;
  status: RunStatus;
  /** Why the run exists, in the caller's words, such as "task" or "retry". */
  kind: string;
  /** The run that this one retries, reworks, reviews or answers. */
  previousRunId: string | null;
  /** The request that created the run, so that a repeated request can find it. */
  requestId: string | null;
  board: string | null;
  cardId: string | null;
  createdAt: number;
  completedAt: number | null;
  /** The start of the result, at most 8,000 characters. */
  summary: string | null;
  /** The length of the result as it was delivered. */
  summaryChars: number | null;
  summaryClipped: boolean;
  error: string | null;
  resultHash: string | null;
  receipt: Receipt;
}

export interface NewRun<State = unknown>
  extends Pick<Run, "id" | "conversation" | "teammate" | "goal" | "owner">,
    Partial<Pick<Run, "kind" | "previousRunId" | "requestId" | "board" | "cardId">>,
    Partial<Omit<RunDetails<State>, "owner">> {
  /** Default `running`. */
  status?: LiveStatus;
  documents?: Record<string, unknown>;
  /** No two runs have the same key, so a request that comes twice makes one run. See `Ledger.create`. */
  key?: string;
}

export interface Ending {
  status: FinalStatus;
  /** The whole text. Up to 262,144 characters are kept. */
  result?: string | null;
  /** A last line for the summary, which is then cut to 7,950 to make room. The result stays as it was. */
  summaryNote?: string;
  /** Cut to 2,000 characters. */
  error?: string | null;
  resultHash?: string | null;
  /** Default: now. */
  completedAt?: number | null;
}

/** Everything in a change is written in one transaction, with its event. */
export interface RunChange<State = unknown, Effect = unknown> {
  details?: Partial<RunDetails<State>>;
  /** Merged into the stored receipt. Ignored once the run has ended. */
  receipt?: Partial<Record<keyof Receipt, unknown>>;
  /** Ending a run that has ended is refused with `already_ended`. */
  ending?: Ending;
  /** Large JSON values kept beside the run by name, and left out of lists. */
  documents?: Record<string, unknown>;
  /** Appended in order. A charge is added to the spending, and to the receipt while the run is live. */
  steps?: NewStep[];
  /** Work that the run now owes, in order. */
  effects?: Effect[];
  /** Gives the run this pin, which another run then loses. A pinned run is never pruned. */
  pin?: string;
  /** Moves the run to this conversation. */
  conversation?: string;
  /** Takes away all its pins. */
  unpin?: boolean;
  /** The id of the effect that this change completes. If it is already done, nothing is written. */
  completes?: number;
}

export interface StoredResult {
  text: string;
  /** Whether the end of the delivered text is missing from `text`. */
  truncated: boolean;
}
