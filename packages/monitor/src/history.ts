import type { Desk } from "@hermes-teammates/team";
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
export async function readHistory(desk: Desk, query: Query): Promise<HistoryPage> {
  const offset = wholeNumber(query, "offset") ?? 0;
  const status = STATUSES.find((known) => known === query.status);
  if (query.status && !status) throw invalidRequest(`status must be one of ${STATUSES.join(", ")}.`);
  const filter = {
    search: query.search || undefined,
    teammate: query.teammate || undefined,
    statuses: status && [status],
  };
  const size = LIMITS.historyRows;
  const runs = await desk.runs({ ...filter, offset, limit: size + 1 }, { short: true });
  return {
    runs: runs.slice(0, size),
    newer: offset > 0 ? Math.max(0, offset - size) : null,
    older: runs.length > size ? offset + size : null,
  };
}

export function wholeNumber(query: Query, name: string): number | null {
  const text = query[name];
  if (!text) return null;
  if (!/^\d{1,15}$/.test(text)) throw invalidRequest(`${name} must be a whole number.`);
  return Number(text);
}
