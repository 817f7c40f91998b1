import type { Ending, Lease, Run, RunChange } from "@hermes-teammates/ledger";
import {
  BLANK_DETAILS,
  bind,
  bindRun,
  mergeDetails,
  NO_OUTCOME,
  outcomeOf,
  placeholders,
  receiptAfter,
  requireLive,
  wholeResultOf,
} from "@hermes-teammates/ledger/store";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Store } from "../database/open-database.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { withEvent } from "./events.js";
import { checkLease } from "./leases.js";
import { isThisRun, runColumns } from "./reads.js";
import { documents, effects, pins, results, runs } from "./schema.js";
import { foldedOf } from "./search.js";
import { addCharge } from "./spending.js";
import { addSteps } from "./steps.js";

const runId = value("id");

const lockRun = statement(() =>
  orm
    .select({ ...runColumns, job: runs.job })
    .from(runs)
    .where(isThisRun)
    .for("no key update"),
);

function detailsWith(event: "updated" | "ended"): SQL<Run[]> {
  const update = orm
    .update(runs)
    .set({
      ...placeholders(runs, { ...BLANK_DETAILS, receipt: true, conversation: true }),
      unsettled: sql`${runs.status} in ('waiting', 'running') or exists (select from ${effects} where run_id = ${runId})`,
    })
    .where(isThisRun)
    .returning(runColumns);
  return sql<Run[]>`with ${withEvent(event)} ${update.getSQL()}`;
}

// Two statements, since one that chose by a value would be planned anew each time.
const updateDetails = statement(() => detailsWith("updated"), runColumns);
const updateLastDetails = statement(() => detailsWith("ended"), runColumns);

const deleteEffect = statement(() =>
  orm
    .delete(effects)
    .where(and(eq(effects.id, value("effectId")), eq(effects.runId, runId)))
    .returning({ id: effects.id }),
);
const insertEffect = statement(() => orm.insert(effects).values({ runId, effect: value("effect") }));

export async function updateRun(
  session: Session,
  { clock, jobs }: Store,
  id: string,
  decide: (run: Run) => RunChange | null,
  lease: Lease | undefined,
): Promise<Run | null> {
  const [row] = await lockRun(session, bind({ id }));
  if (!row) return null;
  const { job, ...run } = row;
  const change = decide({ ...run, receipt: { ...run.receipt } });
  if (!change) return run;
  checkLease(session, clock, lease);
  const { completes: effectId, ending, conversation = run.conversation } = change;
  if (effectId !== undefined && (await deleteEffect(session, bind({ id, effectId }))).length === 0)
    return run;
  const at = clock.now();
  if (ending) endRun(session, run, ending, at);
  setDocuments(session, id, change.documents);
  for (const effect of change.effects ?? []) session.send(insertEffect, { ...bind({ id }), effect });
  setPins(session, id, change);
  const [charges] = await Promise.all([
    addSteps(session, id, change.steps),
    ending && job && jobs.remove(session, job),
  ]);
  const written = (ending ? updateLastDetails : updateDetails)(
    session,
    bindRun({
      ...mergeDetails(run, change.details),
      receipt: receiptAfter(run, change, charges),
      id,
      conversation,
      at,
    }),
  );
  // Last, since all of a teammate's runs add to one row, and wait for its lock.
  const charged = async (): Promise<unknown> => {
    for (const charge of charges) addCharge(session, run.teammate, charge);
    return session.commit();
  };
  const [[updated = null]] = await Promise.all([written, charged()]);
  return updated;
}

const updateOutcome = statement(() =>
  orm
    .update(runs)
    .set({ ...placeholders(runs, { ...NO_OUTCOME, folded: true }), job: null })
    .where(isThisRun),
);
const insertResult = statement(() =>
  orm.insert(results).values({ runId, text: value("text"), truncated: value("truncated") }),
);

function endRun(session: Session, run: Run, ending: Ending, now: number): void {
  requireLive(run);
  const outcome = outcomeOf(ending, now);
  const whole = wholeResultOf(ending, outcome);
  session.send(
    updateOutcome,
    bind({ ...outcome, id: run.id, folded: foldedOf({ ...run, ...outcome }, whole?.text) }),
  );
  if (whole) session.send(insertResult, bind({ ...whole, id: run.id }));
}

const upsertDocument = statement(() =>
  orm
    .insert(documents)
    .values({ runId, name: value("name"), value: value("value") })
    .onConflictDoUpdate({ target: [documents.runId, documents.name], set: { value: sql`excluded.value` } }),
);

export function setDocuments(session: Session, id: string, values: Record<string, unknown> = {}): void {
  for (const [name, value] of Object.entries(values))
    if (value !== undefined) session.send(upsertDocument, { ...bind({ id, name }), value });
}

const upsertPin = statement(() =>
  orm
    .insert(pins)
    .values({ name: value("pin"), runId })
    .onConflictDoUpdate({ target: pins.name, set: { runId: sql`excluded.run_id` } }),
);
const deletePins = statement(() => orm.delete(pins).where(eq(pins.runId, runId)));

function setPins(session: Session, id: string, { pin, unpin }: RunChange): void {
  if (pin !== undefined) session.send(upsertPin, bind({ id, pin }));
  if (unpin) session.send(deletePins, bind({ id }));
}
