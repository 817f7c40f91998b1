import type { ControlPanel, RunRow } from "@hermes-teammates/team";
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

/** One page of the runs that match. */
export async function readHistory(panel: ControlPanel, query: Query): Promise<HistoryPage> {
  const filter = {
    search: query.search || undefined,
    teammate: query.teammate || undefined,
    statuses: query.status ? query.status.split(",").map(statusOf) : undefined,
    since: timeOf(query, "since"),
    until: timeOf(query, "until"),
  };
  const size = LIMITS.historyRows;
  const after = query.before ? placeOf(query.before) : undefined;
  const runs = await panel.runs({ ...filter, after, limit: size + 1 }, { short: true });
  // `after` is the previous page's last run, so that page's own place is `size` runs newer.
  const [start] = after
    ? await panel.runs({ ...filter, after, order: "oldest", offset: size - 1, limit: 1 })
    : [];
  const last = runs.length > size ? runs[size - 1] : undefined;
  return {
    runs: runs.slice(0, size),
    older: last ? nameOf(last) : null,
    newer: after ? (start ? nameOf(start) : "") : null,
    total: (await panel.count?.(filter)) ?? null,
  };
}

function statusOf(name: string): (typeof STATUSES)[number] {
  const status = STATUSES.find((known) => known === name);
  if (!status) throw invalidRequest(`status must be one of ${STATUSES.join(", ")}.`);
  return status;
}

export function timeOf(query: Query, name: string): number | undefined {
  const text = query[name];
  if (!text) return undefined;
  if (!/^-?\d{1,11}(\.\d+)?$/.test(text))
    throw invalidRequest(`${name} must be a time in seconds since 1970.`);
  return Number(text);
}

function nameOf({ created_at, run_id }: RunRow): string {
  return `${created_at},${run_id}`;
}

/** A place in the history is a run's time and id, so that new runs do not shift the pages. */
function placeOf(text: string): { createdAt: number; id: string } {
  const [, time, id] = text.match(/^(\d{1,15}(?:\.\d+)?),(.+)$/) ?? [];
  if (!id) throw invalidRequest("before must be the `older` of another page.");
  return { createdAt: Number(time), id };
}
