import { fileURLToPath } from "node:url";
import type Database from "better-sqlite3";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { fault } from "./faults.js";
import type { Session } from "./session.js";

/** The bytes "HTLG", which mark a SQLite file as a ledger. */
const APPLICATION_ID = 0x48544c47;

let migrationFiles: MigrationMeta[] | undefined;

function migrations(): MigrationMeta[] {
  migrationFiles ??= readMigrationFiles({
    migrationsFolder: fileURLToPath(new URL("../migrations", import.meta.url)),
  });
  return migrationFiles;
}

/** The number of migrations that the ledger has had. Refuses a ledger from a newer release. */
export function checkVersion(session: Session): number {
  const { client } = session;
  const version = Number(session.once("version", () => client.prepare("pragma user_version").pluck()).get());
  if (version > migrations().length) {
    throw fault(
      "ledger_too_new",
      client.name,
      `format ${version}; this release reads ${migrations().length}`,
    );
  }
  return version;
}

/** As `checkVersion`, and also refuses some other program's database. */
export function checkFormat(session: Session): number {
  return session.transaction("deferred", () => {
    const version = checkVersion(session);
    if (!isLedgerOrBlank(session.client)) {
      throw fault("ledger_damaged", session.client.name, "it is a database, but not a ledger");
    }
    return version;
  });
}

/** Drizzle's migrator looks before it locks, so two processes could both apply one migration. */
export function migrate(session: Session): void {
  if (checkFormat(session) === migrations().length) return;
  const { client } = session;
  // Rebuilding a table drops it, which must not cascade. The switch has no effect inside a transaction.
  client.pragma("foreign_keys = off");
  session.transaction("immediate", () => {
    const pending = migrations().slice(checkVersion(session));
    for (const step of pending.flatMap((migration) => migration.sql)) client.exec(step);
    client.pragma(`application_id = ${APPLICATION_ID}`);
    client.pragma(`user_version = ${migrations().length}`);
  });
  client.pragma("foreign_keys = on");
}

function isLedgerOrBlank(client: Database.Database): boolean {
  return (
    client.pragma("application_id", { simple: true }) === APPLICATION_ID ||
    client.prepare("select 1 from sqlite_schema").get() === undefined
  );
}
