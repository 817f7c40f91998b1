import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import { FileProblems } from "../exit.js";

const MAX_FILE_BYTES = 1_000_000;
const NUMBER_SIGN_RULE =
  'YAML would drop the text from "#" on; put the value in quotes, or a space after "#" if it is a comment';

type KeyPath = readonly unknown[];

/** A file's value, and a way to blame a part of it. */
export interface YamlFile<Value> {
  value: Value;
  /** Puts the file, the line and the key before a message. */
  locate(keys: KeyPath, message: string): string;
}

/** Reads YAML, and so JSON. No message quotes a value, since that might be a key. */
export function readYamlFile(path: string): YamlFile<unknown> {
  const lineCounter = new LineCounter();
  const at = (offset: number | undefined): string =>
    offset === undefined ? path : `${path}:${lineCounter.linePos(offset).line}`;
  const text = readText(path);
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  // A warning is an unknown tag or the like, whose meaning would be lost.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw new FileProblems([`${at(fault.pos[0])}: not valid YAML: ${reasonFor(fault, text)}`]);
  const cut = cutsAtNumberSigns(document).map((offset) => `${at(offset)}: ${NUMBER_SIGN_RULE}`);
  if (cut.length > 0) throw new FileProblems(cut);
  return {
    value: valueIn(document, path),
    locate: (keys, message) =>
      `${at(offsetOf(document.contents, keys))}: ${keys.join(".") || "the file"} ${message}`,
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
    parsed.issues.map(({ path = [], message }) =>
      locate(
        path.map(({ key }) => key),
        message,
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

function readText(path: string): string {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) throw new FileProblems([`${path}: ${file ? "not a regular file" : "no such file"}`]);
  if (file.size > MAX_FILE_BYTES) throw new FileProblems([`${path}: larger than ${MAX_FILE_BYTES} bytes`]);
  const bytes = readFileSync(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new FileProblems([`${path}: not UTF-8 text; save it as UTF-8`]);
  }
}

function reasonFor({ code, message }: YAMLError, text: string): string {
  if (code === "MULTIPLE_DOCS") return 'remove the line "---" between documents';
  // Text copied from a web page has them, and they cannot be seen.
  const line = text.split("\n").findIndex((content) => /(^[ -]*|:)\u00a0/.test(content)) + 1;
  return line ? `${message}; line ${line} has a no-break space, so retype its spaces` : message;
}

/** Where `title: Fix issue #12` would be read as "Fix issue". */
function cutsAtNumberSigns(document: Document): (number | undefined)[] {
  const offsets: (number | undefined)[] = [];
  visit(document, {
    Scalar(_key, { type, value, comment, range }) {
      if (type === "PLAIN" && typeof value === "string" && /^\d/.test(comment ?? ""))
        offsets.push(range?.[0]);
    },
  });
  return offsets;
}

function valueIn(document: Document, path: string): unknown {
  try {
    return document.toJS();
  } catch (error) {
    throw new FileProblems([`${path}: not valid YAML: ${(error as Error).message}`]);
  }
}

/** Where the last of the keys that is written out begins. */
function offsetOf(node: unknown, [key, ...rest]: KeyPath): number | undefined {
  if (isSeq(node) && typeof key === "number") {
    const item = node.items[key];
    return isNode(item) ? (offsetOf(item, rest) ?? item.range?.[0]) : undefined;
  }
  const pair = isMap(node) && node.items.find((item) => isScalar(item.key) && item.key.value === key);
  return pair && isScalar(pair.key) ? (offsetOf(pair.value, rest) ?? pair.key.range?.[0]) : undefined;
}
