import type { LedgerEvent, Run } from "@hermes-teammates/ledger";
import { bind } from "@hermes-teammates/ledger/store";
import { gt, max, type SQL, sql } from "drizzle-orm";
import { orm, type Session, statement, value } from "../database/session.js";
import { rowLimit } from "./queries.js";
import { events } from "./schema.js";

// Transactions do not commit in the order in which they draw numbers, so a follower would skip the slow ones. So
// an event is written with no number. Readers number the committed ones, one reader at a time, and no writer waits.

/** For a `with` clause. It takes `id`, `conversation`, `type` and `at`. Of a run's `updated` events, only the newest is kept. */
export const withEvent: SQL = sql`replaced as (
    delete from ${events} where run_id = ${value("id")} and type = 'updated' and ${value("type")} = 'updated'
  ), added as (
    insert into ${events} (at, run_id, conversation, type)
    values (${value("at")}, ${value("id")}, ${value("conversation")}, ${value("type")})
  )`;

const insertEvent = statement(() => sql`with ${withEvent} select`);

export function addEvent(
  session: Session,
  { id, conversation }: Run,
  type: LedgerEvent["type"],
  at: number,
): void {
  session.send(insertEvent, bind({ id, conversation, type, at }));
}

const numberEvents = statement(() => sql`select teammates.number_events()`);

const { sequence, at, runId, conversation, type } = events;
const selectEvents = statement(() =>
  orm
    .select({ sequence: sql<number>`${sequence}`, at, runId, conversation, type })
    .from(events)
    .where(gt(sequence, value("after")))
    .orderBy(sequence)
    .limit(value("limit")),
);

export async function readEvents(
  session: Session,
  after: number,
  limit: number | undefined,
): Promise<LedgerEvent[]> {
  const values = { after: Math.floor(after), limit: rowLimit(limit) };
  session.send(numberEvents);
  return selectEvents(session, values);
}

const selectLast = statement(() => orm.select({ last: max(sequence) }).from(events));

export async function readLastSequence(session: Session): Promise<number> {
  session.send(numberEvents);
  return (await selectLast(session))[0]?.last ?? 0;
}
