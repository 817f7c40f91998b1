import type { Ledger } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import type { Clock } from "../clock.js";
import { type Config, withDefaults } from "../config.js";
import { Refusal } from "../errors.js";
import { dayOf, PERIODS, periodAt } from "./periods.js";
import type { Budget, BudgetStanding, Spender } from "./types.js";

type Ports = { ledger: Pick<Ledger, "spending" | "costOfJob">; clock: Pick<Clock, "now"> };

/** It passes once the period ends or the settings are changed, and the work can then go on. */
export class BudgetRefusal extends Refusal {}

/** The budgets of the team and of these teammates, for periods and for cards. */
function budgetsOf(config: Config, teammates: readonly Teammate[]): Budget[] {
  const owners = [{ name: null, budget: withDefaults(config).settings.budget }, ...teammates];
  return owners.flatMap(({ name, budget }) =>
    ([...PERIODS, "card"] as const).flatMap((period) => {
      const usd = (budget as Teammate["budget"])?.[period];
      return usd === undefined ? [] : { teammate: name, period, usd };
    }),
  );
}

/** A review is also held to the card budget of the teammate whose work it judges. */
export function budgetsOver(config: Config, { teammate, worker }: Spender): Budget[] {
  const named = config.roster.teammates.filter(({ name }) => name === teammate || name === worker);
  return budgetsOf(config, named).filter(
    (budget) => budget.period === "card" || (budget.teammate ?? teammate) === teammate,
  );
}

export function standingsOf(
  ports: Ports,
  budgets: readonly Budget[],
  job?: string,
): Promise<BudgetStanding[]> {
  return Promise.all(budgets.map((budget) => standingOf(ports, budget, job)));
}

/** Where the budgets of the team and all its teammates stand, for the periods that are under way. */
export function periodBudgets(ports: Ports, config: Config | undefined): Promise<BudgetStanding[]> {
  const budgets = config ? budgetsOf(config, config.roster.teammates) : [];
  return standingsOf(
    ports,
    budgets.filter(({ period }) => period !== "card"),
  );
}

async function standingOf({ ledger, clock }: Ports, budget: Budget, job?: string): Promise<BudgetStanding> {
  if (!ledger.spending || !ledger.costOfJob)
    throw new Refusal("unsupported", "This ledger keeps no spending, which a budget needs.");
  if (budget.period === "card")
    return { ...budget, spent_usd: job ? await ledger.costOfJob(job) : 0, since: null, until: null };
  const period = periodAt(budget.period, clock.now());
  const [spent] = await ledger.spending({ ...period, teammate: budget.teammate ?? undefined });
  return { ...budget, spent_usd: spent?.usd ?? 0, ...period };
}

export function isSpent({ usd, spent_usd }: BudgetStanding): boolean {
  return spent_usd >= usd;
}

/** Why nothing can be started for this spender now: a budget is spent, or cannot be read. */
export async function budgetRefusal(ports: Ports, config: Config, spender: Spender): Promise<Refusal | null> {
  const { moneyProblem } = withDefaults(config);
  if (moneyProblem) return new BudgetRefusal("config_error", moneyProblem);
  const why = whySpent(await standingsOf(ports, budgetsOver(config, spender), spender.job));
  return why ? new BudgetRefusal("over_budget", why) : null;
}

export async function requireBudget(ports: Ports, config: Config, spender: Spender): Promise<void> {
  const refusal = await budgetRefusal(ports, config, spender);
  if (refusal) throw refusal;
}

/** Names the spent budget that lasts longest. It gives no running figure, so that it stays the same while it holds. */
export function whySpent(standings: readonly BudgetStanding[]): string | null {
  const end = ({ until }: BudgetStanding): number => until ?? Number.MAX_VALUE;
  const [spent] = standings.filter(isSpent).sort((a, b) => end(b) - end(a));
  return spent ? `${nameOf(spent)} is spent. ${adviceOn(spent)}` : null;
}

export function nameOf({ teammate, period, usd }: Budget): string {
  return `${teammate ? `The budget of ${teammate}` : "The team's budget"} (${dollars(usd)} a ${period})`;
}

export function adviceOn({ teammate, period, until }: BudgetStanding): string {
  const setting = teammate ? `budget.${period} of ${teammate}` : `budget.${period}`;
  if (until === null) return `To go on, raise ${setting}.`;
  return `It starts again on ${dayOf(until)}. To go on sooner, raise ${setting}.`;
}

export function dollars(usd: number): string {
  const digits = usd >= 1 ? { maximumFractionDigits: 2 } : { maximumSignificantDigits: 3 };
  return `$${usd.toLocaleString("en-US", digits)}`.replace(/\.\d$/, "$&0");
}
