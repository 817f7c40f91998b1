import { length } from "@hermes-teammates/text";
import { OUTPUT_SCHEMA_CHARS } from "./limits.js";
import { isMap, shown } from "./values.js";

const REFERENCE_KEYS = ["$ref", "$dynamicRef", "$recursiveRef"];
const TOO_LONG = `must be at most ${OUTPUT_SCHEMA_CHARS} characters of JSON`;

/** Why `schema` cannot serve as an `output_schema`, or null if it can. */
export function outputSchemaFault(schema: unknown): string | null {
  if (!isMap(schema)) return `must be a JSON Schema object, not ${shown(schema)}`;
  // Counting on the way ends the walk early when YAML aliases make the value huge or circular.
  let leastChars = 0;
  const pending: [string, unknown][] = [["", schema]];
  for (const [key, value] of pending) {
    leastChars += 1 + (typeof value === "string" ? length(value) : 0);
    if (leastChars > OUTPUT_SCHEMA_CHARS) return TOO_LONG;
    if (REFERENCE_KEYS.includes(key) && typeof value === "string" && !value.startsWith("#")) {
      return `may only refer to its own parts ("#/…"), not to ${shown(value)}`;
    }
    if (isMap(value) || Array.isArray(value)) {
      const children = Object.entries(value);
      if (pending.length + children.length > OUTPUT_SCHEMA_CHARS) return TOO_LONG;
      pending.push(...children);
    } else if (!isJsonScalar(value)) {
      return `must be JSON, which cannot hold ${shown(value)}`;
    }
  }
  return length(JSON.stringify(schema)) > OUTPUT_SCHEMA_CHARS ? TOO_LONG : null;
}

function isJsonScalar(value: unknown): boolean {
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}
