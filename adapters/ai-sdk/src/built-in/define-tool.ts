import type { Clock, Fence, Mask } from "@hermes-teammates/team";
import { toJsonSchema } from "@valibot/to-json-schema";
import { jsonSchema, type Tool, tool } from "ai";
import * as v from "valibot";

/** What a child's built-in tools work with. */
export interface Place {
  fence: Fence;
  /** For text that is about to be cut, since half a key is no longer recognised. */
  mask: Mask;
  env: Record<string, string>;
  clock: Clock;
}

interface Definition<Entries extends v.ObjectEntries> {
  description: string;
  input: Entries;
  /** Hermes' arguments for what is not offered here, each with the value that asks for nothing. */
  idle?: Record<string, unknown>;
  run(
    input: v.InferOutput<v.ObjectSchema<Entries, undefined>>,
    place: Place,
    signal: AbortSignal,
  ): string | Promise<string>;
}

/** A tool that checks its arguments. Nothing that the model is shown depends on the place. */
export function defineTool<Entries extends v.ObjectEntries>(
  definition: Definition<Entries>,
): (place: Place) => Tool {
  const { description, input, idle = {}, run } = definition;
  const schema = v.object(input);
  const inputSchema = jsonSchema<unknown>(() => toJsonSchema(schema) as object);
  return (place) =>
    tool({
      description,
      inputSchema,
      async execute(raw, { abortSignal = new AbortController().signal }) {
        // Many models fill in every argument that they do not need with null.
        const given = Object.entries(Object(raw)).filter(
          ([key, value]) => value !== null && value !== idle[key],
        );
        const unknown = given.map(([key]) => key).filter((key) => !Object.hasOwn(input, key));
        if (unknown.length > 0)
          throw new Error(
            `Not supported here: ${unknown.join(", ")}. The arguments are: ${Object.keys(input).join(", ")}.`,
          );
        const parsed = v.safeParse(schema, Object.fromEntries(given));
        if (!parsed.success) throw new Error(parsed.issues.map(complaint).join(" "));
        return run(parsed.output, place, abortSignal);
      },
    });
}

function complaint(issue: v.BaseIssue<unknown>): string {
  return `${v.getDotPath(issue)}: ${issue.input === undefined ? "Missing" : issue.message}.`;
}

export function text(description: string): v.GenericSchema<string> {
  return v.pipe(v.string(), v.description(description));
}

export function whole(description: string, min: number, max?: number): v.GenericSchema<number> {
  const number = v.pipe(v.number(), v.integer(), v.minValue(min), v.description(description));
  return max === undefined ? number : v.pipe(number, v.maxValue(max));
}
