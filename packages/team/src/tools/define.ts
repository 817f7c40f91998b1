import { length } from "@hermes-teammates/text";
import * as v from "valibot";
import { TeamError } from "../errors.js";
import type { Reply } from "../reply.js";
import type { Call } from "./call.js";

/** One argument of a tool: its schema, the code that a bad value gets, and what it must be. */
export interface Argument<Value> {
  schema: v.GenericSchema<unknown, Value>;
  code: string;
  /** Completes "must be …". */
  rule: string;
  /** For the model. Left out where the name says it all. */
  description?: string;
  /** For a list of objects that the handler checks one by one, their fields. */
  items?: Arguments;
}

export type Arguments = Record<string, Argument<unknown>>;

/** Arguments are checked as they are read, so a handler's order is the order of its errors. */
export interface Input<Declared extends Arguments> {
  read<Name extends keyof Declared & string>(name: Name): v.InferOutput<Declared[Name]["schema"]>;
  /** As it was given, unchecked. */
  raw(name: keyof Declared & string): unknown;
  /** Whether it says anything. Some models fill in every argument, with "", false or []. */
  has(name: keyof Declared & string): boolean;
}

export interface Tool<Declared extends Arguments = Arguments> {
  name: string;
  /** One sentence of at most 60 characters, which is all that a tool search shows. */
  hint: string;
  /** Follows the hint. */
  details: string;
  /** A typical call. */
  example?: Record<string, unknown>;
  /** Whether it refuses a caller without a conversation. */
  needsConversation?: boolean;
  /** Whether a call that may have been carried out already can safely be made again, with its request id. */
  repeatable: boolean;
  arguments: Declared;
  /** Arguments that are required only when the handler reads them, since another can take their place. */
  optional?: (keyof Declared & string)[];
  run(input: Input<Declared>, call: Call): Promise<Reply>;
}

export function defineTool<Declared extends Arguments>(tool: Tool<Declared>): Tool {
  return tool as unknown as Tool;
}

export function inputOf<Declared extends Arguments>(
  declared: Declared,
  given: Record<string, unknown>,
): Input<Declared> {
  return {
    raw: (name) => given[name],
    has(name) {
      const value = given[name];
      return Array.isArray(value) ? value.length > 0 : Boolean(value);
    },
    read(name) {
      const { schema, code, rule } = declared[name] as Argument<unknown>;
      const parsed = v.safeParse(schema, given[name], { abortEarly: true });
      if (parsed.success) return parsed.output;
      const path = v.getDotPath(parsed.issues[0]);
      throw new TeamError(code, `${name} must be ${rule}.${path ? ` See ${name}.${path}.` : ""}`);
    },
  };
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
