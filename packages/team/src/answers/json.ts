import { storable } from "@hermes-teammates/text";
import { messageOf } from "../errors.js";

/** Far more than an answer needs, and far less than overflows the stack of whoever stores or sends it. */
const MAX_DEPTH = 64;
/** An object anywhere, or a list where it could not be a citation such as [1]. */
const OPENING = /\{(?=\s*["'}]|\s*\w+\s*:)|(?<=(?:^|:)[ \t`]{0,16})\[(?=\s*[-\d"{[\]]|true|false|null)/gm;
const FENCED_SCALAR = /^[ \t]*```(?:json)?[ \t]*\r?\n[ \t]*([^\s`{[][^\n]*)\n[ \t]*```[ \t]*\r?$/gim;
const LINE_END = /[ \t`*_.]*(?:\r?\n|$)/y;

export type Parsed = { value: unknown } | { problem: string };

/** Something in a reply that is JSON, or sets out to be. */
export interface JsonPart {
  start: number;
  end: number;
  parsed: Parsed;
  /** It ends its line. One in the middle of a sentence is more likely being talked of. */
  standsAlone: boolean;
}

export function isJson(text: string): boolean {
  return /^\s*["{[]/.test(text) && "value" in parse(text);
}

/** The outermost objects and lists in a reply, fenced or bare. A broken one hides whatever is inside it. */
export function jsonPartsOf(text: string): JsonPart[] {
  const parts: JsonPart[] = [];
  const openings = new RegExp(OPENING);
  for (let opening = openings.exec(text); opening; opening = openings.exec(text)) {
    const [start, end] = [opening.index, endOf(text, opening.index)];
    openings.lastIndex = end;
    LINE_END.lastIndex = end;
    const standsAlone = LINE_END.test(text);
    if (standsAlone || opening[0] === "{")
      parts.push({ start, end, standsAlone, parsed: parse(text.slice(start, end)) });
  }
  return parts;
}

/** Reads a reply that is JSON, or that gives one JSON value among its prose. */
export function readJsonAnswer(text: string): Parsed {
  const whole = parse(text);
  if ("value" in whole) return whole;
  const scalars = [...text.matchAll(FENCED_SCALAR)]
    .map(([, body = ""]) => ({ parsed: parse(body), standsAlone: true }))
    .filter(({ parsed }) => "value" in parsed);
  // A broken part counts, or a quoted one could pass for the answer beside it.
  const parts = [...jsonPartsOf(text), ...scalars];
  if (new Set(parts.map(({ parsed }) => JSON.stringify(parsed))).size > 1)
    return { problem: "It holds more than one piece of JSON." };
  return parts.find(({ standsAlone }) => standsAlone)?.parsed ?? whole;
}

/** Where the brackets that open at `start` close, or else the end of the text. */
function endOf(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const unit = text[at];
    if (inString && unit === "\\") at++;
    else if (unit === '"') inString = !inString;
    else if (!inString && (unit === "{" || unit === "[")) depth++;
    else if (!inString && (unit === "}" || unit === "]") && --depth === 0) return at + 1;
  }
  return text.length;
}

function parse(text: string): Parsed {
  try {
    return { value: storableValue(JSON.parse(text.trim()), 0) };
  } catch (error) {
    return { problem: storable(`It is not usable JSON: ${messageOf(error)}`) };
  }
}

/** JSON's escapes can spell NUL and lone surrogates in text that held neither. */
function storableValue(value: unknown, depth: number): unknown {
  if (typeof value === "string") return storable(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth >= MAX_DEPTH) throw new RangeError(`it nests more than ${MAX_DEPTH} deep.`);
  if (Array.isArray(value)) return value.map((item) => storableValue(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [storable(key), storableValue(item, depth + 1)]),
  );
}
