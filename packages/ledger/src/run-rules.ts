import { cut, storable } from "@hermes-teammates/text";
import { MAX_ERROR_CHARS, MAX_SUMMARY_CHARS, type Outcome, outcomeOf } from "./ending.js";
import { LedgerError } from "./ledger-error.js";
import { mergeReceipt, withCharge } from "./receipt.js";
import type { NewRun, Receipt, Run, RunChange, RunDetails, StoredResult } from "./run.js";
import { isFinal, isLive } from "./status.js";
import type { Charge } from "./step.js";

// What a run is made of, whichever store keeps it.

export type Details = RunDetails<unknown>;

export const BLANK_DETAILS: Details = {
  owner: "",
  roleHash: null,
  provider: null,
  model: null,
  requestedRoute: null,
  requestedEffort: null,
  unsupported: [],
  cardOutcome: null,
  progress: null,
  readAt: null,
  notifiedAt: null,
  state: null,
};

export const NO_OUTCOME: Outcome = {
  status: "running",
  completedAt: null,
  summary: null,
  summaryChars: null,
  summaryClipped: false,
  error: null,
  resultHash: null,
};

/** `changes` laid over `details`, leaving out whatever is undefined or no detail. */
export function mergeDetails(details: Details, changes: Partial<Details> = {}): Details {
  const names = Object.keys(BLANK_DETAILS) as (keyof Details)[];
  const given = names.map((name) => [name, changes[name] === undefined ? details[name] : changes[name]]);
  return Object.fromEntries(given);
}

export function keysOf(drafts: readonly NewRun[]): string[] {
  const keys = drafts.flatMap(({ key }) => (key == null ? [] : storable(key)));
  if (new Set(keys).size === keys.length) return keys;
  throw new LedgerError("invalid_argument", "Runs that are created together cannot share a key.");
}

/** With `overCap`, the cap that it would pass, the run has ended already. */
export function runOf(draft: NewRun, now: number, overCap?: number): Run {
  const status = draft.status ?? "running";
  if (!isLive(status))
    throw new LedgerError("invalid_argument", `A new run cannot have the status "${status}".`);
  return {
    id: draft.id,
    conversation: draft.conversation,
    teammate: draft.teammate,
    goal: draft.goal,
    kind: draft.kind ?? "task",
    previousRunId: draft.previousRunId ?? null,
    requestId: draft.requestId ?? null,
    board: draft.board ?? null,
    cardId: draft.cardId ?? null,
    createdAt: now,
    receipt: mergeReceipt({}),
    ...mergeDetails(BLANK_DETAILS, draft),
    ...(overCap === undefined
      ? { ...NO_OUTCOME, status }
      : outcomeOf({ status: "cancelled", error: `Not started: at most ${overCap} may run at once.` }, now)),
  };
}

/** A run that a ledger gave out is within the limits, and so is unchanged. */
export function restorable(run: Run): Run {
  if (!isLive(run.status) && !isFinal(run.status))
    throw new LedgerError("invalid_argument", `A run cannot have the status "${run.status}".`);
  const summary = run.summary && cut(run.summary, MAX_SUMMARY_CHARS);
  return {
    ...run,
    summary,
    summaryClipped: run.summaryClipped || summary !== run.summary,
    error: run.error && cut(run.error, MAX_ERROR_CHARS),
    receipt: mergeReceipt(run.receipt),
  };
}

export function requireLive({ id, status }: Run): void {
  if (!isLive(status)) throw new LedgerError("already_ended", `Run ${id} has already ended as ${status}.`);
}

export function receiptAfter(run: Run, change: RunChange, charges: readonly Charge[]): Receipt {
  if (!isLive(run.status)) return run.receipt;
  return charges.reduce(withCharge, mergeReceipt(run.receipt, change.receipt));
}

/** For a run that has no text beside its summary. A summary of no delivered characters is only a note. */
export function resultInSummary(run: Run | null): StoredResult | null {
  return run?.summary && run.summaryChars !== 0 ? { text: run.summary, truncated: run.summaryClipped } : null;
}

export function duplicateRun(id: string): LedgerError {
  return new LedgerError("duplicate_run", `There is already a run ${id}.`);
}
