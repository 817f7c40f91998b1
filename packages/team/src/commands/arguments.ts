import { length, storable } from "@hermes-teammates/text";
import * as v from "valibot";
import type { ErrorCode } from "../error-codes.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";

const MAX_DEPTH = 8;

/** One argument of a command or a tool: its schema, the code that a bad value gets, and what it must be. */
export interface Argument<Value> {
  schema: v.GenericSchema<unknown, Value>;
  code: ErrorCode;
  /** Completes "must be …". */
  rule: string;
  /** For the model. Left out where the name says it all. */
  description?: string;
  /** For a list of objects that the handler checks one by one, their fields. */
  items?: Arguments;
  /** What the model is shown, if the tool also reads forms that are not worth their tokens. */
  listedAs?: v.GenericSchema;
}

export type Arguments = Record<string, Argument<unknown>>;
/** Checks an argument as it is read, so the order of a command's reads is the order of its errors. */
export type Reader<Declared extends Arguments> = <Name extends keyof Declared & string>(
  name: Name,
) => v.InferOutput<Declared[Name]["schema"]>;

/** An argument that is missing, or is not what it must be. */
export class BadArgument extends Refusal {}

/** Types say nothing of limits, and nothing at all of what a model sends. */
export function readerOf<Declared extends Arguments>(declared: Declared, given: object): Reader<Declared> {
  return (name) => {
    const { schema, code, rule } = declared[name] as Argument<unknown>;
    const parsed = v.safeParse(schema, Reflect.get(given, name), { abortEarly: true });
    if (parsed.success) return parsed.output;
    const path = v.getDotPath(parsed.issues[0]);
    throw new BadArgument(code, `${name} must be ${rule}.${path ? ` See ${name}.${path}.` : ""}`);
  };
}

/** A copy of any call's arguments, within the limits on their size. */
export function cleanArguments(args: unknown): Record<string, unknown> {
  if (typeof args !== "object" || Array.isArray(args))
    throw new Refusal("invalid_arguments", "The arguments must be a JSON object.");
  let room: number = LIMITS.argumentChars;
  const spend = (chars: number): void => {
    room -= chars;
    if (room < 0)
      throw new Refusal(
        "arguments_too_large",
        `The arguments pass ${LIMITS.argumentChars} characters. Put long text in a file.`,
      );
  };
  /** Null means absent, and text is made safe to store. */
  const clean = (value: unknown, depth: number): unknown => {
    if (depth > MAX_DEPTH)
      throw new Refusal("invalid_arguments", `The arguments nest more than ${MAX_DEPTH} deep.`);
    spend(Math.max(1, typeof value === "string" ? length(value) : 0));
    if (typeof value === "string") return storable(value);
    if (Array.isArray(value)) return value.map((item) => clean(item, depth + 1));
    if (typeof value !== "object" || value === null) return value;
    const present = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
    return Object.fromEntries(present.map(([key, item]) => [clean(key, depth), clean(item, depth + 1)]));
  };
  return clean(args, 0) as Record<string, unknown>;
}
