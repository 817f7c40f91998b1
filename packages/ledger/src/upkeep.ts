import { randomUUID } from "node:crypto";
import { closeSync, existsSync, openSync, renameSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import Database from "better-sqlite3";
import { fault } from "./faults.js";
import { PRIVATE_FILE } from "./files.js";
import { LEDGER_FORMAT } from "./format.js";
import { LedgerError } from "./ledger-error.js";
import type { Session } from "./session.js";
import { checkVersion } from "./sqlite/format.js";
import { isLocked } from "./sqlite/lock-queue.js";

/** The copy is made under another name, so that a crash never leaves half a backup at `file`. */
export function backUp(session: Session, file: string): void {
  if (existsSync(file)) {
    throw new LedgerError("backup_failed", `${file} already exists. Choose another name for the backup.`);
  }
  checkVersion(session, LEDGER_FORMAT);
  const partial = resolve(`${file}.${randomUUID()}.partial`);
  try {
    closeSync(openSync(partial, "wx", PRIVATE_FILE));
    session.client.prepare("vacuum into ?").run(partial);
    closeSync(openSync(file, "wx", PRIVATE_FILE));
    renameSync(partial, file);
  } catch (error) {
    if (!(error instanceof Error) || isLocked(error)) throw error;
    // SQLite's error does not say which of the two files is at fault.
    const [problem] = error instanceof Database.SqliteError ? integrityProblems(session) : [];
    if (problem) throw fault("ledger_damaged", session.client.name, problem, { cause: error });
    throw new LedgerError("backup_failed", `The backup ${file} could not be written (${error.message}).`, {
      cause: error,
    });
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}

export function integrityProblems({ client }: Session): string[] {
  // Cached pages would hide damage on the disk.
  client.pragma("shrink_memory");
  const lines = client.prepare<[], string>("pragma integrity_check").pluck().all();
  return lines.filter((line) => line !== "ok");
}
