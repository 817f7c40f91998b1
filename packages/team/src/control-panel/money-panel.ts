import type { Spending } from "@hermes-teammates/ledger";
import type { TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { periodBudgets } from "../money/budgets.js";
import { dayOf } from "../money/periods.js";
import type { BudgetStanding } from "../money/types.js";
import { readSteps } from "../steps/read-steps.js";
import type { RunStep } from "../steps/step.js";

const STEPS_AT_ONCE = 200;

export interface SpendQuery {
  /** Spending is kept by the quarter of an hour, so these reach out to the nearest one. */
  since?: number;
  until?: number;
  teammate?: string;
  /** One row for each of these. Default: one row for everything. */
  by?: readonly ("teammate" | "model" | "routine" | "day")[];
}

export interface SpendRow {
  /** As 2026-03-09, by this machine's calendar. Like the next three, it is null unless the query is `by` it. */
  day: string | null;
  teammate: string | null;
  model: string | null;
  routine: string | null;
  calls: number;
  /** Of the calls whose cost is known. Null if none is. */
  cost_usd: number | null;
  /** The calls that `cost_usd` leaves out. */
  unpriced_calls: number;
  /** The calls whose tokens, and so their cost, are a guess. */
  estimated_calls: number;
  tokens_input: number;
  tokens_output: number;
  tokens_cache_read: number;
  tokens_cache_write: number;
  tokens_reasoning: number;
}

/** What runs did, and what that cost. */
export interface MoneyPanel {
  /** A page of a run's steps, oldest first: those whose number is above `after`. Default `limit`: 200. */
  steps(runId: string, page?: { after?: number; limit?: number }): Promise<RunStep[]>;
  /** Pruning does not change it. Each call counts at the time that it ended. */
  spending(query?: SpendQuery): Promise<SpendRow[]>;
  /** The budgets of the team and its teammates, for the periods that are under way. */
  budgets(): Promise<BudgetStanding[]>;
}

type Ports = Pick<Core, "ledger" | "clock">;

export function moneyPanel(
  ports: Ports,
  config: () => Promise<TeamConfig | undefined>,
  read: <Value>(work: () => Promise<Value>) => Promise<Value>,
): MoneyPanel {
  return {
    steps: (runId, { after, limit = STEPS_AT_ONCE } = {}) =>
      read(() => readSteps(ports, runId, { after, limit })),
    spending: (query = {}) => read(() => readSpending(ports, query)),
    budgets: () => read(async () => periodBudgets(ports, await config())),
  };
}

async function readSpending({ ledger }: Ports, { by = [], ...filter }: SpendQuery): Promise<SpendRow[]> {
  const parts = await ledger.spending?.({
    ...filter,
    by: by.map((name) => (name === "day" ? "quarter" : name)),
  });
  const groups = new Map<string, Spending[]>();
  for (const part of parts ?? []) {
    const key = JSON.stringify([
      part.quarter && dayOf(part.quarter),
      part.teammate,
      part.model,
      part.routine,
    ]);
    const group = groups.get(key) ?? [];
    group.push(part);
    groups.set(key, group);
  }
  return [...groups.values()].map(rowOf);
}

function rowOf(parts: Spending[]): SpendRow {
  const [{ quarter, teammate, model, routine }] = parts as [Spending];
  const sum = (name: Exclude<keyof Spending, "quarter" | "teammate" | "model" | "routine">): number =>
    Number(parts.reduce((total, part) => total + part[name], 0).toPrecision(15));
  return {
    day: quarter === null ? null : dayOf(quarter),
    teammate,
    model,
    routine,
    calls: sum("calls"),
    cost_usd: sum("usd") > 0 || sum("unpricedCalls") < sum("calls") ? sum("usd") : null,
    unpriced_calls: sum("unpricedCalls"),
    estimated_calls: sum("estimatedCalls"),
    tokens_input: sum("tokensInput"),
    tokens_output: sum("tokensOutput"),
    tokens_cache_read: sum("tokensCacheRead"),
    tokens_cache_write: sum("tokensCacheWrite"),
    tokens_reasoning: sum("tokensReasoning"),
  };
}
