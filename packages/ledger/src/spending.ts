import { and, eq, getTableColumns, gte, lt, type SQL, sql } from "drizzle-orm";
import { LedgerError } from "./ledger-error.js";
import { asAmount, asCount, USD_DIGITS } from "./receipt.js";
import type { Run } from "./run.js";
import { jobCosts, spending } from "./schema.js";
import { bind, type Session, statement } from "./session.js";
import type { Charge, Spending, SpendingQuery } from "./step.js";

const QUARTER_SECONDS = 900;
const TOKENS = [
  "tokensInput",
  "tokensOutput",
  "tokensCacheRead",
  "tokensCacheWrite",
  "tokensReasoning",
] as const;
const SUMS = ["calls", "unpricedCalls", "estimatedCalls", "usd", ...TOKENS] as const;
const GROUPS = ["quarter", "teammate", "model", "routine"] as const;

const value = sql.placeholder;
const columns = getTableColumns(spending);

function forEach<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;
}

function quarterOf(time: number): number {
  return Math.floor(time / QUARTER_SECONDS) * QUARTER_SECONDS;
}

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
  const { at, job, model, routine, estimated } = charge;
  if (!Number.isFinite(at))
    throw new LedgerError("invalid_argument", `A charge's time must be a number, not ${at}.`);
  const [calls, usd] = [asCount(charge.calls) ?? 1, asAmount(charge.usd)];
  upsertSpending(session).run({
    ...bind({ quarter: quarterOf(at), teammate, model: model ?? "", routine: routine ?? "" }),
    ...forEach(TOKENS, (name) => asCount(charge[name]) ?? 0),
    calls,
    usd: usd ?? 0,
    unpricedCalls: usd === null ? calls : 0,
    estimatedCalls: estimated && usd !== null ? calls : 0,
  });
  if (job && usd) upsertJob(session).run(bind({ job, usd }));
}

/** For a run that comes with a receipt and no steps. The migration that made `spending` does the same. */
export function chargeReceipt(session: Session, { teammate, model, createdAt, receipt }: Run): void {
  const tokens = forEach(TOKENS, (name) => receipt[name] ?? 0);
  const [usd, estimated] = [receipt.costUsd ?? null, Boolean(receipt.estimatedCalls)];
  if (!receipt.apiCalls && !usd && !Object.values(tokens).some(Boolean)) return;
  addCharge(session, teammate, {
    ...tokens,
    at: createdAt,
    calls: receipt.apiCalls || 1,
    usd,
    estimated,
    model,
  });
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
