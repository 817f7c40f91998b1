import { cut } from "@hermes-teammates/text";
import { QUOTE_CHARS } from "./limits.js";
import { oddSpaceIn } from "./pasted.js";

export type Fields = Record<string, unknown>;

export function isMap(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** A value from a user, as a message shows it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "a list";
  if (isMap(value)) return "a map";
  if (typeof value !== "string") return String(value);
  const start = cut(value, QUOTE_CHARS);
  const quoted = JSON.stringify(start === value ? value : `${start}…`);
  const space = oddSpaceIn(start);
  return space ? `${quoted} (which holds ${space})` : quoted;
}

/** The number that a text such as "600" spells. "1.000" has two readings, and stays text. */
export function unquotedNumber(value: unknown): unknown {
  return typeof value === "string" && /^\d+(\.\d{1,2})?$/.test(value.trim()) ? Number(value) : value;
}

export function unquotedFlag(value: unknown): unknown {
  const word = typeof value === "string" ? value.trim().toLowerCase() : null;
  return word === "true" || word === "false" ? word === "true" : value;
}

export function withoutNulls(fields: object): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}
