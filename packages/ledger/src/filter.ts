import { and, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { RunFilter } from "./ledger.js";
import { latestSortTime } from "./order.js";
import { isUnsettled } from "./reads.js";
import { runs } from "./schema.js";
import { isInWholeResult, isNamed } from "./search-index.js";
import { indexQuery, termOf } from "./search-text.js";
import { bind, type Session, type Values } from "./session.js";
import { isLive } from "./status.js";

/** The filters that leave few runs, however many the ledger has. The most selective is first. */
const NARROW_KEYS = ["requestId", "previousRunId", "cardId", "conversation"] as const;
/** The filters that compare one column. */
const KEYS = [...NARROW_KEYS, "owner", "teammate", "kind"] as const;

/** All that decides a filter's SQL. Filters of one shape share a prepared statement. */
export interface Shape {
  keys: (typeof KEYS)[number][];
  statuses: boolean;
  liveOnly: boolean;
  questionsOnly: boolean;
  since: boolean;
  until: boolean;
  withoutNextRun: boolean;
  search: boolean;
  idPart: boolean;
  /** Nothing else narrows the search, so it goes through the search index. */
  wideSearch: boolean;
}

export function shapeOf(filter: RunFilter): Shape {
  const liveOnly = filter.statuses?.every(isLive) ?? false;
  const isNarrow = liveOnly || NARROW_KEYS.some((key) => filter[key] !== undefined);
  const term = termOf(filter.search);
  return {
    keys: KEYS.filter((key) => filter[key] !== undefined),
    statuses: filter.statuses !== undefined,
    liveOnly,
    questionsOnly: filter.statuses?.every((status) => status === "needs_input") ?? false,
    since: filter.since !== undefined,
    until: filter.until !== undefined,
    withoutNextRun: (filter.withoutNextRun ?? filter.withoutSequel) === true,
    search: term.exact !== "",
    idPart: term.idPart !== null,
    wideSearch: term.exact !== "" && !isNarrow,
  };
}

/** For the placeholders of `conditionOf` and of the search index's conditions. */
export function valuesOf(session: Session, filter: RunFilter): Values {
  const { folded, exact, idPart } = termOf(filter.search);
  const sortedUntil = filter.until === undefined ? Infinity : latestSortTime(session, filter.until);
  return {
    ...bind(filter),
    sortedUntil,
    statuses: JSON.stringify(filter.statuses),
    search: folded,
    exact,
    idPart,
    indexQuery: indexQuery(folded),
    from: filter.since ?? -Infinity,
    to: sortedUntil,
    found: "[]",
  };
}

/** Only the first key may use an index: without statistics, SQLite cannot tell which is the better one. */
export function conditionOf(shape: Shape): SQL | undefined {
  const value = sql.placeholder;
  return and(
    ...shape.keys.map(
      (key, rank) => sql`${rank === 0 ? runs[key] : withoutIndex(runs[key])} = ${value(key)}`,
    ),
    isUnsettled.if(shape.liveOnly),
    sql`${runs.status} = 'needs_input'`.if(shape.questionsOnly),
    sql`${runs.status} in (select value from json_each(${value("statuses")}))`.if(shape.statuses),
    // The bounds on the sort time only let an index narrow the range.
    sql`${runs.createdAt} >= ${value("since")} and ${timeColumn(shape)} >= ${value("since")}`.if(shape.since),
    sql`${runs.createdAt} < ${value("until")} and ${timeColumn(shape)} <= ${value("sortedUntil")}`.if(
      shape.until,
    ),
    sql`${shape.keys.length > 0 ? withoutIndex(runs.followed) : runs.followed} = 0`.if(shape.withoutNextRun),
    sql`(contains(${value("search")}, ${runs.goal}, ${runs.summary}, ${runs.error})
      or ${isInWholeResult} or ${isNamed(shape)})`.if(shape.search),
  );
}

/** Sorting the few live runs, or the hits of a search, beats walking all runs in order of time. */
export function timeColumn(shape: Shape): SQLWrapper {
  return shape.liveOnly || shape.wideSearch ? withoutIndex(runs.sortTime) : runs.sortTime;
}

function withoutIndex(column: SQLWrapper): SQL {
  return sql`+${column}`;
}
