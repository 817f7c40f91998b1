import type { RunRow } from "@hermes-teammates/team";

/** The review states in which a gate has the card, and no person is needed yet. */
export const GATE_STATES: Record<string, string> = {
  checking: "Its check is running",
  reviewing: "A teammate is reviewing it",
  approving: "Being approved",
  sending_back: "Being sent back",
};

export function isLive({ status }: RunRow): boolean {
  return status === "running" || status === "queued" || status === "waiting";
}

export const LAST_SAID = "The last thing that it said";

/** Whether the run ended without an answer or a question, so that its text is no result. */
export function fellShort(run: RunRow): boolean {
  return !isLive(run) && run.status !== "succeeded" && run.status !== "needs_input";
}

export function summaryOf(run: RunRow | null): string | null | undefined {
  return run?.summary && fellShort(run) ? `${LAST_SAID}: ${run.summary}` : run?.summary;
}

export function gateOf(run: RunRow | null): string | undefined {
  return GATE_STATES[run?.review?.state ?? ""];
}

export function tokensOf({ tokens_input, tokens_output }: RunRow): number | null {
  return tokens_input === null && tokens_output === null ? null : (tokens_input ?? 0) + (tokens_output ?? 0);
}

export function secondsOf(run: RunRow, now: number): number | null {
  if (isLive(run)) return now - run.created_at;
  return run.duration_seconds ?? (run.completed_at === null ? null : run.completed_at - run.created_at);
}

export function questionOf({ summary }: RunRow): string {
  return summary?.replace(/^\s*QUESTION:\s*/, "") ?? "";
}
