import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { isUnindexed } from "./reads.js";
import { results, runs } from "./schema.js";

/**
 * The trigrams of each indexed run. A row's id is the hour of the run's `sortTime` and then its position, so
 * that matches come in order of time, to the hour, and a search can stop once it has a page.
 * Drizzle cannot declare an FTS5 table, so a migration of its own makes this one.
 */
export const searchIndex = sqliteTable("search_index", { rowid: integer("rowid"), text: text("text") });

const POSITION_BITS = sql.raw("32");
const MAX_POSITION = sql.raw(String(2 ** 32 - 1));
const MAX_HOUR = sql.raw(String(2 ** 31 - 1));

function firstIdInHourOf(time: SQLWrapper): SQL {
  return sql`(max(0, min(cast(${time} / 3600 as integer), ${MAX_HOUR})) << ${POSITION_BITS})`;
}

/** A run's id in the index. */
export const indexId = sql<number>`${firstIdInHourOf(runs.sortTime)} + ${runs.position}`;

export const indexedPosition = sql`(${searchIndex.rowid} & ${MAX_POSITION})`;

/** Rows of the index that answer `indexQuery`, in the hours of the sort times `from` to `to`. */
export const isHit = sql`${searchIndex} match ${sql.placeholder("indexQuery")} and ${searchIndex.rowid}
  between ${firstIdInHourOf(sql.placeholder("from"))}
  and ${firstIdInHourOf(sql.placeholder("to"))} + ${MAX_POSITION}`;

/** Of a row of `runs`. Null if its summary is the whole result. */
export const wholeResult = sql`(select ${results.text} from ${results} where ${results.runId} = ${runs.id})`;

/** Most runs have no row in `results`, and then cost no call to `contains`. */
export const isInWholeResult = sql`exists (select 1 from ${results}
  where ${results.runId} = ${runs.id} and contains(${sql.placeholder("search")}, ${results.text}))`;

/** The search is the run's id, or a part of it. */
export function isNamed({ idPart }: { idPart: boolean }): SQL {
  return idPart
    ? sql`instr(lower(${runs.id}), ${sql.placeholder("idPart")})`
    : sql`${runs.id} = ${sql.placeholder("exact")}`;
}

/** Runs that may match: the positions `found` already, the hits, those that the index lacks, and those named. */
export function isCandidate(shape: { idPart: boolean }): SQL {
  return sql`${runs.position} in (
    select value from json_each(${sql.placeholder("found")})
    union all select ${indexedPosition} from ${searchIndex} where ${isHit}
    union all select ${runs.position} from ${runs} where ${isUnindexed}
    union all select ${runs.position} from ${runs} where ${isNamed(shape)})`;
}
