import { count, type SQL, sql } from "drizzle-orm";
import { outcomeOf, wholeResultOf } from "./ending.js";
import { isOpenEntrysKey, pruneEntries } from "./entries.js";
import { deleteRuns, indexBacklog } from "./indexing.js";
import type { Lease } from "./lease.js";
import { pruneLeases, renewLease } from "./leases.js";
import { isPinned, setPins } from "./pins.js";
import { isUnsettled, readRun } from "./reads.js";
import {
  addEffects,
  addEvent,
  addResult,
  addRun,
  removeEffect,
  setConversation,
  setDetails,
  setDocuments,
  setOutcome,
} from "./rows.js";
import type { Ending, Run, RunChange, StoredResult } from "./run.js";
import { mergeDetails, receiptAfter, requireLive, restorable } from "./run-rules.js";
import { runs } from "./schema.js";
import type { Session } from "./session.js";
import { chargeReceipt } from "./spending.js";
import { isLive } from "./status.js";
import { addSteps, deleteSteps } from "./steps.js";

export function updateRun(
  session: Session,
  id: string,
  decide: (run: Run) => RunChange | null,
  lease: Lease | undefined,
  now: number,
): Run | null {
  const run = readRun(session, id);
  if (!run) return null;
  const change = decide({ ...run, receipt: { ...run.receipt } });
  if (!change) return run;
  renewLease(session, lease, now);
  if (change.completes !== undefined && !removeEffect(session, id, change.completes)) return run;
  if (change.ending) endRun(session, run, change.ending, now);
  setDocuments(session, id, change.documents);
  addEffects(session, id, change.effects);
  setPins(session, run.id, change);
  const charges = addSteps(session, run, change.steps);
  const receipt = receiptAfter(run, change, charges);
  const { conversation = run.conversation } = change;
  if (conversation !== run.conversation) setConversation(session, id, conversation);
  addEvent(session, { ...run, conversation }, change.ending ? "ended" : "updated", now);
  return setDetails(session, id, mergeDetails(run, change.details), receipt);
}

/** False if the id is taken. */
export function restoreRun(session: Session, run: Run, now: number, whole?: StoredResult | null): boolean {
  const added = addRun(session, restorable(run));
  if (added) addEvent(session, run, "created", now);
  if (added && whole) addResult(session, run.id, whole);
  if (added && !isLive(run.status)) chargeReceipt(session, run);
  indexBacklog(session);
  return added;
}

function endedBefore(before: number): SQL {
  return sql`not ${isUnsettled} and not ${isPinned} and not ${isOpenEntrysKey} and coalesce(${runs.completedAt}, ${runs.createdAt}) < ${before}`;
}

export function pruneSteps(session: Session, before: number, dryRun: boolean): number {
  return deleteSteps(session, endedBefore(before), dryRun);
}

export function pruneRuns(session: Session, before: number, dryRun: boolean, now: number): number {
  const old = endedBefore(before);
  if (dryRun) return session.orm.select({ runs: count() }).from(runs).where(old).get()?.runs ?? 0;
  pruneLeases(session, Math.min(before, now));
  pruneEntries(session, before);
  return deleteRuns(session, old);
}

function endRun(session: Session, run: Run, ending: Ending, now: number): void {
  requireLive(run);
  const outcome = outcomeOf(ending, now);
  setOutcome(session, run.id, outcome);
  const whole = wholeResultOf(ending, outcome);
  if (whole) addResult(session, run.id, whole);
}
