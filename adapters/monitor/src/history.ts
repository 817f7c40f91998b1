import type { ControlPanel } from "@hermes-teammates/team";
import { LIMITS } from "./limits.js";
import { invalidRequest } from "./refusal.js";
import type { HistoryPage } from "./wire.js";

const STATUSES = [
  "waiting",
  "running",
  "needs_input",
  "succeeded",
  "failed",
  "cancelled",
  "interrupted",
  "unknown",
] as const;

type Query = Record<string, string | undefined>;

/** One page of the runs that match. It gives no total, since counting would read every run. */
export async function readHistory(panel: ControlPanel, query: Query): Promise<HistoryPage> {
  const status = STATUSES.find((known) => known === query.status);
  if (query.status && !status) throw invalidRequest(`status must be one of ${STATUSES.join(", ")}.`);
  const filter = {
    search: query.search || undefined,
    teammate: query.teammate || undefined,
    statuses: status && [status],
    after: query.before ? placeOf(query.before) : undefined,
  };
  const size = LIMITS.historyRows;
  const runs = await panel.runs({ ...filter, limit: size + 1 }, { short: true });
  const last = runs.length > size ? runs[size - 1] : undefined;
  return { runs: runs.slice(0, size), older: last ? `${last.created_at},${last.run_id}` : null };
}

/** A place in the history is a run's time and id, so that new runs do not shift the pages. */
function placeOf(text: string): { createdAt: number; id: string } {
  const [, time, id] = text.match(/^(\d{1,15}(?:\.\d+)?),(.+)$/) ?? [];
  if (!id) throw invalidRequest("before must be the `older` of another page.");
  return { createdAt: Number(time), id };
}
