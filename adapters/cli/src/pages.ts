import { setImmediate as breathe } from "node:timers/promises";
import type { RunQuery } from "@hermes-teammates/ledger";
import type { ControlPanel, MoneyPanel, RunRow, RunStep } from "@hermes-teammates/team";
import type { Terminal } from "./context.js";
import { printable } from "./output.js";

const PAGE_RUNS = 200;
const PAGE_STEPS = 100;

/** The matching runs one by one, with only a page of them in memory, until the signal aborts. */
export async function* eachRun(
  panel: ControlPanel,
  query: RunQuery,
  signal: AbortSignal,
): AsyncGenerator<RunRow> {
  let left = query.limit ?? Number.POSITIVE_INFINITY;
  let after: RunQuery["after"];
  while (left > 0) {
    const rows = await panel.runs({ ...query, after, limit: Math.min(left, PAGE_RUNS) });
    for (const row of rows) {
      if (signal.aborted) return;
      yield row;
      after = { id: row.run_id, createdAt: row.created_at };
    }
    left = rows.length < PAGE_RUNS ? 0 : left - rows.length;
    // SQLite and writes to a file are synchronous, so an interrupt could not otherwise get in.
    await breathe();
  }
}

/** A run's steps whose number is above `after`, in the same way. */
export async function* eachStep(
  panel: MoneyPanel,
  runId: string,
  signal: AbortSignal,
  after = 0,
): AsyncGenerator<RunStep> {
  let page: RunStep[] = [];
  do {
    page = await panel.steps(runId, { after: page.at(-1)?.number ?? after, limit: PAGE_STEPS });
    for (const step of page) {
      if (signal.aborted) return;
      yield step;
    }
    await breathe();
  } while (page.length === PAGE_STEPS);
}

/** One line of JSON: `fields`, and `steps` a step at a time, since all of them may not fit in one string. */
export async function printWithSteps(
  { stdout, signal }: Terminal,
  fields: object,
  steps: AsyncIterable<RunStep>,
): Promise<void> {
  await stdout(printable(JSON.stringify({ ...fields, steps: [] }).slice(0, -"]}".length)));
  let comma = "";
  for await (const step of steps) {
    await stdout(comma + printable(JSON.stringify(step)));
    comma = ",";
  }
  // A line that was cut short is left open, so that it cannot pass for the whole.
  if (!signal.aborted) await stdout("]}\n");
}
