import { and, eq, getTableColumns, gte, lt, type SQL, sql } from "drizzle-orm";
import { chargeInReceipt, forEach, GROUPS, quarterOf, SUMS, spendingOf } from "./charges.js";
import { USD_DIGITS } from "./receipt.js";
import type { Run } from "./run.js";
import { jobCosts, spending } from "./schema.js";
import { bind, type Session, statement } from "./session.js";
import type { Charge, Spending, SpendingQuery } from "./step.js";

const value = sql.placeholder;
const columns = getTableColumns(spending);

const upsertSpending = statement((orm) =>
  orm
    .insert(spending)
    .values(forEach([...GROUPS, ...SUMS], (name) => value(name)))
    .onConflictDoUpdate({
      target: GROUPS.map((name) => columns[name]),
      set: forEach(SUMS, (name) => sql`${columns[name]} + excluded.${sql.identifier(columns[name].name)}`),
    }),
);
const upsertJob = statement((orm) =>
  orm
    .insert(jobCosts)
    .values({ job: value("job"), usd: value("usd") })
    .onConflictDoUpdate({ target: jobCosts.job, set: { usd: sql`${jobCosts.usd} + excluded.usd` } }),
);
const selectJob = statement((orm) =>
  orm
    .select({ usd: sql<number>`round(${jobCosts.usd}, ${USD_DIGITS})` })
    .from(jobCosts)
    .where(eq(jobCosts.job, value("job"))),
);

export function addCharge(session: Session, teammate: string, charge: Charge): void {
  const row = spendingOf(teammate, charge);
  upsertSpending(session).run(row);
  if (charge.job && row.usd) upsertJob(session).run(bind({ job: charge.job, usd: row.usd }));
}

export function chargeReceipt(session: Session, run: Run): void {
  const charge = chargeInReceipt(run);
  if (charge) addCharge(session, run.teammate, charge);
}

export function readCostOfJob(session: Session, job: string): number {
  return selectJob(session).get(bind({ job }))?.usd ?? 0;
}

const statements = new Map<string, ReturnType<typeof selectSpending>>();

export function readSpending(session: Session, query: SpendingQuery): Spending[] {
  const { since = -Infinity, until = Infinity, teammate = null } = query;
  const by = GROUPS.filter((name) => query.by?.includes(name));
  const select = statements.get(by.join()) ?? selectSpending(by);
  statements.set(by.join(), select);
  return select(session).all(bind({ since: quarterOf(since), until, teammate }));
}

function selectSpending(by: (typeof GROUPS)[number][]): (session: Session) => {
  all(values: Record<string, unknown>): Spending[];
} {
  const group = (name: (typeof GROUPS)[number]): SQL<never> =>
    by.includes(name) ? sql`nullif(${columns[name]}, '')` : sql`null`;
  const groups = by.map((name) => columns[name]);
  return statement((orm) =>
    orm
      .select({
        ...forEach(GROUPS, group),
        ...forEach(SUMS, (name) => sql<number>`round(sum(${columns[name]}), ${USD_DIGITS})`),
      })
      .from(spending)
      .where(
        and(
          gte(spending.quarter, value("since")),
          lt(spending.quarter, value("until")),
          sql`${spending.teammate} = coalesce(${value("teammate")}, ${spending.teammate})`,
        ),
      )
      .groupBy(...groups)
      .having(sql`count(*) > 0`)
      .orderBy(...groups),
  );
}
