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
