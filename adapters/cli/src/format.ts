import type { RunRow } from "@hermes-teammates/team";

/** Stands for a figure that is not known. */
export const UNKNOWN = "-";
/** The most that Node 20 formats. */
const MAX_DECIMALS = 20;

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

export function listed(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}

/** Of the figures that are known. Null if none is. */
export function sumOf(...figures: (number | null | undefined)[]): number | null {
  return figures.reduce<number | null>((sum, one) => (one == null ? sum : (sum ?? 0) + one), null);
}

type Tokens = Pick<RunRow, Extract<keyof RunRow, `tokens_${string}`>>;

/** All of them, the cached ones too. */
export function tokens(run: Tokens): string {
  return figure(sumOf(run.tokens_input, run.tokens_cache_read, run.tokens_cache_write, run.tokens_output));
}

/** Empty if none were counted. */
export function tokenParts(counts: Tokens): string {
  if (tokens(counts) === UNKNOWN) return "";
  const { tokens_cache_read: read, tokens_cache_write: written } = counts;
  return listed(
    `${figure(counts.tokens_input)} in`,
    Boolean(read) && `${figure(read)} cached`,
    Boolean(written) && `${figure(written)} written to cache`,
    `${figure(counts.tokens_output)} out`,
  );
}

/** Below a dollar it has three digits that count, so that a small cost never reads as none. */
export function cost(usd: number | null | undefined, isEstimated = false): string {
  if (usd == null) return "unknown";
  const decimals = usd > 0 && usd < 1 ? Math.min(2 - Math.floor(Math.log10(usd)), MAX_DECIMALS) : 2;
  const amount = usd.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: decimals });
  return `${isEstimated ? "~" : ""}$${amount}`;
}

/** False for a run that is yet to make its first call, or that ended before it. */
export function mayHaveCost(run: RunRow): boolean {
  return (
    run.cost_usd != null ||
    tokens(run) !== UNKNOWN ||
    (run.api_calls === null ? hasEnded(run) : run.api_calls > 0)
  );
}
