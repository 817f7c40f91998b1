import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import type { Arguments } from "../commands/arguments.js";
import type { Shape } from "./slips.js";

const SHAPE_KEYWORDS = ["type", "description", "enum", "items", "properties", "required"];

const acceptedShapes = new WeakMap<Arguments, Shape>();

/** Every argument that a tool reads, listed or not. */
export function acceptedShape(declared: Arguments): Shape {
  let shape = acceptedShapes.get(declared);
  if (!shape) {
    const whole = Object.entries(declared).map(([name, { listedAs, ...argument }]) => [name, argument]);
    shape = objectSchema(Object.fromEntries(whole));
    acceptedShapes.set(declared, shape);
  }
  return shape;
}

/** The JSON Schema of a tool's arguments: their types, and no bounds. */
export function objectSchema(
  declared: Arguments,
  optional: readonly string[] = [],
  described = true,
): Record<string, unknown> {
  const entries = Object.entries(declared);
  const required = entries.filter(
    ([name, { schema }]) => !optional.includes(name) && !v.is(schema, undefined),
  );
  const properties = entries.map(([name, { schema, listedAs = schema, description, items }]) => [
    name,
    {
      ...shapeOf(toJsonSchema(listedAs, { errorMode: "ignore", typeMode: "input" })),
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
  // Some providers refuse an object that has no `properties`.
  if ("propertyNames" in schema) return { type: "object", properties: {}, additionalProperties: true };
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
