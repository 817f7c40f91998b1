import { hostname } from "node:os";
import type { EmbeddedBoard } from "@hermes-teammates/board";
import type { Ledger } from "@hermes-teammates/ledger";
import type { Pool } from "pg";
import { postgresBoard } from "./board/board.js";
import { openDatabase } from "./database/open-database.js";
import { postgresDispatch } from "./dispatch/dispatch.js";
import { postgresLedger } from "./ledger/ledger.js";

export interface PostgresOptions {
  /** Tells this machine from the team's others, and must outlast a restart. Default: its host name. */
  machine?: string;
  /** For tests: fractional Unix seconds, in place of the database's clock. The queues keep the database's. */
  now?: () => number;
  /** For tests: a card id that the board does not hold yet. */
  newId?: () => string;
}

/** A team's records in one PostgreSQL database. */
export interface PostgresStore {
  ledger: Required<Ledger>;
  board: EmbeddedBoard;
  /** Closes both, as closing either does. A pool that you passed stays open. */
  close(): Promise<void>;
}

/**
 * Opens the team in a database, given a pool of at least three connections or a `postgres://` URL. It creates
 * or migrates the schemas `teammates` and `teammates_jobs` if need be. Rejects with a `LedgerError`.
 */
export async function openPostgres(
  connection: Pool | string,
  { machine = hostname(), now, newId }: PostgresOptions = {},
): Promise<PostgresStore> {
  const store = await openDatabase(connection, now);
  return {
    ledger: postgresLedger(store, postgresDispatch(store, machine)),
    board: postgresBoard(store, newId),
    close: store.close,
  };
}
