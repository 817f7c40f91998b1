import { and, count, eq, exists, gt, inArray, max, or, type SQL, sql } from "drizzle-orm";
import { wholeNumber } from "./ledger-error.js";
import { rowLimit } from "./reads.js";
import type { Run } from "./run.js";
import { documents, runs, steps } from "./schema.js";
import { bind, limitPlaceholder, type Session, statement } from "./session.js";
import { addCharge } from "./spending.js";
import type { Charge, NewStep, StoredStep } from "./step.js";

const value = sql.placeholder;
const isOfRun = eq(steps.runId, value("id"));
const isTranscript = sql`${documents.name} glob 'transcript*'`;

const lastNumber = statement((orm) =>
  orm
    .select({ number: max(steps.number) })
    .from(steps)
    .where(isOfRun),
);
const insertStep = statement((orm) =>
  orm
    .insert(steps)
    .values({
      runId: value("id"),
      number: sql`(select coalesce(max(${steps.number}), 0) + 1 from ${steps} where ${isOfRun})`,
      key: value("key"),
      value: value("value"),
    })
    .onConflictDoNothing({ target: [steps.runId, steps.key] }),
);
const selectSteps = statement((orm) =>
  orm
    .select({ number: steps.number, value: steps.value })
    .from(steps)
    .where(and(isOfRun, gt(steps.number, value("after"))))
    .orderBy(steps.number)
    .limit(limitPlaceholder("limit")),
);

/** Gives the charges of those that were new. */
export function addSteps(session: Session, { id, teammate }: Run, added: readonly NewStep[] = []): Charge[] {
  return added.flatMap(({ key, value, charge }) => {
    const isNew = insertStep(session).run({ ...bind({ id, key }), value }).changes > 0;
    if (!isNew || !charge) return [];
    addCharge(session, teammate, charge);
    return charge;
  });
}

export function readSteps(
  session: Session,
  id: string,
  { after = 0, limit }: { after?: number; limit?: number },
): StoredStep[] {
  return selectSteps(session).all(bind({ id, after: wholeNumber("after", after), limit: rowLimit(limit) }));
}

export function countSteps(session: Session, id: string): number {
  return lastNumber(session).get(bind({ id }))?.number ?? 0;
}

/** Deletes the steps and transcripts of the runs that match, and gives how many of them had any. */
export function deleteSteps({ orm }: Session, where: SQL, dryRun: boolean): number {
  const hasAny = or(
    exists(orm.select().from(steps).where(eq(steps.runId, runs.id))),
    exists(
      orm
        .select()
        .from(documents)
        .where(and(eq(documents.runId, runs.id), isTranscript)),
    ),
  );
  const found = orm.select({ runs: count() }).from(runs).where(and(where, hasAny)).get()?.runs ?? 0;
  if (dryRun) return found;
  const ids = orm.select({ id: runs.id }).from(runs).where(where);
  orm.delete(steps).where(inArray(steps.runId, ids)).run();
  orm
    .delete(documents)
    .where(and(inArray(documents.runId, ids), isTranscript))
    .run();
  return found;
}
