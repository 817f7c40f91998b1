import { and, eq, getTableColumns, gt, max, min, sql } from "drizzle-orm";
import type { LedgerEvent, PendingEffect } from "./ledger.js";
import { wholeNumber } from "./ledger-error.js";
import type { Run, StoredResult } from "./run.js";
import { resultInSummary } from "./run-rules.js";
import { documents, effects, events, results, runs } from "./schema.js";
import { bind, limitPlaceholder, type Session, statement } from "./session.js";

const { position, unsettled, inIndex, followed, key, movedTo, sortTime, ...columns } = getTableColumns(runs);

/** The columns that make up a `Run`. */
export const runColumns = columns;

// Spelt as in the partial indexes, or SQLite would not use them.
export const isUnsettled = sql`${unsettled}`;
export const isUnindexed = sql`not ${inIndex}`;

/** The runs being indexed, whose positions `batch` lists. */
export const isInBatch = sql`${position} in (select value from json_each(${sql.placeholder("batch")}))`;

const id = sql.placeholder("id");
const owner = sql.placeholder("owner");

const selectRun = statement((orm) => orm.select(runColumns).from(runs).where(eq(runs.id, id)));

export function readRun(session: Session, id: string): Run | null {
  return selectRun(session).get(bind({ id })) ?? null;
}

const selectByKey = statement((orm) =>
  orm
    .select(runColumns)
    .from(runs)
    .where(eq(key, sql.placeholder("key"))),
);

export function readRunByKey(session: Session, key: string): Run | null {
  return selectByKey(session).get(bind({ key })) ?? null;
}

const selectResult = statement((orm) =>
  orm.select({ text: results.text, truncated: results.truncated }).from(results).where(eq(results.runId, id)),
);

export function readResult(session: Session, id: string): StoredResult | null {
  const whole = selectResult(session).get(bind({ id }));
  return whole ?? resultInSummary(readRun(session, id));
}

const selectDocument = statement((orm) =>
  orm
    .select({ value: documents.value })
    .from(documents)
    .where(and(eq(documents.runId, id), eq(documents.name, sql.placeholder("name")))),
);

export function readDocument(session: Session, id: string, name: string): unknown {
  return selectDocument(session).get(bind({ id, name }))?.value ?? null;
}

const selectEffects = statement((orm) =>
  orm.select().from(effects).where(eq(effects.runId, id)).orderBy(effects.id),
);

export function readEffects(session: Session, id: string): PendingEffect[] {
  return selectEffects(session).all(bind({ id }));
}

const selectFirstOwner = statement((orm) =>
  orm
    .select({ owner: min(runs.owner) })
    .from(runs)
    .where(isUnsettled),
);

const selectNextOwner = statement((orm) =>
  orm
    .select({ owner: min(runs.owner) })
    .from(runs)
    .where(and(isUnsettled, gt(runs.owner, owner))),
);

/** Hops from owner to owner in the index, so the cost does not grow with the runs that each one has. */
export function readBusyOwners(session: Session): string[] {
  const owners: string[] = [];
  let next = selectFirstOwner(session).get();
  while (next?.owner != null) {
    owners.push(next.owner);
    next = selectNextOwner(session).get(next);
  }
  return owners;
}

const selectUnsettled = statement((orm) =>
  orm
    .select(runColumns)
    .from(runs)
    .where(and(isUnsettled, eq(runs.owner, owner)))
    .orderBy(sortTime, position),
);

// The plus keeps SQLite off the owner's index, which may hold far more runs.
const selectUnsettledIn = statement((orm) =>
  orm
    .select(runColumns)
    .from(runs)
    .where(
      and(
        isUnsettled,
        sql`+${runs.owner} = ${owner}`,
        eq(runs.conversation, sql.placeholder("conversation")),
      ),
    )
    .orderBy(sortTime, position),
);

export function readUnsettled(session: Session, owner: string, conversation?: string): Run[] {
  const select = conversation === undefined ? selectUnsettled : selectUnsettledIn;
  return select(session).all(bind({ owner, conversation }));
}

const selectEvents = statement((orm) =>
  orm
    .select()
    .from(events)
    .where(gt(events.sequence, sql.placeholder("sequence")))
    .orderBy(events.sequence)
    .limit(limitPlaceholder("limit")),
);

export function readEvents(session: Session, sequence: number, limit: number | undefined): LedgerEvent[] {
  return selectEvents(session).all({ sequence, limit: rowLimit(limit) });
}

const selectLastSequence = statement((orm) => orm.select({ last: max(events.sequence) }).from(events));

export function readLastSequence(session: Session): number {
  return selectLastSequence(session).get()?.last ?? 0;
}

/** SQLite reads a negative limit as none, so a caller's negative limit is refused. */
export function rowLimit(limit: number | undefined): number {
  return limit === undefined ? -1 : wholeNumber("limit", limit);
}
