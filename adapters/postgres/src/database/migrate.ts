import { LedgerError } from "@hermes-teammates/ledger";
import { MIGRATIONS } from "../migrations.js";
import type { Database } from "./database.js";
import { tooNew } from "./faults.js";
import type { Session } from "./session.js";

/** It brought the time limit for idle sessions, by which a paused process loses its locks. */
const OLDEST_SERVER = 14;
const MIGRATING = "hashtextextended('teammates:migrating', 0)";

/**
 * Brings the schema up to date, and then calls `startJobs`, which does the same for pg-boss. Of several processes
 * that start at once, one does this at a time.
 */
export function migrate(database: Database, startJobs: () => Promise<void>): Promise<void> {
  const work = async (session: Session): Promise<void> => {
    // Its locks and settings end with it.
    session.isSuspect = true;
    await requireFitServer(session, database.place);
    await session.query({ text: `set idle_session_timeout = '60s'; select pg_advisory_lock(${MIGRATING})` });
    const version = await versionOf(session);
    if (version > MIGRATIONS.length) throw tooNew(version, database.place);
    const steps = [
      ...MIGRATIONS.slice(version),
      `update teammates.format set version = ${MIGRATIONS.length}`,
    ];
    // Statements that are sent together are one transaction.
    if (version < MIGRATIONS.length) await session.query({ text: steps.join(";\n") });
    await startJobs();
  };
  return database.read(work, { isLong: true });
}

async function versionOf(session: Session): Promise<number> {
  const { rows } = await session.query({ text: "select to_regclass('teammates.format') as found" });
  return rows[0].found
    ? Number((await session.query({ text: "select version from teammates.format" })).rows[0]?.version)
    : 0;
}

async function requireFitServer(session: Session, place: string): Promise<void> {
  const text =
    "select current_setting('server_version') as version, current_setting('server_encoding') as encoding";
  const [{ version, encoding }] = (await session.query({ text })).rows;
  const problem =
    (Number.parseInt(version, 10) < OLDEST_SERVER &&
      `is on PostgreSQL ${version}. Use ${OLDEST_SERVER} or newer`) ||
    (encoding !== "UTF8" && `has the encoding ${encoding}. Create one with the encoding UTF8`);
  if (problem) throw new LedgerError("invalid_argument", `The database ${place} ${problem}.`);
}
