import Database from "better-sqlite3";
import { Session } from "./session.js";

/** One kind of SQLite file. Its version is the number of migrations that it has had. */
export interface Format {
  /** Tells such a file from any other database. */
  applicationId: number;
  migrations: readonly string[];
  /** SQL that fills a new file, after its migrations. */
  firstRows?: string;
  /** Gives a connection the SQL functions that the migrations call. Default: there are none. */
  sessionOf?(client: Database.Database): Session;
  foreign(path: string): Error;
  tooNew(path: string, version: number): Error;
}

/** Gives the file's version, and refuses one from a newer release. */
export function checkVersion(session: Session, format: Format): number {
  const { client } = session;
  const version = Number(session.once("version", () => client.prepare("pragma user_version").pluck()).get());
  if (version > format.migrations.length) throw format.tooNew(client.name, version);
  return version;
}

/** As `checkVersion`, and also refuses some other program's database. */
export function checkFormat(session: Session, format: Format): number {
  const { client } = session;
  return session.transaction("deferred", () => {
    if (client.pragma("application_id", { simple: true }) === format.applicationId)
      return checkVersion(session, format);
    if (client.prepare("select 1 from sqlite_schema").get()) throw format.foreign(client.name);
    return 0;
  });
}

/** Drizzle's migrator looks before it locks, so two processes could both apply one migration. */
export function migrate(session: Session, format: Format): void {
  const { applicationId, migrations, firstRows } = format;
  if (checkFormat(session, format) === migrations.length) return;
  const { client } = session;
  // Rebuilding a table drops it, which must not cascade. The switch has no effect inside a transaction.
  client.pragma("foreign_keys = off");
  try {
    session.transaction("immediate", () => {
      const version = checkFormat(session, format);
      for (const migration of migrations.slice(version)) client.exec(migration);
      if (version === 0 && firstRows) client.exec(firstRows);
      client.pragma(`application_id = ${applicationId}`);
      client.pragma(`user_version = ${migrations.length}`);
    });
  } finally {
    client.pragma("foreign_keys = on");
  }
}

const blankFiles = new WeakMap<Format, Buffer>();

/** Copying a blank file is much quicker than migrating a new one. */
export function openInMemory(format: Format): Database.Database {
  if (!blankFiles.has(format)) {
    const client = new Database(":memory:");
    migrate(format.sessionOf?.(client) ?? new Session(client), format);
    blankFiles.set(format, client.serialize());
    client.close();
  }
  return new Database(blankFiles.get(format));
}
