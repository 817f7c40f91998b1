/** Why a ledger call failed. */
export type LedgerErrorCode =
  | "already_ended"
  | "duplicate_run"
  | "invalid_argument"
  | "lease_lost"
  | "backup_failed"
  | "legacy_damaged"
  | "ledger_busy"
  | "ledger_closed"
  | "ledger_damaged"
  | "ledger_full"
  | "ledger_missing"
  | "ledger_read_only"
  | "ledger_too_new";

/** A refusal or a storage fault. `code` is stable; the message is for people. */
export class LedgerError extends Error {
  override readonly name = "LedgerError";
  readonly code: LedgerErrorCode;

  constructor(code: LedgerErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function wholeNumber(name: string, value: number): number {
  if (Number.isSafeInteger(value) && value >= 0) return value;
  throw new LedgerError("invalid_argument", `${name} must be a whole number of 0 or more, not ${value}.`);
}

export function leaseLost(owner: string): LedgerError {
  return new LedgerError(
    "lease_lost",
    `${owner} has lost its lease, so nothing was written. Another process may have taken over its runs.`,
  );
}
