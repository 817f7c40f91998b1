import * as v from "valibot";
import { LIMITS } from "../limits.js";
import type { Argument } from "./argument.js";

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

export function waitArgument(code: string, fallback: number): Argument<number> {
  return {
    schema: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.waitSeconds)), fallback),
    code,
    rule: `a number from 0 to ${LIMITS.waitSeconds}`,
    description: `0-${LIMITS.waitSeconds}, default ${fallback}`,
  };
}

export function flagArgument(code: string, fallback: boolean, description?: string): Argument<boolean> {
  return { schema: v.optional(v.boolean(), fallback), code, rule: "true or false", description };
}
