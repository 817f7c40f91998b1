import { hostname } from "node:os";
import { DEFAULT_BOARD } from "@hermes-teammates/board/store";
import { LEASE_SECONDS, LedgerError } from "@hermes-teammates/ledger";
import type { Pool } from "pg";
import { openDatabase } from "../database/open-database.js";
import type { Session } from "../database/session.js";
import { advanceNumbers, checkCount, checkRows, insertRows } from "./rows.js";
import { type Snapshot, withSnapshot } from "./snapshot.js";
import { batchesOf, TABLES } from "./tables.js";

/** A team that is at work in the database may never let go of its tables. */
const LOCK_SECONDS = 30;

export interface CopyOptions {
  /** The name of this machine, which has the runs' worktrees. Default: its host name. */
  machine?: string;
  /** Such as `processLiveness` of `@hermes-teammates/team`. Without it, a process counts as live until its lease ends. */
  liveness?: Record<"isAlive" | "isProvenAlive", (owner: string) => Promise<boolean>>;
  signal?: AbortSignal;
}

/**
 * Copies a team from its SQLite files into a database that holds none, and checks each row: all or nothing. It
 * only reads the files, and refuses a team that is at work. Gives the number of rows in each table.
 */
export function copyFromSqlite(
  paths: { ledger: string; board: string },
  connection: Pool | string,
  options: CopyOptions = {},
): Promise<Record<string, number>> {
  return withSnapshot(paths, async (snapshot) => {
    await requireIdle(snapshot, options);
    const { database, close } = await openDatabase(connection);
    const work = async (session: Session): Promise<Record<string, number>> => {
      await reserve(session, database.place);
      const counts = await copyTables(session, snapshot, options);
      if (snapshot.isStale())
        throw new LedgerError(
          "ledger_busy",
          "The team changed during the copy, so nothing was copied. Stop whatever uses it, and try again.",
        );
      return counts;
    };
    return database.write(work, { isLong: true }).finally(close);
  });
}

async function requireIdle({ ledger, owners }: Snapshot, { liveness }: CopyOptions): Promise<void> {
  const lease = ledger.prepare("select 1 from leases where owner = ? and not revoked and ends_at > ?");
  for (const owner of owners) {
    const mayLive = lease.get(owner, Date.now() / 1000) && ((await liveness?.isAlive(owner)) ?? true);
    if (mayLive || (await liveness?.isProvenAlive(owner)))
      throw new LedgerError(
        "ledger_busy",
        `A live process is working on this team or serving it (${owner}). Stop it, and try again. ` +
          `One that was killed in another container counts as live for ${LEASE_SECONDS} seconds.`,
      );
  }
}

/** Keeps other writers out until the transaction ends, and refuses a database that holds anything. */
async function reserve(session: Session, place: string): Promise<void> {
  const tables = TABLES.map(({ name }) => `teammates.${name}`);
  const requireEmpty = async (): Promise<void> => {
    const used = TABLES.map(
      ({ name }) => `(select from teammates.${name} ${name === "boards" ? "where name <> $1" : ""} limit 1)`,
    );
    const { rows } = await session.query({ text: used.join(" union all "), values: [DEFAULT_BOARD] });
    if (rows.length > 0)
      throw new LedgerError(
        "invalid_argument",
        `The database ${place} already holds a team. Name an empty one.`,
      );
  };
  // First without the lock, which would hold up a team that is there.
  await requireEmpty();
  await session.query({
    text: `set local lock_timeout = '${LOCK_SECONDS}s'; set local extra_float_digits = 3; lock ${tables.join(", ")} in exclusive mode`,
  });
  await requireEmpty();
  await session.query({ text: "delete from teammates.boards" });
}

async function copyTables(
  session: Session,
  snapshot: Snapshot,
  { machine = hostname(), signal }: CopyOptions,
): Promise<Record<string, number>> {
  for (const pass of [insertRows, checkRows])
    for (const table of TABLES)
      for (const rows of batchesOf(snapshot[table.file], table, machine)) {
        signal?.throwIfAborted();
        await pass(session, table, rows);
      }
  const counts: Record<string, number> = {};
  for (const table of TABLES) {
    counts[table.name] = await checkCount(session, snapshot[table.file], table);
    await advanceNumbers(session, snapshot[table.file], table);
    // Or the first queries would be planned for empty tables.
    await session.query({ text: `analyze teammates.${table.name}` });
  }
  return counts;
}
