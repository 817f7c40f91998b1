import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { assign } from "./assign.js";
import { chain } from "./chain.js";
import { check } from "./check.js";
import type { Arguments, Tool } from "./define.js";
import { message } from "./message.js";
import { requestChanges } from "./request-changes.js";
import { roster } from "./roster.js";
import { stop } from "./stop.js";
import { wait } from "./wait.js";

export const TOOLS: readonly Tool[] = [roster, assign, check, wait, message, stop, chain, requestChanges];

/** A tool as a host offers it to a model. */
export interface ToolDescription {
  name: string;
  /** One sentence of at most 60 characters. */
  hint: string;
  /** What follows the hint. May be empty. */
  details: string;
  /** A typical call's arguments. */
  example?: Record<string, unknown>;
  /** JSON Schema. It gives types and no bounds, so that a bad value reaches the tool and gets its error code. */
  parameters: Record<string, unknown>;
  /** Whether a call that may have been carried out already can be made again with the same `requestId`. */
  repeatable: boolean;
  /** For each argument, what it must be and the code that a bad value gets. */
  rules: { name: string; rule: string; code: string }[];
}

/** The eight tools. */
export function describeTools(): ToolDescription[] {
  return TOOLS.map(({ name, hint, details, example, repeatable, arguments: declared, optional }) => ({
    name,
    hint,
    details,
    example,
    repeatable,
    parameters: objectSchema(declared, optional),
    rules: Object.entries(declared).map(([argument, { rule, code }]) => ({ name: argument, rule, code })),
  }));
}

const SHAPE_KEYWORDS = ["type", "description", "enum", "items", "properties", "required"];

function objectSchema(
  declared: Arguments,
  optional: readonly string[] = [],
  described = true,
): Record<string, unknown> {
  const entries = Object.entries(declared);
  const required = entries.filter(
    ([name, { schema }]) => !optional.includes(name) && !v.is(schema, undefined),
  );
  const properties = entries.map(([name, { schema, description, items }]) => [
    name,
    {
      ...shapeOf(toJsonSchema(schema, { errorMode: "ignore" })),
      ...(items && { items: objectSchema(items, [], false) }),
      ...(described && description && { description }),
    },
  ]);
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required: required.map(([name]) => name) }),
  };
}

function shapeOf(schema: object): Record<string, unknown> {
  const kept = Object.entries(schema).filter(([keyword]) => SHAPE_KEYWORDS.includes(keyword));
  return Object.fromEntries(
    kept.map(([keyword, value]) => {
      if (keyword === "items") return [keyword, shapeOf(value)];
      if (keyword !== "properties") return [keyword, value];
      return [
        keyword,
        Object.fromEntries(Object.entries<object>(value).map(([name, inner]) => [name, shapeOf(inner)])),
      ];
    }),
  );
}
