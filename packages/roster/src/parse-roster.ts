import { assemble, type Part } from "./assemble.js";
import { toEntry } from "./entry.js";
import { INLINE_LIMITS } from "./limits.js";
import { type KeyPath, located, NO_LINES, SETTINGS, Unreadable } from "./problem.js";
import { unknownKey } from "./suggest.js";
import type { Roster } from "./teammate.js";
import { isMap, shown } from "./values.js";
import { keysDespiteErrors, type Parsed, parseYaml } from "./yaml.js";

const TOP_KEYS = ["teammates", "$schema"];

/** Validates a map of name to definition, or a JSON string of one. Bad input is reported, never thrown. */
export function parseRoster(value: unknown): Roster {
  return assemble(readSetting(value));
}

export function readSetting(value: unknown): Part {
  if (typeof value !== "string") return readMap({ value, lineOf: NO_LINES, cuts: [] }, SETTINGS);
  try {
    const parsed = parseYaml(value);
    const wrapped = isMap(parsed.value) && Object.keys(parsed.value).every((key) => TOP_KEYS.includes(key));
    return readMap(wrapped ? under(parsed, "teammates") : parsed, SETTINGS);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { entries: [], errors: [`teammates: ${error.message}`], claimed: namesIn(value) };
  }
}

export function readRosterFile(text: string, file: string): Part {
  try {
    const parsed = parseYaml(text);
    const { value, lineOf } = parsed;
    const top = isMap(value) ? value : {};
    const extras = Object.keys(top)
      .filter((key) => !TOP_KEYS.includes(key))
      .map((key) => located(file, lineOf([key]), unknownKey(key, ["teammates"])));
    if (!("teammates" in top)) {
      const missing = located(file, null, 'a roster file needs a top-level "teammates" map');
      return { entries: [], errors: [missing, ...extras], claimed: namesIn(text) };
    }
    const part = readMap(under(parsed, "teammates"), file);
    // A teammate that lost its indentation shows up as a top-level key.
    return { ...part, errors: [...part.errors, ...extras], claimed: Object.keys(top) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { entries: [], errors: [located(file, error.line, error.message)], claimed: namesIn(text) };
  }
}

function readMap(parsed: Parsed, source: string): Part {
  const { value, lineOf } = parsed;
  if (value == null) return { entries: [], errors: [] };
  if (!isMap(value)) {
    const message = `teammates must be a map of name to definition, not ${shown(value)}`;
    return { entries: [], errors: [located(source, lineOf([]), message)] };
  }
  const cuts = new Map(Object.keys(value).map((name): [unknown, KeyPath[]] => [name, []]));
  for (const [name, ...path] of parsed.cuts) cuts.get(name)?.push(path);
  const entries = Object.entries(value).map(([name, definition]) => {
    const place = { source, lineOf: (path: KeyPath) => lineOf([name, ...path]), cuts: cuts.get(name) };
    return toEntry({ name, definition, limits: INLINE_LIMITS, ...place });
  });
  return { entries, errors: [] };
}

function under({ value, lineOf, cuts }: Parsed, key: string): Parsed {
  return {
    value: isMap(value) ? value[key] : undefined,
    lineOf: (path) => lineOf([key, ...path]),
    cuts: cuts.filter((path) => path[0] === key).map((path) => path.slice(1)),
  };
}

function namesIn(text: string): string[] {
  return keysDespiteErrors(text, "teammates");
}
