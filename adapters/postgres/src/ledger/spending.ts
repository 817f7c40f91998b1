import type { Charge, Spending, SpendingQuery } from "@hermes-teammates/ledger";
import {
  bind,
  forEach,
  GROUPS,
  quarterOf,
  SUMS,
  spendingOf,
  USD_DIGITS,
} from "@hermes-teammates/ledger/store";
import { and, eq, gte, lt, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { orm, type Session, type Statement, statement, value } from "../database/session.js";
import { jobCosts, spending } from "./schema.js";

type Group = (typeof GROUPS)[number];

function rounded(amount: SQLWrapper): SQL<number> {
  return sql`round((${amount})::numeric, ${sql.raw(String(USD_DIGITS))})`;
}

const upsertSpending = statement(() =>
  orm
    .insert(spending)
    .values(forEach([...GROUPS, ...SUMS], (name) => value(name)))
    .onConflictDoUpdate({
      target: GROUPS.map((name) => spending[name]),
      set: forEach(SUMS, (name) => sql`${spending[name]} + ${value(name)}`),
    }),
);
const upsertJob = statement(() =>
  orm
    .insert(jobCosts)
    .values({ job: value("job"), usd: value("usd") })
    .onConflictDoUpdate({ target: jobCosts.job, set: { usd: sql`${jobCosts.usd} + ${value("usd")}` } }),
);

export function addCharge(session: Session, teammate: string, charge: Charge): void {
  const row = spendingOf(teammate, charge);
  if (charge.job && row.usd) session.send(upsertJob, bind({ job: charge.job, usd: row.usd }));
  session.send(upsertSpending, row);
}

const selectJob = statement(() =>
  orm
    .select({ usd: rounded(jobCosts.usd) })
    .from(jobCosts)
    .where(eq(jobCosts.job, value("job"))),
);

export async function readCostOfJob(session: Session, job: string): Promise<number> {
  return (await selectJob(session, bind({ job })))[0]?.usd ?? 0;
}

const statements = new Map<string, Statement<Spending>>();

export function readSpending(session: Session, query: SpendingQuery): Promise<Spending[]> {
  const { since = -Infinity, until = Infinity, teammate } = query;
  const by = GROUPS.filter((name) => query.by?.includes(name));
  const select = statements.get(by.join()) ?? selectSpending(by);
  statements.set(by.join(), select);
  return select(session, bind({ since: quarterOf(since), until, teammate }));
}

function selectSpending(by: Group[]): Statement<Spending> {
  const shown = (name: Group): SQL<never> => {
    if (!by.includes(name)) return sql`null`;
    return name === "quarter" ? sql`${spending.quarter}` : sql`nullif(${spending[name]}, '')`;
  };
  const sorted = (name: Group): SQL =>
    name === "quarter" ? shown(name) : sql`${spending[name]} collate "C"`;
  return statement(() =>
    orm
      .select({ ...forEach(GROUPS, shown), ...forEach(SUMS, (name) => rounded(sql`sum(${spending[name]})`)) })
      .from(spending)
      .where(
        and(
          gte(spending.quarter, value("since")),
          lt(spending.quarter, value("until")),
          sql`${spending.teammate} = coalesce(${value("teammate")}, ${spending.teammate})`,
        ),
      )
      .groupBy(...by.map((name) => spending[name]))
      .having(sql`count(*) > 0`)
      .orderBy(...by.map(sorted)),
  );
}
