import { setImmediate as breathe } from "node:timers/promises";
import type { RunQuery } from "@hermes-teammates/ledger";
import type { ControlPanel, RunRow } from "@hermes-teammates/team";

const PAGE_RUNS = 200;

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
