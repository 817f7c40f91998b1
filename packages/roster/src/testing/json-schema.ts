import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { INLINE_LIMITS } from "../limits.js";
import { definitionSchema, namePattern, WORKTREE } from "../schema.js";

export const SCHEMA_FILE = new URL("../../roster.schema.json", import.meta.url);

/** The JSON Schema of a roster file, for editors. What it cannot express is left to the loader. */
export function rosterJsonSchema(): object {
  const name = v.pipe(v.string(), v.regex(namePattern(INLINE_LIMITS.nameChars)));
  const { entries } = definitionSchema;
  const workspace = v.optional(v.union([v.literal(WORKTREE), entries.workspace]));
  const file = v.strictObject({
    $schema: v.optional(v.string()),
    teammates: v.nullable(v.record(name, v.strictObject({ ...entries, workspace }))),
  });
  return toJsonSchema(v.pipe(file, v.title("Teammates roster")), {
    ignoreActions: ["check", "transform", "trim", "finite"],
    overrideSchema: ({ valibotSchema }) => (valibotSchema.type === "custom" ? { type: "object" } : undefined),
  });
}
