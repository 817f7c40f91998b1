/** Stands for a figure that nobody reported, which is not the same as 0. */
export const UNKNOWN = "–";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

export function count(value: number | null): string {
  return value?.toLocaleString("en") ?? UNKNOWN;
}

export function ifAny(value: number | null | undefined): string | null {
  return value ? count(value) : null;
}

export function roughly(value: number | null): string {
  return value === null ? UNKNOWN : COMPACT.format(value);
}

export function duration(seconds: number | null): string {
  if (seconds === null) return UNKNOWN;
  const whole = Math.max(0, Math.round(seconds));
  const [minutes, hours] = [Math.floor(whole / 60), Math.floor(whole / 3600)];
  if (minutes === 0) return `${whole}s`;
  if (hours === 0) return `${minutes}m ${whole % 60}s`;
  return hours < 48 ? `${hours}h ${minutes % 60}m` : `${Math.floor(hours / 24)}d`;
}

export function ago(at: number, now: number): string {
  const minutes = Math.floor((now - at) / 60);
  if (minutes < 1) return "just now";
  return `${minutes < 60 ? `${minutes} min` : duration(now - at)} ago`;
}

export function clockTime(at: number): string {
  return new Date(at * 1000).toLocaleTimeString([], { timeStyle: "short" });
}

export function dateTime(at: number): string {
  return new Date(at * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** Such as "9 Mar", for 2026-03-09. */
export function dayName(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString([], { day: "numeric", month: "short" });
}

export function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** A small cost keeps its digits, so that it does not pass for none. */
export function money(usd: number | null | undefined): string {
  if (usd === null || usd === undefined) return UNKNOWN;
  const digits = usd > 0 && usd < 0.01 ? { maximumSignificantDigits: 2 } : {};
  return usd.toLocaleString("en", { style: "currency", currency: "USD", ...digits });
}
