import { length } from "@hermes-teammates/text";
import * as v from "valibot";
import type { ErrorCode } from "../error-codes.js";
import { LIMITS } from "../limits.js";
import type { Argument } from "./arguments.js";

export interface Waiting {
  /** How long to wait for the result, up to 300. */
  wait_seconds?: number;
}

export const boardArgument: Argument<string | undefined> = {
  schema: v.optional(v.pipe(v.string(), v.trim(), v.toLowerCase(), v.regex(/^[a-z0-9][a-z0-9_-]{0,63}$/))),
  code: "invalid_board",
  rule: "a board's name: up to 64 letters, digits, _ and -",
};

export const runIdArgument: Argument<string> = {
  schema: v.string(),
  code: "unknown_run",
  rule: "a run's id",
};

export function waitArgument(code: ErrorCode, fallback: number): Argument<number> {
  return {
    schema: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.waitSeconds)), fallback),
    code,
    rule: `a number from 0 to ${LIMITS.waitSeconds}`,
    description: `0-${LIMITS.waitSeconds}, default ${fallback}`,
  };
}

export function flagArgument(code: ErrorCode, fallback: boolean, description?: string): Argument<boolean> {
  return { schema: v.optional(v.boolean(), fallback), code, rule: "true or false", description };
}

export function textUpTo(max: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => length(text) <= max),
  );
}

export function nonBlank(max: number = Number.POSITIVE_INFINITY): v.GenericSchema<string> {
  return v.pipe(
    textUpTo(max),
    v.check((text) => text.trim() !== ""),
  );
}

export function integerIn(
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function uniqueIds(max: number): v.GenericSchema<unknown, string[]> {
  return v.pipe(
    v.array(nonBlank()),
    v.check((ids) => ids.length >= 1 && ids.length <= max && new Set(ids).size === ids.length),
  );
}
