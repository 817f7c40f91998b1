import { storable } from "@hermes-teammates/text";
import { and, asc, count, desc, eq, type SQL, sql } from "drizzle-orm";
import { conditionOf, type Shape, shapeOf, timeColumn, valuesOf } from "./filter.js";
import type { RunFilter, RunQuery, TeammateStats } from "./ledger.js";
import { wholeNumber } from "./ledger-error.js";
import { durationSeconds } from "./median.js";
import { cursorAt } from "./order.js";
import { rowLimit, runColumns } from "./reads.js";
import type { Run } from "./run.js";
import { runs } from "./schema.js";
import { indexedPosition, isCandidate, isHit, searchIndex } from "./search-index.js";
import { limitPlaceholder, type Orm, type Session, statement, type Values } from "./session.js";
import type { Buildable, RowOf, Statement } from "./sqlite/statement.js";
import { readTotals, totalColumns } from "./totals.js";

export function listRuns(session: Session, query: RunQuery): Run[] {
  const { order, after } = query;
  const direction = order === "oldest" ? asc : desc;
  const [limit, offset] = [rowLimit(query.limit), wholeNumber("offset", query.offset ?? 0)];
  const cursor = after && cursorAt(session, after, order);
  const values = {
    ...valuesOf(session, query),
    ...(cursor && { ...cursor, [order === "oldest" ? "from" : "to"]: cursor.sortTime }),
  };
  const isSearchPage = limit > 0 && shapeOf(query).wideSearch;
  return prepare(session, `list ${order} ${Boolean(after)}`, query, (orm, shape) =>
    orm
      .select(runColumns)
      .from(runs)
      .where(and(matches(shape), isAfterCursor(shape, query)))
      .orderBy(direction(timeColumn(shape)), direction(runs.position))
      .limit(limitPlaceholder("limit"))
      .offset(sql.placeholder("offset")),
  ).all({
    ...values,
    ...(isSearchPage && firstCandidates(session, query, values, offset + limit)),
    limit,
    offset,
  });
}

export function countRuns(session: Session, filter: RunFilter): number {
  const row = prepare(session, "count", filter, (orm, shape) =>
    orm.select({ runs: count() }).from(runs).where(matches(shape)),
  ).get(valuesOf(session, filter));
  return row?.runs ?? 0;
}

/** Whether the conversation can have `more` running runs. */
export function hasRoom(
  session: Session,
  conversation: string,
  maxRunning: number | undefined,
  more = 1,
): boolean {
  return (
    maxRunning === undefined ||
    countRuns(session, { conversation, statuses: ["running"] }) + more <= maxRunning
  );
}

export function teammateStats(session: Session, filter: RunFilter): TeammateStats[] {
  const { teammate, ...others } = filter;
  if (Object.values(others).every((value) => value === undefined)) {
    return readTotals(session).filter((one) => teammate === undefined || one.teammate === storable(teammate));
  }
  return prepare(session, "stats", filter, (orm, shape) =>
    orm
      .select({ ...totalColumns, medianDurationSeconds: sql<number | null>`median(${durationSeconds})` })
      .from(runs)
      .where(matches(shape))
      .groupBy(runs.teammate)
      .orderBy(runs.teammate),
  ).all(valuesOf(session, filter));
}

/**
 * Narrows `isCandidate` to what can be among a search's first `wanted` runs: the first matches in the
 * index's order and, since that is only true to the hour, the other hits in the last one's hour.
 */
function firstCandidates(session: Session, query: RunQuery, values: Values, wanted: number): Values {
  const direction = query.order === "oldest" ? asc : desc;
  const found = prepare(session, `hits ${query.order} ${Boolean(query.after)}`, query, (orm, shape) =>
    orm
      .select({ position: runs.position, sortTime: runs.sortTime })
      .from(searchIndex)
      .crossJoin(runs)
      .where(and(isHit, eq(runs.position, indexedPosition), isAfterCursor(shape, query), conditionOf(shape)))
      .orderBy(direction(searchIndex.rowid))
      .limit(limitPlaceholder("wanted")),
  ).all({ ...values, wanted });
  const last = found[wanted - 1]?.sortTime ?? -Infinity;
  return { found: JSON.stringify(found.map(({ position }) => position)), from: last, to: last };
}

function matches(shape: Shape): SQL | undefined {
  return and(isCandidate(shape).if(shape.wideSearch), conditionOf(shape));
}

function isAfterCursor(shape: Shape, { after, order }: RunQuery): SQL | undefined {
  if (!after) return undefined;
  const beyond = order === "oldest" ? sql`>` : sql`<`;
  const cursor = sql`(${sql.placeholder("sortTime")}, ${sql.placeholder("position")})`;
  return sql`(${timeColumn(shape)}, ${runs.position}) ${beyond} ${cursor}`;
}

const statements = new Map<string, (session: Session) => Statement<unknown>>();

/** The statement of this name for the filter's shape. */
function prepare<Result>(
  session: Session,
  name: string,
  filter: RunFilter,
  build: (orm: Orm, shape: Shape) => Buildable<Result>,
): Statement<RowOf<Result>> {
  const shape = shapeOf(filter);
  const key = `${name} ${Object.values(shape)}`;
  const declared = statements.get(key) ?? statement((orm) => build(orm, shape));
  statements.set(key, declared);
  return declared(session) as Statement<RowOf<Result>>;
}
