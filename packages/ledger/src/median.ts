import { and, asc, count, desc, eq, type SQL, sql } from "drizzle-orm";
import { isInBatch, isUnindexed } from "./reads.js";
import { durations, medians, runs } from "./schema.js";
import { excluded, limitPlaceholder, type Orm, type Session, statement, type Values } from "./session.js";
import type { Buildable } from "./sqlite/statement.js";

// A few more durations move a median by only a few places. So it is found, exactly, among the neighbours
// of the stored middle, however many durations there are. A query for it would walk half of them.

type Duration = typeof durations.$inferSelect;

export const durationSeconds = sql<number>`${runs.receipt} ->> 'durationSeconds'`;

const teammate = sql.placeholder("teammate");
const seconds = sql.placeholder("seconds");
const position = sql.placeholder("position");

function durationsOf(orm: Orm, where: SQL): Buildable<Duration[]> {
  return orm
    .select({ teammate: runs.teammate, seconds: durationSeconds.as("seconds"), position: runs.position })
    .from(runs)
    .where(and(where, sql`${durationSeconds} is not null`));
}

const selectUnindexed = statement((orm) => durationsOf(orm, isUnindexed));

/** The median duration of each teammate's runs, indexed or not. */
export function readMedians(session: Session): (teammate: string) => number | null {
  const unindexed = selectUnindexed(session).all();
  return (name) => {
    const { lower, upper } = middleWith(session, name, unindexed);
    return lower && upper ? (lower.seconds + upper.seconds) / 2 : null;
  };
}

const selectBatch = statement((orm) => durationsOf(orm, isInBatch));
const insertBatch = statement((orm) => orm.insert(durations).select(durationsOf(orm, isInBatch).getSQL()));

export function addDurations(session: Session, batch: Values): void {
  const added = selectBatch(session).all(batch);
  for (const name of new Set(added.map((duration) => duration.teammate))) {
    const { upper, size } = middleWith(session, name, added);
    saveMedian(session).run({ ...upper, size });
  }
  insertBatch(session).run(batch);
}

/** After runs were deleted. */
export function recountDurations(session: Session): void {
  const { orm } = session;
  orm
    .delete(durations)
    .where(sql`not exists (select 1 from ${runs} where ${runs.position} = ${durations.position})`)
    .run();
  orm.delete(medians).run();
  const sizes = orm.select({ name: durations.teammate, size: count() }).from(durations);
  for (const { name, size } of sizes.groupBy(durations.teammate).all()) {
    const inOrder = orm
      .select()
      .from(durations)
      .where(eq(durations.teammate, name))
      .orderBy(durations.seconds, durations.position);
    saveMedian(session).run({ ...inOrder.limit(1).offset(half(size)).get(), size });
  }
}

const selectMedian = statement((orm) => orm.select().from(medians).where(eq(medians.teammate, teammate)));

const saveMedian = statement((orm) =>
  orm
    .insert(medians)
    .values({ teammate, seconds, position, size: sql.placeholder("size") })
    .onConflictDoUpdate({ target: medians.teammate, set: excluded(medians) }),
);

const selectBefore = neighbours(sql`<`, desc);
const selectFrom = neighbours(sql`>=`, asc);

function neighbours(
  side: SQL,
  outwards: typeof asc,
): (session: Session) => { all(values: Values): Duration[] } {
  const isOnSide = sql`(${durations.seconds}, ${durations.position}) ${side} (${seconds}, ${position})`;
  return statement((orm) =>
    orm
      .select()
      .from(durations)
      .where(and(eq(durations.teammate, teammate), isOnSide))
      .orderBy(outwards(durations.seconds), outwards(durations.position))
      .limit(limitPlaceholder("reach")),
  );
}

/** The middle two of a teammate's stored durations and its `others`. Of an odd number, they are the same. */
function middleWith(
  session: Session,
  name: string,
  others: Duration[],
): { lower?: Duration; upper?: Duration; size: number } {
  const added = others.filter((duration) => duration.teammate === name);
  const middle = selectMedian(session).get({ teammate: name });
  const around = { ...middle, reach: added.length + 1 };
  const before = middle ? selectBefore(session).all(around) : [];
  const from = middle ? selectFrom(session).all(around) : [];
  const near = [...before, ...from, ...added].sort(
    (a, b) => a.seconds - b.seconds || a.position - b.position,
  );
  const stored = middle?.size ?? 0;
  const skipped = half(stored) - before.length;
  const size = stored + added.length;
  return { lower: near[half(size - 1) - skipped], upper: near[half(size) - skipped], size };
}

function half(size: number): number {
  return Math.floor(size / 2);
}
