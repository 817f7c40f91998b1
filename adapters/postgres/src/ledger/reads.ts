import type { PendingEffect, Run, StoredResult } from "@hermes-teammates/ledger";
import { bind, resultInSummary } from "@hermes-teammates/ledger/store";
import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { orm, runOnce, type Session, statement, value } from "../database/session.js";
import { documents, effects, pins, results, runs } from "./schema.js";

const { position, unsettled, key, sortTime, job, folded, ...columns } = getTableColumns(runs);

/** The columns that make up a `Run`. */
export const runColumns = columns;
export const isUnsettled = sql`${unsettled}`;
export const isThisRun = eq(runs.id, value("id"));

const selectRun = statement(() => orm.select(runColumns).from(runs).where(isThisRun));

export async function readRun(session: Session, id: string): Promise<Run | null> {
  return (await selectRun(session, bind({ id })))[0] ?? null;
}

export async function readRuns(session: Session, ids: readonly string[]): Promise<Run[]> {
  if (ids.length === 1) return selectRun(session, { id: ids[0] });
  // A plan that was kept from when the table was small would read all of it.
  const query = orm
    .select(runColumns)
    .from(runs)
    .where(sql`${runs.id} = any(${value("ids")})`);
  return runOnce(session, query, { values: { ids } });
}

const selectResult = statement(() =>
  orm
    .select({ ...runColumns, text: results.text, truncated: results.truncated })
    .from(runs)
    .leftJoin(results, eq(results.runId, runs.id))
    .where(isThisRun),
);

export async function readResult(session: Session, id: string): Promise<StoredResult | null> {
  const [row = null] = await selectResult(session, bind({ id }));
  return row?.text ? { text: row.text, truncated: row.truncated === true } : resultInSummary(row);
}

const selectDocument = statement(() =>
  orm
    .select({ value: documents.value })
    .from(documents)
    .where(and(eq(documents.runId, value("id")), eq(documents.name, value("name")))),
);

export async function readDocument(session: Session, id: string, name: string): Promise<unknown> {
  return (await selectDocument(session, bind({ id, name })))[0]?.value ?? null;
}

const selectEffects = statement(() =>
  orm
    .select()
    .from(effects)
    .where(eq(effects.runId, value("id")))
    .orderBy(effects.id),
);

export function readEffects(session: Session, id: string): Promise<PendingEffect[]> {
  return selectEffects(session, bind({ id }));
}

const selectOwners = statement(() =>
  orm
    .select({ owner: runs.owner })
    .from(runs)
    .where(and(isUnsettled, sql`${runs.owner} is distinct from ${value("except")}`))
    .groupBy(runs.owner)
    .orderBy(sql`${runs.owner} collate "C"`),
);

export async function readBusyOwners(session: Session, except: string | undefined): Promise<string[]> {
  return (await selectOwners(session, bind({ except }))).map(({ owner }) => owner);
}

const selectUnsettled = statement(() =>
  orm
    .select(runColumns)
    .from(runs)
    .where(
      and(
        isUnsettled,
        eq(runs.owner, value("owner")),
        sql`${runs.conversation} = coalesce(${value("conversation")}, ${runs.conversation})`,
      ),
    )
    .orderBy(sortTime, position),
);

export function readUnsettled(session: Session, owner: string, conversation?: string): Promise<Run[]> {
  return selectUnsettled(session, bind({ owner, conversation }));
}

const selectPinned = statement(() =>
  orm
    .select(runColumns)
    .from(runs)
    .where(sql`${runs.id} in (select run_id from ${pins} where name = coalesce(${value("name")}, name))`)
    .orderBy(position),
);

export function readPinned(session: Session, name: string | undefined): Promise<Run[]> {
  return selectPinned(session, bind({ name }));
}
