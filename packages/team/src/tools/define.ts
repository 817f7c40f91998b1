import { length } from "@hermes-teammates/text";
import * as v from "valibot";
import { TeamError } from "../errors.js";
import type { Reply } from "../reply.js";
import type { Argument, Arguments } from "./argument.js";
import type { Call } from "./call.js";
import { acceptedShape } from "./schema.js";
import { mendFields } from "./slips.js";

/** Arguments are checked as they are read, so a handler's order is the order of its errors. */
export interface Input<Declared extends Arguments> {
  read<Name extends keyof Declared & string>(name: Name): v.InferOutput<Declared[Name]["schema"]>;
  /** As it was given: unchecked, and with its slips. */
  raw(name: keyof Declared & string): unknown;
  /** Whether it says anything. Some models fill in every argument, with "", false or []. */
  has(name: keyof Declared & string): boolean;
  /** The paths of what was given and is no argument, such as `tasks.0.notes`. */
  unknown: string[];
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

/** An argument that is missing, or is not what it must be. */
export class BadArgument extends TeamError {}

export function inputOf<Declared extends Arguments>(
  declared: Declared,
  given: Record<string, unknown>,
): Input<Declared> {
  const unknown: string[] = [];
  const meant = mendFields(given, acceptedShape(declared), unknown);
  return {
    unknown,
    raw: (name) => given[name],
    has: (name) => Boolean(meant[name]),
    read(name) {
      const { schema, code, rule } = declared[name] as Argument<unknown>;
      const parsed = v.safeParse(schema, meant[name], { abortEarly: true });
      if (parsed.success) return parsed.output;
      const path = v.getDotPath(parsed.issues[0]);
      throw new BadArgument(code, `${name} must be ${rule}.${path ? ` See ${name}.${path}.` : ""}`);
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
