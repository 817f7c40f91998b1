import { type Dispatch, LedgerError, type Run } from "@hermes-teammates/ledger";
import { placeholders } from "@hermes-teammates/ledger/store";
import { storable } from "@hermes-teammates/text";
import { sql } from "drizzle-orm";
import { lockNames } from "../database/locks.js";
import type { Store } from "../database/open-database.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { capLock, claimRun } from "../ledger/create.js";
import { checkLease } from "../ledger/leases.js";
import { isThisRun } from "../ledger/reads.js";
import { runs } from "../ledger/schema.js";
import { inSession, type Job, runsQueue } from "./jobs.js";

/** How long a run waits whose conversation turned out to be at its cap. */
const FULL_SECONDS = 1;

const { id, owner, conversation, status, job } = runs;
const selectQueued = statement(() =>
  orm
    .select({ id, owner, conversation, status, job })
    .from(runs)
    .where(sql`${id} = any(${value("ids")})`)
    .orderBy(runs.sortTime, runs.position),
);
const updateJob = statement(() =>
  orm
    .update(runs)
    .set(placeholders(runs, { job: true }))
    .where(isThisRun),
);

/** Fetching a job and starting its run are one transaction. This machine's own queue comes first. */
export async function takeRuns(
  session: Session,
  { clock, jobs }: Store,
  machine: string,
  { count, maxRunning, lease }: Parameters<Dispatch["takeRuns"]>[0],
): Promise<Run[]> {
  if (!lease)
    throw new LedgerError("invalid_argument", "Taking runs needs a lease, which names their new owner.");
  const fetched = new Map<string, Job>();
  for (const queue of [runsQueue(machine), runsQueue()]) {
    const options = { batchSize: count - fetched.size, groupConcurrency: maxRunning, ...inSession(session) };
    const found = options.batchSize > 0 ? await jobs.boss.fetch<{ runId: string }>(queue, options) : [];
    for (const { id, data } of found) fetched.set(data.runId, { queue, id });
  }
  if (fetched.size === 0) return [];

  checkLease(session, clock, lease);
  const queued = await selectQueued(session, { ids: [...fetched.keys()] });
  // pg-boss counts one queue at a time, and with no lock, so the claim has the last word on the cap.
  lockNames(
    session,
    queued.map((run) => capLock(run.conversation)),
  );
  const started: Run[] = [];
  for (const waiting of queued) {
    const run = await claimRun(session, waiting.id, { maxRunning, owner: lease.owner }, clock.now());
    if (run) started.push(run);
    else if (waiting.status === "waiting")
      session.send(updateJob, { id: waiting.id, job: await jobs.queueRun(session, waiting, FULL_SECONDS) });
  }
  for (const run of started) fetched.delete(run.id);
  for (const unused of fetched.values()) await jobs.remove(session, unused);
  return started;
}

export async function beat(session: Session, { jobs }: Store, runIds: readonly string[]): Promise<void> {
  const live = (await selectQueued(session, { ids: runIds.map(storable) })).flatMap((run) => run.job ?? []);
  for (const queue of new Set(live.map((one) => one.queue))) {
    const ids = live.filter((one) => one.queue === queue).map((one) => one.id);
    await jobs.boss.touch(queue, ids, inSession(session));
  }
}
