import type { FinalStatus, LiveStatus, RunStatus } from "./run.js";

export const FINAL_STATUSES: readonly FinalStatus[] = [
  "succeeded",
  "failed",
  "interrupted",
  "cancelled",
  "unknown",
  "needs_input",
];

export const STATUSES: readonly RunStatus[] = ["waiting", "running", ...FINAL_STATUSES];

/** Whether a run with this status has yet to end. */
export function isLive(status: RunStatus): status is LiveStatus {
  return status === "waiting" || status === "running";
}

export function isFinal(status: string): status is FinalStatus {
  return FINAL_STATUSES.some((final) => final === status);
}
