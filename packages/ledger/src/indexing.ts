import { and, inArray, type SQL, sql } from "drizzle-orm";
import { MAX_SUMMARY_CHARS } from "./ending.js";
import { addDurations, recountDurations } from "./median.js";
import { isInBatch, isUnindexed } from "./reads.js";
import { runs } from "./schema.js";
import { indexId, searchIndex, wholeResult } from "./search-index.js";
import { limitPlaceholder, type Session, statement } from "./session.js";
import { FINAL_STATUSES } from "./status.js";
import { addTotals, recountTotals } from "./totals.js";

// Indexing puts ended runs, which never change, into the search index and the totals. It is done in batches
// as runs are added, so that the write that ends a run, which someone is waiting for, pays nothing for it.
// Searches and stats read the unindexed runs themselves, and so never lag.

const BATCH_RUNS = 32;

const selectBacklog = statement((orm) =>
  orm
    .select({ position: runs.position, chars: runs.summaryChars })
    .from(runs)
    .where(and(isUnindexed, inArray(runs.status, [...FINAL_STATUSES])))
    .limit(limitPlaceholder("size")),
);

const indexBatch = statement((orm) =>
  orm.insert(searchIndex).select(
    // FTS5 starts a new segment whenever an id is lower than the last.
    sql`select ${indexId}, indexed_text(${runs.goal}, ${runs.summary}, ${runs.error}, ${wholeResult})
      from ${runs} where ${isInBatch} order by 1`,
  ),
);

const markBatch = statement((orm) => orm.update(runs).set({ inIndex: true }).where(isInBatch));

/** Indexes one batch of runs, if that many are waiting. Long results make it smaller, since others wait for the lock. */
export function indexBacklog(session: Session, size = BATCH_RUNS): void {
  const backlog = selectBacklog(session).all({ size });
  if (backlog.length < size) return;
  const positions: number[] = [];
  let room = size * MAX_SUMMARY_CHARS;
  for (const { position, chars } of backlog) {
    if (room <= 0) break;
    positions.push(position);
    room -= chars ?? 0;
  }
  const batch = { batch: JSON.stringify(positions) };
  indexBatch(session).run(batch);
  addTotals(session, batch);
  addDurations(session, batch);
  markBatch(session).run(batch);
}

/** Deletes runs along with what was indexed of them, and gives their number. */
export function deleteRuns(session: Session, where: SQL): number {
  const { orm } = session;
  const indexed = orm.select({ id: indexId }).from(runs).where(and(runs.inIndex.getSQL(), where));
  const wereIndexed = orm.delete(searchIndex).where(inArray(searchIndex.rowid, indexed)).run().changes;
  const deleted = orm.delete(runs).where(where).run().changes;
  if (wereIndexed > 0) {
    recountTotals(session);
    recountDurations(session);
  }
  return deleted;
}
