import { count, type SQL, sql } from "drizzle-orm";
import type { TeammateStats } from "./ledger.js";
import { readMedians } from "./median.js";
import { isInBatch, isUnindexed } from "./reads.js";
import type { Receipt } from "./run.js";
import { runs, totals } from "./schema.js";
import { excluded, type Orm, type Session, statement, type Values } from "./session.js";
import type { Buildable } from "./sqlite/statement.js";

/** A teammate's stats but for the median, over rows of `runs`. In the order of the columns of `totals`. */
export const totalColumns = {
  teammate: runs.teammate,
  runs: count(),
  succeeded: sql<number>`sum(${runs.status} = 'succeeded')`,
  failed: sql<number>`sum(${runs.status} in ('failed', 'interrupted', 'unknown'))`,
  cancelled: sql<number>`sum(${runs.status} = 'cancelled')`,
  lastRunAt: sql<number>`max(${runs.createdAt})`,
  tokensInput: receiptSum("tokensInput"),
  tokensOutput: receiptSum("tokensOutput"),
  tokensCacheRead: receiptSum("tokensCacheRead"),
  tokensCacheWrite: receiptSum("tokensCacheWrite"),
};

/** In floating point, since SQLite fails a sum of integers that overflows. */
function receiptSum(figure: keyof Receipt): SQL<number | null> {
  return sql`sum(cast(${runs.receipt} ->> ${figure} as real))`;
}

function totalsOf(orm: Orm, where: SQL): SQL {
  return orm.select(totalColumns).from(runs).where(where).groupBy(runs.teammate).getSQL();
}

/** The stored totals, with those of some more runs added. */
function totalsWith(orm: Orm, more: SQL): Buildable<(typeof totals.$inferSelect)[]> {
  return orm
    .select({
      teammate: sql<string>`teammate`,
      runs: sql<number>`sum(runs)`,
      succeeded: sql<number>`sum(succeeded)`,
      failed: sql<number>`sum(failed)`,
      cancelled: sql<number>`sum(cancelled)`,
      lastRunAt: sql<number>`max(last_run_at)`,
      tokensInput: sql<number | null>`sum(tokens_input)`,
      tokensOutput: sql<number | null>`sum(tokens_output)`,
      tokensCacheRead: sql<number | null>`sum(tokens_cache_read)`,
      tokensCacheWrite: sql<number | null>`sum(tokens_cache_write)`,
    })
    .from(sql`(select * from ${totals} union all ${totalsOf(orm, more)})`)
    .groupBy(sql`teammate`)
    .orderBy(sql`teammate`);
}

const selectTotals = statement((orm) => totalsWith(orm, isUnindexed));

/** The stats of all runs, at the cost of reading only those that are not indexed. */
export function readTotals(session: Session): TeammateStats[] {
  const medianOf = readMedians(session);
  return selectTotals(session)
    .all()
    .map((total) => ({ ...total, medianDurationSeconds: medianOf(total.teammate) }));
}

const upsertBatch = statement((orm) =>
  orm
    .insert(totals)
    .select(totalsWith(orm, isInBatch).getSQL())
    .onConflictDoUpdate({ target: totals.teammate, set: excluded(totals) }),
);

export function addTotals(session: Session, batch: Values): void {
  upsertBatch(session).run(batch);
}

/** After runs were deleted. Subtracting them instead would leave the rounding of a huge sum behind. */
export function recountTotals({ orm }: Session): void {
  orm.delete(totals).run();
  orm
    .insert(totals)
    .select(totalsOf(orm, sql`${runs.inIndex}`))
    .run();
}
