import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { type Format, LockQueue, migrate, openInMemory, Session } from "@hermes-teammates/ledger/sqlite";
import Sqlite from "better-sqlite3";
import { BoardError } from "./board-error.js";
import { MIGRATIONS } from "./migrations.js";
import { DEFAULT_BOARD } from "./store.js";

const FORMAT: Format = {
  /** The bytes "HTBD". */
  applicationId: 0x48544244,
  migrations: MIGRATIONS,
  firstRows: `insert into boards (name) values ('${DEFAULT_BOARD}')`,
  foreign: (path) =>
    new BoardError("not_a_board", `${path} is not a board file. Give the board a path of its own.`),
  tooNew: (path, version) =>
    new BoardError(
      "newer_release",
      `${path} comes from a newer release (format ${version}; this release reads up to ${MIGRATIONS.length}). Upgrade to open it.`,
    ),
};

export async function openDatabase(path: string): Promise<Session> {
  if (path === ":memory:") return new Session(openInMemory(FORMAT));
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // Only when it is missing: closing a file drops every lock that this process holds on it.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
  const db = new Session(new Sqlite(path, { timeout: 0 }));
  try {
    await new LockQueue().run(() => {
      db.client.pragma("synchronous = FULL");
      migrate(db, FORMAT);
      db.client.pragma("journal_mode = WAL");
    });
    return db;
  } catch (error) {
    db.client.close();
    throw error instanceof Sqlite.SqliteError && error.code === "SQLITE_NOTADB"
      ? FORMAT.foreign(path)
      : error;
  }
}
