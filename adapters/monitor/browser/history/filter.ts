import { STATUSES } from "../parts/status.js";

/** As the address has it. `from` and `to` are days, such as 2026-03-09. */
export type Filter = Record<"search" | "teammate" | "status" | "from" | "to", string>;

/** What a teammate's record counts as failed. */
export const FAILED = "failed,interrupted,unknown";

/** The ledger keeps a queued run as a running one. */
export const STATUS_CHOICES: [value: string, words: string][] = [
  ...(["running", "waiting", "needs_input", "succeeded", "cancelled"] as const).map(
    (status): [string, string] => [status, STATUSES[status].label],
  ),
  [FAILED, "Failed"],
  ["failed", "Failed: with an error"],
  ["interrupted", "Failed: interrupted"],
  ["unknown", "Failed: outcome unknown"],
];

export function filterOf(params: URLSearchParams): Filter {
  const { search = "", teammate = "", status = "", from = "", to = "" } = Object.fromEntries(params);
  return { search, teammate, status, from, to };
}

/** Both days count, and are the reader's own, like the times in the list. */
export function queryOf({ from, to, ...rest }: Filter, before: string): URLSearchParams {
  const at = (day: string, time: string): string => day && String(Date.parse(`${day}T${time}`) / 1000);
  return new URLSearchParams({ ...rest, since: at(from, "00:00"), until: at(to, "24:00"), before });
}
