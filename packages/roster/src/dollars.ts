const TYPED = /^\$?\s*(\d+(?:\.\d+)?|\.\d+)$/;

/** An amount of 0 or more, written as `20`, `"20"` or `$20`. Null if it is anything else. */
export function readDollars(value: unknown): number | null {
  const amount = typeof value === "string" ? Number(TYPED.exec(value.trim())?.[1]) : value;
  return typeof amount === "number" && Number.isFinite(amount) && amount >= 0 ? amount : null;
}
