import { type Lease, queueOwner, type Run } from "@hermes-teammates/ledger";
import { placeholders } from "@hermes-teammates/ledger/store";
import { storable } from "@hermes-teammates/text";
import { type SQL, sql } from "drizzle-orm";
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

const waitsFor = (name: string): SQL<boolean> =>
  sql`exists (select from ${runs} where unsettled and status = 'waiting' and owner = ${value(name)})`;
const selectWaiting = statement(() =>
  orm.select({ own: waitsFor("own"), shared: waitsFor("shared") }).from(sql`(select) as nothing`),
);

/** Those of the machine's queues in which a run waits, its own first. To fetch from an empty one costs far more. */
export async function queuesWithRuns(session: Session, machine: string): Promise<string[]> {
  const [waits] = await selectWaiting(session, { own: queueOwner(machine), shared: queueOwner() });
  return [...(waits?.own ? [runsQueue(machine)] : []), ...(waits?.shared ? [runsQueue()] : [])];
}

/** Fetching a job and starting its run are one transaction. */
export async function takeRuns(
  session: Session,
  { clock, jobs }: Store,
  queues: readonly string[],
  { count, maxRunning, lease }: { count: number; maxRunning: number; lease: Lease },
): Promise<Run[]> {
  const fetched = new Map<string, Job>();
  for (const queue of queues) {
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
  const claimed = await Promise.all(
    queued.map((run) => claimRun(session, run.id, { maxRunning, owner: lease.owner }, clock.now())),
  );
  const started: Run[] = [];
  for (const [index, waiting] of queued.entries()) {
    const run = claimed[index];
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
