import type { FinalStatus, LiveStatus, RunStatus } from "./run.js";

const FINAL_STATUSES: readonly string[] = [
  "succeeded",
  "failed",
  "interrupted",
  "cancelled",
  "unknown",
  "needs_input",
] satisfies FinalStatus[];

/** Whether a run with this status has yet to end. */
export function isLive(status: RunStatus): status is LiveStatus {
  return status === "waiting" || status === "running";
}

export function isFinal(status: string): status is FinalStatus {
  return FINAL_STATUSES.includes(status);
}
