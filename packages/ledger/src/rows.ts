import { storable } from "@hermes-teammates/text";
import { and, eq, sql } from "drizzle-orm";
import type { Outcome } from "./ending.js";
import type { LedgerEvent } from "./ledger.js";
import { runColumns } from "./reads.js";
import type { Receipt, Run, StoredResult } from "./run.js";
import { BLANK_DETAILS, type Details, NO_OUTCOME } from "./run-rules.js";
import { documents, effects, events, results, runs } from "./schema.js";
import { bind, type Session, statement } from "./session.js";
import { bindRun, placeholders } from "./sql-values.js";
import { isLive } from "./status.js";

const id = sql.placeholder("id");

const insertRun = statement((orm) =>
  orm
    .insert(runs)
    .values(placeholders(runs, { ...runColumns, unsettled: true, key: true, movedTo: true }))
    .onConflictDoNothing({ target: runs.id }),
);

/** False if the id is taken. */
export function addRun(
  session: Session,
  run: Run,
  { key, movedTo }: { key?: string; movedTo?: number } = {},
): boolean {
  const row = { ...run, unsettled: isLive(run.status), key: key ?? null, movedTo: movedTo ?? null };
  return insertRun(session).run(bindRun(row)).changes > 0;
}

const updateDetails = statement(
  (orm) =>
    orm
      .update(runs)
      .set({
        ...placeholders(runs, { ...BLANK_DETAILS, receipt: true }),
        unsettled: sql`${runs.status} in ('waiting', 'running')
        or exists (select 1 from ${effects} where ${effects.runId} = ${id})`,
      })
      .where(eq(runs.id, id))
      .returning(runColumns),
  runColumns,
);

/** Gives the run. Also works out whether it is settled, so it comes after its status and effects are written. */
export function setDetails(session: Session, id: string, details: Details, receipt: Receipt): Run {
  return updateDetails(session).get(bindRun({ ...details, receipt, id })) as Run;
}

export function setConversation({ orm }: Session, id: string, conversation: string): void {
  orm
    .update(runs)
    .set({ conversation: storable(conversation) })
    .where(eq(runs.id, id))
    .run();
}

const updateOutcome = statement((orm) =>
  orm.update(runs).set(placeholders(runs, NO_OUTCOME)).where(eq(runs.id, id)),
);

export function setOutcome(session: Session, id: string, outcome: Outcome): void {
  updateOutcome(session).run(bind({ ...outcome, id }));
}

const insertResult = statement((orm) =>
  orm
    .insert(results)
    .values({ runId: id, text: sql.placeholder("text"), truncated: sql.placeholder("truncated") }),
);

export function addResult(session: Session, id: string, result: StoredResult): void {
  insertResult(session).run(bind({ ...result, id }));
}

const upsertDocument = statement((orm) =>
  orm
    .insert(documents)
    .values({ runId: id, name: sql.placeholder("name"), value: sql.placeholder("value") })
    .onConflictDoUpdate({ target: [documents.runId, documents.name], set: { value: sql`excluded.value` } }),
);

export function setDocuments(session: Session, id: string, values: Record<string, unknown> = {}): void {
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined) upsertDocument(session).run({ ...bind({ id, name }), value });
  }
}

const insertEffect = statement((orm) =>
  orm.insert(effects).values({ runId: id, effect: sql.placeholder("effect") }),
);

export function addEffects(session: Session, id: string, owed: readonly unknown[] = []): void {
  for (const effect of owed) insertEffect(session).run({ ...bind({ id }), effect });
}

const deleteEffect = statement((orm) =>
  orm.delete(effects).where(and(eq(effects.id, sql.placeholder("effectId")), eq(effects.runId, id))),
);

/** False if the run does not owe that effect. */
export function removeEffect(session: Session, id: string, effectId: number): boolean {
  return deleteEffect(session).run(bind({ id, effectId })).changes > 0;
}

const deleteUpdatedEvent = statement((orm) =>
  orm.delete(events).where(and(eq(events.runId, id), eq(events.type, "updated"))),
);

const insertEvent = statement((orm) =>
  orm.insert(events).values({
    at: sql.placeholder("at"),
    runId: id,
    conversation: sql.placeholder("conversation"),
    type: sql.placeholder("type"),
  }),
);

export function addEvent(
  session: Session,
  { id, conversation }: Run,
  type: LedgerEvent["type"],
  at: number,
): void {
  if (type === "updated") deleteUpdatedEvent(session).run(bind({ id }));
  insertEvent(session).run(bind({ id, conversation, type, at }));
}
