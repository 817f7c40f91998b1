import type { Charge, NewStep, StoredStep } from "@hermes-teammates/ledger";
import { bind, wholeNumber } from "@hermes-teammates/ledger/store";
import { and, eq, gt, max, sql } from "drizzle-orm";
import { orm, type Session, statement, value } from "../database/session.js";
import { rowLimit } from "./queries.js";
import { steps } from "./schema.js";

const isOfRun = eq(steps.runId, value("id"));

const insertStep = statement(() =>
  orm
    .insert(steps)
    .values({
      runId: value("id"),
      number: sql`(select coalesce(max(${steps.number}), 0) + 1 from ${steps} where ${isOfRun})`,
      key: value("key"),
      value: value("value"),
    })
    .onConflictDoNothing({ target: [steps.runId, steps.key] })
    .returning({ number: steps.number }),
);

/** Gives the charges of those that were new. The caller holds the run's lock. */
export async function addSteps(
  session: Session,
  id: string,
  added: readonly NewStep[] = [],
): Promise<Charge[]> {
  const charges = added.map(async ({ key, value, charge }) => {
    const inserted = await insertStep(session, { ...bind({ id, key }), value });
    return charge && inserted.length > 0 ? charge : [];
  });
  return (await Promise.all(charges)).flat();
}

const selectSteps = statement(() =>
  orm
    .select({ number: steps.number, value: steps.value })
    .from(steps)
    .where(and(isOfRun, gt(steps.number, sql`${value("after")}::bigint`)))
    .orderBy(steps.number)
    .limit(value("limit")),
);

export async function readSteps(
  session: Session,
  id: string,
  { after = 0, limit }: { after?: number; limit?: number },
): Promise<StoredStep[]> {
  return selectSteps(session, bind({ id, after: wholeNumber("after", after), limit: rowLimit(limit) }));
}

const selectLast = statement(() =>
  orm
    .select({ number: max(steps.number) })
    .from(steps)
    .where(isOfRun),
);

export async function countSteps(session: Session, id: string): Promise<number> {
  return (await selectLast(session, bind({ id })))[0]?.number ?? 0;
}
