import { and, count, eq, exists, inArray, lt, not, notExists, or, type SQL, sql } from "drizzle-orm";
import { orm, runOnce, type Session } from "../database/session.js";
import { isUnsettled } from "./reads.js";
import { chains, documents, entries, leases, pins, runs, steps } from "./schema.js";

const isTranscript = sql`starts_with(${documents.name}, 'transcript')`;

function endedBefore(before: number): SQL | undefined {
  return and(
    not(isUnsettled),
    notExists(orm.select().from(pins).where(eq(pins.runId, runs.id))),
    notExists(
      orm
        .select()
        .from(entries)
        .where(and(eq(entries.key, runs.id), not(entries.closed))),
    ),
    sql`coalesce(${runs.completedAt}, ${runs.createdAt}) < ${before}`,
  );
}

/** Locks them too, unless it is a dry run, so that none gains a pin or an effect before it is deleted. */
async function countRuns(session: Session, where: SQL | undefined, dryRun: boolean): Promise<number> {
  if (!dryRun)
    await runOnce(
      session,
      sql`select count(*) from (select from ${runs} where ${where} for update) as locked`,
    );
  return (await runOnce(session, orm.select({ runs: count() }).from(runs).where(where)))[0]?.runs ?? 0;
}

export async function pruneRuns(
  session: Session,
  before: number,
  dryRun: boolean,
  now: number,
): Promise<number> {
  const found = await countRuns(session, endedBefore(before), dryRun);
  if (dryRun) return found;
  const isIdle = and(
    notExists(
      orm
        .select()
        .from(runs)
        .where(and(isUnsettled, eq(runs.owner, leases.owner))),
    ),
    notExists(orm.select().from(chains).where(eq(chains.owner, leases.owner))),
  );
  await runOnce(session, orm.delete(runs).where(endedBefore(before)));
  await runOnce(session, orm.delete(leases).where(and(lt(leases.endsAt, Math.min(before, now)), isIdle)));
  await runOnce(
    session,
    orm.delete(entries).where(and(sql`${entries.closed}`, lt(entries.updatedAt, before))),
  );
  return found;
}

export async function pruneSteps(session: Session, before: number, dryRun: boolean): Promise<number> {
  const hasAny = or(
    exists(orm.select().from(steps).where(eq(steps.runId, runs.id))),
    exists(
      orm
        .select()
        .from(documents)
        .where(and(eq(documents.runId, runs.id), isTranscript)),
    ),
  );
  const found = await countRuns(session, and(endedBefore(before), hasAny), dryRun);
  if (dryRun) return found;
  const ids = orm.select({ id: runs.id }).from(runs).where(endedBefore(before));
  await runOnce(session, orm.delete(steps).where(inArray(steps.runId, ids)));
  await runOnce(session, orm.delete(documents).where(and(inArray(documents.runId, ids), isTranscript)));
  return found;
}
