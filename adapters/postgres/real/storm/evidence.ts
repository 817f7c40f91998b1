import type { Ledger, LedgerEvent, Run } from "@hermes-teammates/ledger";
import { query } from "../../scripts/server.js";
import type { Line } from "./diary.js";
import type { Faults } from "./faults.js";
import type { Machine } from "./machine.js";

export interface StoredCard {
  id: string;
  title: string;
  status: string;
  handOffs: { run: string; text: string }[];
}

/** What the database holds after the storm, and what was seen outside it. */
export interface Evidence {
  runs: Run[];
  results: Map<string, string | null>;
  cards: StoredCard[];
  /** Of each run's model calls, by its steps. */
  charges: Map<string, { calls: number; usd: number }>;
  spent: Map<string | null, number>;
  leftOver: unknown[];
  /** The number of each owner's lease, which rises with each that is given out. */
  epochs: Map<string, number>;
  machines: Machine[];
  /** The workers that ended although nobody killed them. */
  crashed: string[];
  lines: (Line & { machine: Machine })[];
  events: LedgerEvent[];
  faults: Faults;
  seconds: number;
}

const CARDS = `select id, title, status, (
    select coalesce(json_agg(json_build_object('run', metadata::json #>> '{hermes_teammates,run_id}', 'text', summary)), '[]')
    from teammates.attempts where card = cards.id and outcome = 'review'
  ) as "handOffs" from teammates.cards`;
const CHARGES = `select run_id, count(*)::int as calls, sum((value::json ->> 'cost_usd')::float8) as usd
  from teammates.steps where value::json ->> 'type' = 'model' group by run_id`;
// pg-boss fails a job by deleting and inserting it, so a run that ends just then misses its job. That one is never
// given out again, and pg-boss drops it after a day.
const LEFT_OVER = `select 'run' as kind, id from teammates.runs where unsettled or job is not null
  union all select 'effect', run_id from teammates.effects
  union all select 'chain', id from teammates.chains where not closed
  union all select 'claim', card from teammates.attempts where outcome = 'running'
  union all select 'job in ' || name || ': ' || state, data ->> 'runId' from teammates_jobs.job
    where data ? 'runId' and not (name like 'runs%' and state = 'failed')`;

export async function gather(
  url: string,
  ledger: Required<Ledger>,
  machines: Machine[],
): Promise<Omit<Evidence, "events" | "faults" | "seconds">> {
  const runs = await ledger.list({ order: "oldest" });
  const results = await Promise.all(runs.map(({ id }) => ledger.result(id)));
  const leases = await query(url, "select owner, epoch::int from teammates.leases");
  return {
    runs,
    results: new Map(runs.map(({ id }, index) => [id, results[index]?.text ?? null])),
    cards: await query(url, CARDS),
    charges: new Map((await query(url, CHARGES)).map((row) => [row.run_id, row])),
    spent: new Map((await ledger.spending({ by: ["teammate"] })).map((row) => [row.teammate, row.usd])),
    leftOver: await query(url, LEFT_OVER),
    epochs: new Map(leases.map((row) => [row.owner, row.epoch])),
    machines,
    crashed: machines.filter((one) => !one.isRunning && !one.wasKilled).map(({ name }) => name),
    lines: machines.flatMap((machine) => machine.diary.map((line) => ({ ...line, machine }))),
  };
}
