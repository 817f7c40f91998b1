import type { LedgerEvent, Run } from "@hermes-teammates/ledger";
import { bind } from "@hermes-teammates/ledger/store";
import { gt, max, type SQL, sql } from "drizzle-orm";
import { orm, type Session, statement, value } from "../database/session.js";
import { rowLimit } from "./queries.js";
import { events } from "./schema.js";

// Transactions do not commit in the order in which they draw numbers, so a follower would skip the slow ones. So
// an event is written with no number. Readers number the committed ones, one reader at a time, and no writer waits.

function eventOf(type: LedgerEvent["type"]): SQL {
  return sql`insert into ${events} (at, run_id, conversation, type)
    values (${value("at")}, ${value("id")}, ${value("conversation")}, ${type})`;
}

/** For a `with` clause. It takes `id`, `conversation` and `at`. Of a run's `updated` events, only the newest is kept. */
export function withEvent(type: "updated" | "ended"): SQL {
  const added = sql`added as (${eventOf(type)})`;
  const replaced = sql`replaced as (delete from ${events} where run_id = ${value("id")} and type = 'updated')`;
  return type === "updated" ? sql`${replaced}, ${added}` : added;
}

const insertEnded = statement(() => eventOf("ended"));

export function addEndedEvent(session: Session, { id, conversation }: Run, at: number): void {
  session.send(insertEnded, bind({ id, conversation, at }));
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
