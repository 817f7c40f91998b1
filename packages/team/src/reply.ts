import { LedgerError } from "@hermes-teammates/ledger";
import { storable } from "@hermes-teammates/text";
import { messageOf, TeamError } from "./errors.js";

/** A tool's answer, as it goes on the wire. */
export interface Reply {
  ok: boolean;
  [field: string]: unknown;
}

export function failureReply(error: unknown): Reply {
  const message = storable(messageOf(error));
  return { ok: false, error: codeOf(error), message, ...(error instanceof TeamError && error.details) };
}

export function codeOf(error: unknown): string {
  return error instanceof TeamError || error instanceof LedgerError ? error.code : "internal_error";
}

/** Adds to whatever warnings the reply has already. */
export function withWarnings<Fields extends object>(reply: Fields, added: readonly string[]): Fields {
  const { warnings = [] } = reply as { warnings?: string[] };
  return added.length > 0 ? { ...reply, warnings: [...warnings, ...added] } : reply;
}
