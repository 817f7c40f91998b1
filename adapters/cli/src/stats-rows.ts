import type { TeammateStats } from "@hermes-teammates/ledger";
import { sumOf } from "./format.js";
import { type Group, NOTHING, type Spent, type Sums } from "./spending.js";

type TokenName = Extract<keyof Sums, `tokens_${string}`>;

/** Tokens are null if no call counted any. */
type Figures = Omit<Sums, TokenName> & Record<TokenName, number | null>;

/** A row of `stats`, as it is in JSON. Only a teammate's has the record of its runs. */
export interface StatsRow extends Figures, Partial<Record<Group, string | null>> {
  runs?: number;
  succeeded?: number;
  failed?: number;
  cancelled?: number;
  median_duration_seconds?: number | null;
  last_run_at?: number | null;
}

function figuresOf(sums: Sums = NOTHING): Figures {
  const { calls, cost_usd, unpriced_calls, estimated_calls, ...tokens } = sums;
  if (Object.values(tokens).some(Boolean)) return sums;
  return { ...sums, ...Object.fromEntries(Object.keys(tokens).map((name) => [name, null])) };
}

/** In order of name or date. What has none comes last. */
export function groupRows({ groups }: Spent, by: Group): StatsRow[] {
  const names = [...groups.keys()].filter((name) => name !== null).sort();
  return [...names, ...(groups.has(null) ? [null] : [])].map((name) => ({
    [by]: name,
    ...figuresOf(groups.get(name)),
  }));
}

/** A teammate whose runs are all pruned has only its spending. */
export function teammateRows({ groups }: Spent, records: TeammateStats[]): StatsRow[] {
  const names = new Set([...records.map(({ teammate }) => teammate), ...groups.keys()]);
  return [...names].sort().map((name) => {
    const record = records.find(({ teammate }) => teammate === name);
    return {
      teammate: name,
      runs: record?.runs ?? 0,
      succeeded: record?.succeeded ?? 0,
      failed: record?.failed ?? 0,
      cancelled: record?.cancelled ?? 0,
      median_duration_seconds: record?.medianDurationSeconds ?? null,
      ...figuresOf(groups.get(name)),
      ...(record && !groups.has(name) && tokensOf(record)),
      last_run_at: record?.lastRunAt ?? null,
    };
  });
}

/** A program that writes the ledger itself may give receipts and no charges. */
function tokensOf(record: TeammateStats): Partial<Figures> {
  return {
    tokens_input: record.tokensInput,
    tokens_output: record.tokensOutput,
    tokens_cache_read: record.tokensCacheRead ?? null,
    tokens_cache_write: record.tokensCacheWrite ?? null,
  };
}

/** Of all rows. Each figure is the sum of those that are known. */
export function totalRow(rows: StatsRow[], by: Group): StatsRow {
  const summed = [...Object.keys(NOTHING), "runs", "succeeded", "failed", "cancelled"] as (keyof Sums)[];
  const sums = summed.map((name) => [name, sumOf(...rows.map((row) => row[name]))]);
  return { [by]: "TOTAL", ...Object.fromEntries(sums) };
}
