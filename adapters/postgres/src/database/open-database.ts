import { LedgerError } from "@hermes-teammates/ledger";
import type { Pool } from "pg";
import { Jobs } from "../dispatch/jobs.js";
import { Clock } from "./clock.js";
import { Database } from "./database.js";
import { Line } from "./line.js";
import { migrate } from "./migrate.js";
import { placeOf, poolFor } from "./pool.js";

/** What the ledger, the board and the queues work with. */
export interface Store {
  database: Database;
  clock: Clock;
  line: Line;
  jobs: Jobs;
  close(): Promise<void>;
}

/** That of pg-boss. */
const OLDEST_NODE = "22.12";
/** One listens and holds locks, and pg-boss may need another beside a transaction's. */
const MIN_CONNECTIONS = 3;

export async function openDatabase(connection: Pool | string, now?: () => number): Promise<Store> {
  if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) < 0) {
    const why = `PostgreSQL needs Node ${OLDEST_NODE} or newer, and this is Node ${process.versions.node}.`;
    throw new LedgerError("invalid_argument", `${why} Upgrade Node, and install again.`);
  }
  const pool = typeof connection === "string" ? poolFor(connection) : connection;
  if (pool.options.max < MIN_CONNECTIONS)
    throw new LedgerError("invalid_argument", `The pool's max must be ${MIN_CONNECTIONS} or more.`);
  const database = new Database(pool, placeOf(pool));
  const clock = new Clock(now);
  const line = new Line(database, clock);
  const jobs = new Jobs(database);
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await jobs.stop();
    await line.close();
    await database.close();
    if (pool !== connection) await pool.end();
  };
  try {
    await migrate(database, () => jobs.start());
    await database.read((session) => clock.measure(session));
  } catch (error) {
    await close();
    throw error;
  }
  return {
    database,
    clock,
    line,
    jobs,
    close() {
      closing ??= close();
      return closing;
    },
  };
}
