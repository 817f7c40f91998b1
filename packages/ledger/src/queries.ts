import { and, asc, count, desc, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { RunFilter, RunQuery, TeammateStats } from "./ledger.js";
import { isUnsettled, rowLimit, runColumns, wholeNumber } from "./reads.js";
import type { Receipt, Run } from "./run.js";
import { runs } from "./schema.js";
import { bind, type Session } from "./session.js";
import { isLive } from "./status.js";

/** The filters that compare one column, the most selective first. */
const KEYS = ["requestId", "previousRunId", "cardId", "conversation", "owner", "teammate", "kind"] as const;

/** All that decides a filter's SQL. Filters of one shape share a prepared statement. */
interface Shape {
  keys: (typeof KEYS)[number][];
  statuses: boolean;
  liveOnly: boolean;
  questionsOnly: boolean;
  since: boolean;
  until: boolean;
  withoutSequel: boolean;
  search: boolean;
}

export function listRuns(session: Session, query: RunQuery): Run[] {
  const { order, after } = query;
  const direction = order === "oldest" ? asc : desc;
  return prepare(session, `list ${order} ${Boolean(after)}`, query, (where, shape) =>
    session.orm
      .select(runColumns)
      .from(runs)
      .where(and(where, after && isAfterCursor(order === "oldest")))
      .orderBy(direction(timeColumn(shape)), direction(runs.position))
      .limit(sql.placeholder("limit"))
      .offset(sql.placeholder("offset"))
      .prepare(),
  ).all({
    ...valuesOf(query),
    ...bind({ afterId: after?.id, afterTime: after?.createdAt }),
    limit: rowLimit(query.limit),
    offset: wholeNumber("offset", query.offset ?? 0),
  });
}

export function countRuns(session: Session, filter: RunFilter): number {
  const row = prepare(session, "count", filter, (where) =>
    session.orm.select({ runs: count() }).from(runs).where(where).prepare(),
  ).get(valuesOf(filter));
  return row?.runs ?? 0;
}

export function teammateStats(session: Session, filter: RunFilter): TeammateStats[] {
  return prepare(session, "stats", filter, (where) =>
    session.orm
      .select({
        teammate: runs.teammate,
        runs: count(),
        succeeded: sql<number>`sum(${runs.status} = 'succeeded')`,
        failed: sql<number>`sum(${runs.status} in ('failed', 'interrupted', 'unknown'))`,
        cancelled: sql<number>`sum(${runs.status} = 'cancelled')`,
        medianDurationSeconds: sql<number | null>`median(${runs.receipt} ->> 'durationSeconds')`,
        lastRunAt: sql<number>`max(${runs.createdAt})`,
        tokensInput: receiptSum("tokensInput"),
        tokensOutput: receiptSum("tokensOutput"),
      })
      .from(runs)
      .where(where)
      .groupBy(runs.teammate)
      .orderBy(runs.teammate)
      .prepare(),
  ).all(valuesOf(filter));
}

/** In floating point, since SQLite fails a sum of integers that overflows. */
function receiptSum(figure: keyof Receipt): SQL<number | null> {
  return sql`sum(cast(${runs.receipt} ->> ${figure} as real))`;
}

/** If the run has been deleted, those created at the same instant are given again rather than skipped. */
function isAfterCursor(oldestFirst: boolean): SQL {
  const [beyond, edge] = oldestFirst ? [sql`>`, 0] : [sql`<`, Number.MAX_SAFE_INTEGER];
  const position = sql`(select position from ${runs} where id = ${sql.placeholder("afterId")})`;
  const cursor = sql`(${sql.placeholder("afterTime")}, coalesce(${position}, ${edge}))`;
  return sql`(${runs.createdAt}, ${runs.position}) ${beyond} ${cursor}`;
}

function prepare<Prepared>(
  session: Session,
  name: string,
  filter: RunFilter,
  build: (where: SQL | undefined, shape: Shape) => Prepared,
): Prepared {
  const shape = shapeOf(filter);
  if (shape.search)
    session.once(contains, () => session.client.function("contains", { varargs: true }, contains));
  return session.once(name + JSON.stringify(shape), () => build(conditionOf(shape), shape));
}

function shapeOf(filter: RunFilter): Shape {
  return {
    keys: KEYS.filter((key) => filter[key] !== undefined),
    statuses: filter.statuses !== undefined,
    liveOnly: filter.statuses?.every(isLive) ?? false,
    questionsOnly: filter.statuses?.every((status) => status === "needs_input") ?? false,
    since: filter.since !== undefined,
    until: filter.until !== undefined,
    withoutSequel: filter.withoutSequel === true,
    search: filter.search !== undefined,
  };
}

function valuesOf(filter: RunFilter): Record<string, unknown> {
  return bind({ ...filter, statuses: JSON.stringify(filter.statuses), search: fold(filter.search ?? "") });
}

/** Only the first key may use an index: without statistics, SQLite cannot tell which is the better one. */
function conditionOf(shape: Shape): SQL | undefined {
  const value = sql.placeholder;
  return and(
    ...shape.keys.map((key, rank) => sql`${rank === 0 ? runs[key] : unindexed(runs[key])} = ${value(key)}`),
    isUnsettled.if(shape.liveOnly),
    sql`${runs.status} = 'needs_input'`.if(shape.questionsOnly),
    sql`${runs.status} in (select value from json_each(${value("statuses")}))`.if(shape.statuses),
    sql`${timeColumn(shape)} >= ${value("since")}`.if(shape.since),
    sql`${timeColumn(shape)} < ${value("until")}`.if(shape.until),
    sql`not exists (select 1 from ${runs} as sequel
      where sequel.previous_run_id = ${runs.id} and sequel.status != 'cancelled')`.if(shape.withoutSequel),
    sql`contains(${value("search")}, ${runs.goal}, ${runs.summary}, ${runs.error})`.if(shape.search),
  );
}

/** Sorting the few live runs beats walking all runs in order of time. */
function timeColumn(shape: Shape): SQLWrapper {
  return shape.liveOnly ? unindexed(runs.createdAt) : runs.createdAt;
}

function unindexed(column: SQLWrapper): SQL {
  return sql`+${column}`;
}

/** SQLite's own `like` and `lower` fold ASCII only. */
function contains(foldedSearch: unknown, ...texts: unknown[]): number {
  return Number(texts.some((text) => typeof text === "string" && fold(text).includes(String(foldedSearch))));
}

/** Down, then up: that unites ẞ, ß and ss, both small sigmas, and ligatures with their letters. */
function fold(text: string): string {
  return text.toLowerCase().toUpperCase();
}
