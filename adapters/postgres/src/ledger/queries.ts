import {
  isLive,
  type Receipt,
  type Run,
  type RunFilter,
  type RunQuery,
  type TeammateStats,
} from "@hermes-teammates/ledger";
import { bind, termOf, type Values, wholeNumber } from "@hermes-teammates/ledger/store";
import { and, asc, count, desc, eq, gte, lt, type SQL, sql } from "drizzle-orm";
import {
  orm,
  type Query,
  type RowOf,
  runOnce,
  type Session,
  type Statement,
  statement,
  value,
} from "../database/session.js";
import { isUnsettled, runColumns } from "./reads.js";
import { runs } from "./schema.js";
import { isFound } from "./search.js";

/** The filters that leave few runs, however many the ledger has. */
const NARROW_KEYS = ["requestId", "previousRunId", "cardId", "conversation"] as const;
const KEYS = [...NARROW_KEYS, "owner", "teammate", "kind"] as const;

const isLiveOnly = ({ statuses }: RunFilter): boolean => statuses?.every(isLive) ?? false;

/** Each condition, and whether a filter has it. */
const CONDITIONS: [SQL, (filter: RunFilter) => boolean][] = [
  ...KEYS.map((key): (typeof CONDITIONS)[number] => [
    eq(runs[key], value(key)),
    (filter) => filter[key] !== undefined,
  ]),
  [isUnsettled, isLiveOnly],
  [sql`${runs.status} = any(${value("statuses")})`, ({ statuses }) => statuses !== undefined],
  // No run sorts before it was created, and the sort time has the index.
  [
    sql`${gte(runs.createdAt, value("since"))} and ${gte(runs.sortTime, value("since"))}`,
    ({ since }) => since !== undefined,
  ],
  [lt(runs.createdAt, value("until")), ({ until }) => until !== undefined],
  [
    sql`not exists (select from ${runs} as next where next.previous_run_id = ${runs.id} and next.status <> 'cancelled')`,
    (filter) => (filter.withoutNextRun ?? filter.withoutSequel) === true,
  ],
  [isFound, ({ search }) => termOf(search).exact !== ""],
];

export function listRuns(session: Session, query: RunQuery): Promise<Run[]> {
  const { order, after, limit, offset = 0 } = query;
  const direction = order === "oldest" ? asc : desc;
  const page = { limit: rowLimit(limit), offset: wholeNumber("offset", offset), ...(after && bind(after)) };
  return select(session, `list ${order} ${Boolean(after)}`, query, page, (where) =>
    orm
      .select(runColumns)
      .from(runs)
      .where(and(where, after && isAfterCursor(order)))
      .orderBy(direction(runs.sortTime), direction(runs.position))
      .limit(value("limit"))
      .offset(value("offset")),
  );
}

export async function countRuns(session: Session, filter: RunFilter): Promise<number> {
  const [row] = await select(session, "count", filter, {}, (where) =>
    orm.select({ runs: count() }).from(runs).where(where),
  );
  return row?.runs ?? 0;
}

export function teammateStats(session: Session, filter: RunFilter): Promise<TeammateStats[]> {
  const figure = (name: keyof Receipt): SQL => sql`(figures ->> ${sql.raw(`'${name}'`)})::float8`;
  const sum = (name: keyof Receipt): SQL<number | null> => sql`sum(${figure(name)})`;
  const having = (statuses: string): SQL<number> =>
    sql`count(*) filter (where ${runs.status} in (${sql.raw(statuses)}))`;
  return select(session, "stats", filter, {}, (where) =>
    orm
      .select({
        teammate: runs.teammate,
        runs: count(),
        succeeded: having("'succeeded'"),
        failed: having("'failed', 'interrupted', 'unknown'"),
        cancelled: having("'cancelled'"),
        lastRunAt: sql<number>`max(${runs.createdAt})`,
        tokensInput: sum("tokensInput"),
        tokensOutput: sum("tokensOutput"),
        tokensCacheRead: sum("tokensCacheRead"),
        tokensCacheWrite: sum("tokensCacheWrite"),
        medianDurationSeconds: sql<
          number | null
        >`percentile_cont(0.5) within group (order by ${figure("durationSeconds")})`,
      })
      .from(runs)
      // The offset has each receipt parsed once, and not once for each figure.
      .crossJoinLateral(sql`(select ${runs.receipt}::jsonb as figures offset 0) as parsed`)
      .where(where)
      .groupBy(runs.teammate)
      .orderBy(sql`${runs.teammate} collate "C"`),
  );
}

/** Null sets no limit. */
export function rowLimit(limit: number | undefined): number | null {
  return limit === undefined ? null : wholeNumber("limit", limit);
}

/** If the cursor's run has been deleted, those near it are given again, not skipped. */
function isAfterCursor(order: RunQuery["order"]): SQL {
  const stored = (column: string): SQL =>
    sql`(select ${sql.raw(column)} from ${runs} as last where last.id = ${value("id")})`;
  const place = sql`(${runs.sortTime}, ${runs.position})`;
  if (order === "oldest")
    return sql`${place} > (coalesce(${stored("sort_time")}, ${value("createdAt")}), coalesce(${stored("position")}, 0))`;
  // A run that was created while the clock was behind sorts with the last one before it.
  const latest = sql`(select max(sort_time) from ${runs} as older where older.created_at <= ${value("createdAt")})`;
  return sql`${place} < (coalesce(${stored("sort_time")}, ${latest}), coalesce(${stored("position")}, ${Number.MAX_SAFE_INTEGER}))`;
}

const statements = new Map<string, Statement<unknown>>();

/** A narrow filter has one good plan, which is kept. Any other is planned for its values. */
function select<Result>(
  session: Session,
  name: string,
  filter: RunFilter,
  more: Values,
  build: (where: SQL | undefined) => Query<Result>,
): Promise<RowOf<Result>[]> {
  const applies = CONDITIONS.map(([, has]) => has(filter));
  const query = (): Query<Result> =>
    build(and(...CONDITIONS.map(([condition], index) => condition.if(applies[index]))));
  const values = { ...bind(filter), ...termOf(filter.search), ...more };
  if (!isLiveOnly(filter) && NARROW_KEYS.every((key) => filter[key] === undefined))
    return runOnce(session, query(), { values });
  const key = `${name} ${applies}`;
  const declared = statements.get(key) ?? statement(query);
  statements.set(key, declared);
  return declared(session, values) as Promise<RowOf<Result>[]>;
}
