import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { BoardError } from "./board-error.js";
import { DEFAULT_BOARD } from "./named-boards.js";
import { boards } from "./schema.js";

export type Database = BetterSQLite3Database;

/** "HTBD". Tells a board from any other SQLite file. */
const APPLICATION_ID = 0x48544244;
const LOCK_WAIT_MS = 5000;
const WAL_RETRY_MS = 10;

/** An empty, migrated database. Copying it is far quicker than migrating again. */
let emptyImage: Buffer | undefined;

export async function openDatabase(path: string): Promise<Sqlite.Database> {
  if (path === ":memory:") return openInMemory();
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // Only when it is missing: closing a file drops every lock that this process holds on it.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
  const sqlite = new Sqlite(path, { timeout: LOCK_WAIT_MS });
  try {
    sqlite.pragma("synchronous = FULL");
    migrate(sqlite);
    await enableWal(sqlite);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw hasCode(error, "SQLITE_NOTADB") ? notABoard(path) : error;
  }
}

function openInMemory(): Sqlite.Database {
  if (emptyImage) return new Sqlite(emptyImage);
  const sqlite = new Sqlite(":memory:");
  migrate(sqlite);
  emptyImage = sqlite.serialize();
  return sqlite;
}

/** Drizzle's own migrator reads the version before it takes the lock, so two processes can both apply a step. */
function migrate(sqlite: Sqlite.Database): void {
  const migrationsFolder = fileURLToPath(new URL("../migrations", import.meta.url));
  const migrations = readMigrationFiles({ migrationsFolder });
  const applyMissing = sqlite.transaction(() => {
    const version = readVersion(sqlite, migrations.length);
    if (version === migrations.length) return;
    for (const statement of migrations.slice(version).flatMap((migration) => migration.sql)) {
      sqlite.prepare(statement).run();
    }
    if (version === 0) drizzle(sqlite).insert(boards).values({ name: DEFAULT_BOARD }).run();
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    sqlite.pragma(`user_version = ${migrations.length}`);
  });
  applyMissing.immediate();
}

function readVersion(sqlite: Sqlite.Database, newestKnown: number): number {
  if (sqlite.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    if (sqlite.prepare("select 1 from sqlite_schema").get()) throw notABoard(sqlite.name);
    return 0;
  }
  const version = Number(sqlite.pragma("user_version", { simple: true }));
  if (version > newestKnown) {
    throw new BoardError(
      "newer_release",
      `${sqlite.name} comes from a newer release (format ${version}; this release reads up to ${newestKnown}). Upgrade to open it.`,
    );
  }
  return version;
}

/** SQLite does not wait for a lock when it changes the journal mode, so we do. */
async function enableWal(sqlite: Sqlite.Database): Promise<void> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      sqlite.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (!hasCode(error, "SQLITE_BUSY") || performance.now() > deadline) throw error;
      await delay(WAL_RETRY_MS);
    }
  }
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith(code);
}

function notABoard(path: string): BoardError {
  return new BoardError("not_a_board", `${path} is not a board file. Give the board a path of its own.`);
}
