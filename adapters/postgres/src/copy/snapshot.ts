import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { LedgerError, openLedger } from "@hermes-teammates/ledger";
import Sqlite from "better-sqlite3";

/** A team's two files as they were at one moment, in today's format. */
export interface Snapshot {
  ledger: Sqlite.Database;
  board: Sqlite.Database;
  /** The processes that had work, or were serving. */
  owners: string[];
  /** Whether anyone has written to the originals since. */
  isStale(): boolean;
}

type Undo = (() => unknown)[];

/** Opening an older file upgrades it, so the snapshot is a temporary copy, and the originals are only read. */
export async function withSnapshot<Value>(
  paths: { ledger: string; board: string },
  work: (snapshot: Snapshot) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "teammates-copy-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const undo: Undo = [remove];
  try {
    const [ledger, board] = [join(folder, "ledger.db"), join(folder, "board.db")];
    const watches = [await copyFile(paths.ledger, ledger, undo), await copyFile(paths.board, board, undo)];
    const owners = await upgradeLedger(ledger, paths.ledger);
    await (await openBoard(board).catch(renaming(board, paths.board))).close();
    const files = { ledger: openToRead(ledger, undo), board: openToRead(board, undo) };
    // Open files outlast their names, so a kill from here on leaves no transcripts lying about.
    if (process.platform !== "win32") remove();
    return await work({ ...files, owners, isStale: () => watches.some((hasChanged) => hasChanged()) });
  } finally {
    for (const step of undo.reverse()) step();
  }
}

/** Gives a function that says whether the original has changed. */
async function copyFile(path: string, copy: string, undo: Undo): Promise<() => boolean> {
  if (!statSync(path, { throwIfNoEntry: false })?.size)
    throw new LedgerError("ledger_missing", `There is no team to copy: ${path} is missing or empty.`);
  try {
    const original = openToRead(path, undo);
    const version = (): unknown => original.pragma("data_version", { simple: true });
    const first = version();
    await original.backup(copy);
    original.exec("commit");
    return () => version() !== first;
  } catch (cause) {
    if (!(cause instanceof Sqlite.SqliteError)) throw cause;
    const code = /^SQLITE_(CORRUPT|NOTADB)/.test(cause.code) ? "ledger_damaged" : "backup_failed";
    throw new LedgerError(code, `${path} could not be copied to ${tmpdir()} (${cause.message}).`, { cause });
  }
}

/** It is left inside a transaction that has begun to read. */
function openToRead(path: string, undo: Undo): Sqlite.Database {
  const file = new Sqlite(path, { readonly: true, fileMustExist: true });
  undo.push(() => file.close());
  file.exec("begin; select count(*) from sqlite_schema");
  return file;
}

/** Gives the snapshot's `owners`. */
async function upgradeLedger(copy: string, original: string): Promise<string[]> {
  const ledger = await openLedger(copy).catch(renaming(copy, original));
  try {
    const [problem] = await ledger.verify();
    if (problem)
      throw new LedgerError(
        "ledger_damaged",
        `${original} is damaged (${problem}). Restore it from a backup.`,
      );
    return [...(await ledger.busyOwners()), ...(await ledger.openEntries("service")).map(({ key }) => key)];
  } finally {
    await ledger.close();
  }
}

/** A fault of the copy is the original's, and the user knows only that one. */
function renaming(copy: string, original: string): (error: Error) => never {
  return (error) => {
    error.message = error.message.replaceAll(copy, original);
    throw error;
  };
}
