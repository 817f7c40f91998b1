import { LedgerError, type LedgerErrorCode } from "@hermes-teammates/ledger";
import { leaseLost } from "@hermes-teammates/ledger/store";
import { type SQL, sql } from "drizzle-orm";
import { MIGRATIONS } from "../migrations.js";

/** SQLSTATEs of our own, for `refuseIf`. */
export const [LEASE_LOST, NEWER_FORMAT] = ["TM001", "TM002"];

const UNREACHABLE = ["cannot be reached", "Check the URL, and that PostgreSQL is running."] as const;

/** By SQLSTATE, or the system's code. The first match wins. */
const FAULTS: [RegExp, LedgerErrorCode, problem: string, fix: string][] = [
  [/^28/, "ledger_read_only", "refused the login", "Check the user and the password in the URL."],
  [/^3D/, "ledger_missing", "does not exist", "Create it, or check its name in the URL."],
  [
    /^(42501|25006)/,
    "ledger_read_only",
    "cannot be written",
    "Use the primary, as a user who may create schemas.",
  ],
  [/^53100/, "ledger_full", "has no room to grow", "Free some disk space on its server."],
  [/^54000/, "invalid_argument", "cannot hold a value", "An id, a key or a name may have 2,000 bytes."],
  [/^(XX|42P01|42703|3F000)/, "ledger_damaged", "is damaged", "Restore it from a backup."],
  [/^(40|53|55|57|25P03)/, "ledger_busy", "is not available", "Try again."],
  [/^(08|E[A-Z_]+$|$)/, "ledger_missing", ...UNREACHABLE],
];

/** A SQLSTATE, a system's code, or "". */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** An error of the driver as a `LedgerError`. One that names a mistake in a statement stays as it is. */
export function explain(error: unknown, place: string): unknown {
  if (!(error instanceof Error)) return error;
  if (codeOf(error) === LEASE_LOST) return leaseLost(error.message);
  if (codeOf(error) === NEWER_FORMAT) return tooNew(Number(error.message), place);
  // The driver itself gives up on a login for which it has no password.
  const state = error.message.startsWith("SASL:") ? "28000" : codeOf(error);
  const known = FAULTS.find(([cause]) => cause.test(state));
  // Only the server's own errors have a severity. Any other, such as a certificate's, is about the connection.
  if (!known && "severity" in error) return error;
  const [, code = "ledger_missing", problem = UNREACHABLE[0], fix = UNREACHABLE[1]] = known ?? [];
  const detail = error.message || codeOf(error);
  return new LedgerError(code, `The database ${place} ${problem} (${detail}). ${fix}`, { cause: error });
}

export function tooNew(version: number, place: string): LedgerError {
  return new LedgerError(
    "ledger_too_new",
    `The database ${place} was written by a newer release (format ${version}, and this one knows ${MIGRATIONS.length}). Upgrade this machine.`,
  );
}

/** Has the server end the transaction, so that the statements behind a check need not wait for its answer. */
export function refuseIf(condition: SQL, code: string, detail: SQL): SQL {
  return sql`case when ${condition} then teammates.refuse(${code}, ${detail}) end`;
}
