import { setImmediate as breathe } from "node:timers/promises";
import type { Run, RunFilter } from "@hermes-teammates/ledger";
import type { SpendRow } from "@hermes-teammates/team";
import type { Context } from "./context.js";
import { dateTime } from "./format.js";
import type { Workspace } from "./workspace.js";

export const GROUPS = ["teammate", "model", "routine", "day"] as const;
export type Group = (typeof GROUPS)[number];
export type Sums = Omit<SpendRow, Group>;

const PAGE_RUNS = 500;

export const NOTHING: Sums = {
  calls: 0,
  cost_usd: null,
  unpriced_calls: 0,
  estimated_calls: 0,
  tokens_input: 0,
  tokens_output: 0,
  tokens_cache_read: 0,
  tokens_cache_write: 0,
  tokens_reasoning: 0,
};

/** What was spent, for each of a group and for each model. */
export interface Spent {
  groups: Map<string | null, Sums>;
  models: Map<string | null, Sums>;
}

/** Spending outlives its runs, and so cannot be told apart by their status, text or conversation. */
function needsRuns({ statuses, search, conversation }: RunFilter): boolean {
  return statuses !== undefined || conversation !== undefined || Boolean(search?.trim());
}

export async function readSpent(
  workspace: Workspace,
  context: Context,
  filter: RunFilter,
  by: Group,
): Promise<Spent> {
  const { teammate, since, until } = filter;
  const parts = needsRuns(filter)
    ? partsOfRuns(workspace, context, filter, by)
    : await workspace.panel.spending({ teammate, since, until, by: [by, "model"] });
  const spent: Spent = { groups: new Map(), models: new Map() };
  for await (const part of parts) {
    spent.groups.set(part[by], add(spent.groups.get(part[by]), part));
    spent.models.set(part.model, add(spent.models.get(part.model), part));
  }
  return spent;
}

function add(sums: Sums = NOTHING, more: Sums): Sums {
  const added = (Object.keys(NOTHING) as (keyof Sums)[]).map((name) => [
    name,
    (sums[name] ?? more[name]) === null
      ? null
      : Number(((sums[name] ?? 0) + (more[name] ?? 0)).toPrecision(15)),
  ]);
  return Object.fromEntries(added);
}

async function* partsOfRuns(
  { ledger }: Workspace,
  { signal, mask }: Context,
  filter: RunFilter,
  by: Group,
): AsyncGenerator<SpendRow> {
  let page: Run[] = [];
  do {
    page = await ledger.list({ ...filter, after: page.at(-1), limit: PAGE_RUNS });
    for (const run of page) {
      const sums = sumsOf(run);
      if (!sums) continue;
      const launch = by === "routine" ? await ledger.document(run.id, "launch") : null;
      const routine = (launch as { account?: { routine?: string } } | null)?.account?.routine ?? null;
      const { teammate, model, createdAt } = run;
      yield {
        ...sums,
        ...(await mask())({ teammate, model, routine }),
        day: dateTime(createdAt).slice(0, 10),
      };
    }
    // SQLite is synchronous, so an interrupt could not otherwise get in.
    await breathe();
  } while (page.length === PAGE_RUNS && !signal.aborted);
}

/** Null for a run that made no call. A run has no cost if any of its calls has none, so all count as unpriced. */
function sumsOf({ receipt }: Run): Sums | null {
  const tokens = {
    tokens_input: receipt.tokensInput ?? 0,
    tokens_output: receipt.tokensOutput ?? 0,
    tokens_cache_read: receipt.tokensCacheRead ?? 0,
    tokens_cache_write: receipt.tokensCacheWrite ?? 0,
    tokens_reasoning: receipt.tokensReasoning ?? 0,
  };
  const { apiCalls, costUsd = null, estimatedCalls } = receipt;
  if (!apiCalls && !costUsd && !Object.values(tokens).some(Boolean)) return null;
  const calls = apiCalls || 1;
  return {
    calls,
    cost_usd: costUsd,
    unpriced_calls: costUsd === null ? calls : 0,
    estimated_calls: costUsd === null ? 0 : (estimatedCalls ?? 0),
    ...tokens,
  };
}
