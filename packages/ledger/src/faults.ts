import Database from "better-sqlite3";
import { LedgerError } from "./ledger-error.js";
import { isLocked } from "./sqlite/lock-queue.js";

const FAULTS = {
  ledger_busy: [
    "is locked by another process",
    "Try again; if it stays locked, end the program that holds it.",
  ],
  ledger_damaged: [
    "is damaged",
    "Move it and its -wal and -shm files aside, then put a backup in its place or open a new ledger there.",
  ],
  ledger_full: ["has no room to grow", "Free some disk space, or raise the quota or file size limit."],
  ledger_missing: ["is missing", "Move it back, put a backup in its place, or open a new ledger there."],
  ledger_read_only: ["cannot be written", "Give this user write access to the file and its folder."],
  ledger_too_new: [
    "was written by a newer release",
    "Upgrade, or put a backup from this release in its place.",
  ],
} as const;

type FaultCode = keyof typeof FAULTS;

/** SQLite's and the system's error codes. The first match wins. */
const CAUSES: [RegExp, FaultCode][] = [
  // SQLite reports a quota or a file size limit as a failed write.
  [/^(SQLITE_FULL|SQLITE_IOERR_(WRITE|FSYNC|TRUNCATE|SHMSIZE)|ENOSPC|EDQUOT|EFBIG)$/, "ledger_full"],
  [/^(SQLITE_READONLY_DBMOVED|ENOENT|ENOTDIR)$/, "ledger_missing"],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/, "ledger_read_only"],
  [/^(SQLITE_(CORRUPT|NOTADB|IOERR)|EIO|EISDIR)/, "ledger_damaged"],
];

export function fault(code: FaultCode, path: string, detail: string, options?: ErrorOptions): LedgerError {
  const [problem, fix] = FAULTS[code];
  return new LedgerError(code, `The ledger ${path} ${problem} (${detail}). ${fix}`, options);
}

export function isFault(error: unknown): error is LedgerError {
  return error instanceof LedgerError && error.code in FAULTS;
}

/** The code of an error from SQLite or the system, or "". */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** A storage error as a `LedgerError`; any other error as it is. */
export function explain(error: unknown, path: string): unknown {
  if (!(error instanceof Error)) return error;
  if (!(error instanceof Database.SqliteError || "syscall" in error)) return error;
  if (isLocked(error)) return fault("ledger_busy", path, error.message, { cause: error });
  const isBroken =
    codeOf(error) === "SQLITE_ERROR" && /no such (table|column)|malformed JSON/.test(error.message);
  const code = isBroken ? "ledger_damaged" : CAUSES.find(([cause]) => cause.test(codeOf(error)))?.[1];
  return code ? fault(code, path, error.message, { cause: error }) : error;
}
