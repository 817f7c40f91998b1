import { desc, eq, gt, lte, max, sql } from "drizzle-orm";
import type { RunQuery } from "./ledger.js";
import type { Run } from "./run.js";
import { runs, setbacks } from "./schema.js";
import { bind, type Session, statement } from "./session.js";

// Runs sort by their time, so that a restored one finds its place. One that is created while the clock is
// behind the last run is moved up to that run's time, where its position puts it last.

const time = sql.placeholder("time");

const selectLater = statement((orm) =>
  orm
    .select({ time: runs.sortTime })
    .from(runs)
    .where(gt(runs.sortTime, time))
    .orderBy(desc(runs.sortTime))
    .limit(1),
);

const saveSetback = statement((orm) =>
  orm
    .insert(setbacks)
    .values({ movedTo: sql.placeholder("movedTo"), earliest: time })
    .onConflictDoUpdate({
      target: setbacks.movedTo,
      set: { earliest: sql`min(earliest, excluded.earliest)` },
    }),
);

/** The time to which a run that is created now must be moved to come last, if it must be moved at all. */
export function placeLast(session: Session, now: number): number | undefined {
  const movedTo = selectLater(session).get({ time: now })?.time;
  if (movedTo == null) return undefined;
  saveSetback(session).run({ movedTo, time: now });
  return movedTo;
}

const selectSetback = statement((orm) =>
  orm
    .select({ movedTo: max(setbacks.movedTo) })
    .from(setbacks)
    .where(lte(setbacks.earliest, time)),
);

/** No run that was created at or before `time` sorts later than this, whether or not it is still stored. */
export function latestSortTime(session: Session, time: number): number {
  return Math.max(time, selectSetback(session).get({ time })?.movedTo ?? time);
}

const selectPlace = statement((orm) =>
  orm
    .select({ sortTime: sql<number>`${runs.sortTime}`, position: runs.position })
    .from(runs)
    .where(eq(runs.id, sql.placeholder("id"))),
);

/** Where the next page begins. If the run has been deleted, those near it are given again, not skipped. */
export function cursorAt(
  session: Session,
  { id, createdAt }: Pick<Run, "id" | "createdAt">,
  order: RunQuery["order"],
): { sortTime: number; position: number } {
  const place = selectPlace(session).get(bind({ id }));
  if (place) return place;
  if (order === "oldest") return { sortTime: createdAt, position: 0 };
  return { sortTime: latestSortTime(session, createdAt), position: Number.MAX_SAFE_INTEGER };
}
