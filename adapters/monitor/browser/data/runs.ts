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

/** A review's goal is only the gate's prompt. */
export function titleOf({ title, goal }: RunRow): string {
  return title === undefined ? goal : `Review: ${title}`;
}

/** Null if no part is known. */
export function sumOf(...parts: (number | null | undefined)[]): number | null {
  const known = parts.filter((part) => typeof part === "number");
  return known.length > 0 ? known.reduce((sum, part) => sum + part) : null;
}

type Tokens = Pick<RunRow, "tokens_input" | "tokens_cache_read" | "tokens_cache_write" | "tokens_output">;

/** `tokens_input` leaves out what came from a cache or went to one, which is often most of it. */
export function tokensOf(used: Tokens): number | null {
  return sumOf(used.tokens_input, used.tokens_cache_read, used.tokens_cache_write, used.tokens_output);
}

export function secondsOf(run: RunRow, now: number): number | null {
  if (isLive(run)) return now - run.created_at;
  return run.duration_seconds ?? (run.completed_at === null ? null : run.completed_at - run.created_at);
}
