import { LedgerError } from "@hermes-teammates/ledger";
import { storable } from "@hermes-teammates/text";
import type { ErrorCode } from "./error-codes.js";
import { messageOf, TeamError } from "./errors.js";

/** A tool's answer, as it goes on the wire. */
export interface Reply {
  ok: boolean;
  [field: string]: unknown;
}

/** A call that was refused, or met a fault. Some codes come with more fields. */
export interface Failure extends Reply {
  ok: false;
  error: ErrorCode;
  message: string;
  /** The run that was recorded, and then failed to launch. */
  run_id?: string;
  /** Who got there first, on an approval of a card that is already approved. */
  approved_by?: string;
  warnings?: string[];
}

export function failureReply(error: unknown): Failure {
  const message = storable(messageOf(error));
  return { ok: false, error: codeOf(error), message, ...(error instanceof TeamError && error.details) };
}

export function codeOf(error: unknown): ErrorCode {
  const hasCode = error instanceof TeamError || error instanceof LedgerError;
  return hasCode ? (error.code as ErrorCode) : "internal_error";
}

/** Whether another try could go differently, as it could not after a refusal. */
export function isFault(error: unknown): boolean {
  return /^(ledger_|lease_lost|kanban_unavailable|internal_error)/.test(codeOf(error));
}

/** Adds to whatever warnings the reply has already. */
export function withWarnings<Fields extends object>(reply: Fields, added: readonly string[]): Fields {
  const { warnings = [] } = reply as { warnings?: string[] };
  return added.length > 0 ? { ...reply, warnings: [...warnings, ...added] } : reply;
}
