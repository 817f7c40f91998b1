import type { RunRow } from "@hermes-teammates/team";

/** Stands for a figure that is not known. */
export const UNKNOWN = "-";

/** Local time, as `2026-03-01 09:30:00`. */
export function dateTime(seconds: number, { withSeconds = false } = {}): string {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  const local = new Date((seconds - offset) * 1000).toISOString();
  return local.slice(0, withSeconds ? 19 : 16).replace("T", " ");
}

export function timeOfDay(): string {
  return dateTime(Date.now() / 1000, { withSeconds: true }).slice(-8);
}

export function duration(seconds: number | null): string {
  if (seconds === null) return UNKNOWN;
  const whole = Math.max(0, Math.round(seconds));
  const pair = (amount: number, large: string, small: string): string =>
    `${Math.floor(amount / 60)}${large}${String(amount % 60).padStart(2, "0")}${small}`;
  if (whole < 60) return `${whole}s`;
  return whole < 3600 ? pair(whole, "m", "s") : pair(Math.floor(whole / 60), "h", "m");
}

export function figure(count: number | null): string {
  return count === null ? UNKNOWN : count.toLocaleString("en-US");
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function hasEnded({ status }: RunRow): boolean {
  return status !== "waiting" && status !== "queued" && status !== "running";
}

/** How long it took, or has taken so far. */
export function elapsed(run: RunRow): string {
  if (!hasEnded(run)) return duration(Date.now() / 1000 - run.created_at);
  return duration(run.duration_seconds ?? (run.completed_at && run.completed_at - run.created_at));
}

export function tokens({ tokens_input: input, tokens_output: output }: RunRow): string {
  return figure(input === null && output === null ? null : (input ?? 0) + (output ?? 0));
}
