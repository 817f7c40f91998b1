import { readYaml } from "@hermes-teammates/roster";
import * as v from "valibot";
import { FileProblems } from "./exit.js";

type KeyPath = readonly unknown[];

/** A file's value, and a way to blame a part of it. */
export interface YamlFile<Value> {
  value: Value;
  /** Puts the file, the line and the key before a message. */
  locate(keys: KeyPath, message: string): string;
}

/** Reads YAML, and so JSON. No message quotes a value, since that might be a key. */
export function readYamlFile(path: string): YamlFile<unknown> {
  const file = readYaml(path);
  if (!file.ok) throw new FileProblems(file.errors);
  return {
    value: file.value,
    locate(keys, message) {
      const line = file.lineOf(keys.map((key) => (typeof key === "number" ? key : String(key))));
      return `${line === null ? path : `${path}:${line}`}: ${keys.join(".") || "the file"} ${message}`;
    },
  };
}

/** Each message in the schema completes a sentence that starts with the key. */
export function validate<Value>(
  { value, locate }: YamlFile<unknown>,
  schema: v.GenericSchema<unknown, Value>,
): YamlFile<Value> {
  const parsed = v.safeParse(schema, value, { abortPipeEarly: true });
  if (parsed.success) return { value: parsed.output, locate };
  throw new FileProblems(
    parsed.issues.map(({ path = [], message, type, input }) =>
      locate(
        path.map(({ key }) => key),
        type === "number" && /^\d+$/.test(String(input))
          ? "is a number in quotes; remove the quotes"
          : message,
      ),
    ),
  );
}

/** Valibot alone would take a list for a map. */
export function anyMap(message: string): v.GenericSchema<unknown, Record<string, unknown>> {
  return v.custom<Record<string, unknown>>(
    (value) => typeof value === "object" && value !== null && !Array.isArray(value),
    message,
  );
}

/** A map with these keys and no others. `advise` may say better what is wrong with an unknown key. */
export function mapOf<Entries extends v.ObjectEntries>(
  entries: Entries,
  example: string,
  advise: (key: string) => string | null = () => null,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const explain = ({ expected, input }: v.StrictObjectIssue): string =>
    expected === "never"
      ? (advise(String(input)) ?? `is not a known key; the keys here are ${Object.keys(entries).join(", ")}`)
      : `is missing; add it, as in ${example}`;
  return v.pipe(anyMap(`must be a map, as in ${example}`), v.strictObject(entries, explain));
}

export function words(message: string): v.GenericSchema<unknown, string> {
  return v.pipe(v.string(message), v.trim(), v.nonEmpty(message));
}
