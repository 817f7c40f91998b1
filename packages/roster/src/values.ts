import { cut } from "@hermes-teammates/text";
import { QUOTE_CHARS } from "./limits.js";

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
  return JSON.stringify(start === value ? value : `${start}…`);
}

export function withoutNulls(fields: object): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}
