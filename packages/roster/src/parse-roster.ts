import { assemble, type Part } from "./assemble.js";
import { toEntry } from "./entry.js";
import { INLINE_LIMITS } from "./limits.js";
import { type LineFinder, located, NO_LINES, SETTINGS, Unreadable } from "./problem.js";
import { unknownKey } from "./suggest.js";
import type { Roster } from "./teammate.js";
import { isMap, shown } from "./values.js";
import { keysDespiteErrors, parseYaml } from "./yaml.js";

const TOP_KEYS = ["teammates", "$schema"];

/** Validates a map of name to definition, or a JSON string of one. Bad input is reported, never thrown. */
export function parseRoster(value: unknown): Roster {
  return assemble(readSetting(value));
}

export function readSetting(value: unknown): Part {
  if (typeof value !== "string") return readMap(value, SETTINGS, NO_LINES);
  try {
    const parsed = parseYaml(value).value;
    const wrapped = isMap(parsed) && Object.keys(parsed).every((key) => TOP_KEYS.includes(key));
    return readMap(wrapped ? parsed.teammates : parsed, SETTINGS, NO_LINES);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { entries: [], errors: [`teammates: ${error.message}`], claimed: namesIn(value) };
  }
}

export function readRosterFile(text: string, file: string): Part {
  try {
    const { value, lineOf } = parseYaml(text);
    const top = isMap(value) ? value : {};
    const extras = Object.keys(top)
      .filter((key) => !TOP_KEYS.includes(key))
      .map((key) => located(file, lineOf([key]), unknownKey(key, ["teammates"])));
    if (!("teammates" in top)) {
      const missing = located(file, null, 'a roster file needs a top-level "teammates" map');
      return { entries: [], errors: [missing, ...extras], claimed: namesIn(text) };
    }
    const part = readMap(top.teammates, file, (path) => lineOf(["teammates", ...path]));
    // A teammate that lost its indentation shows up as a top-level key.
    return { ...part, errors: [...part.errors, ...extras], claimed: Object.keys(top) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { entries: [], errors: [located(file, error.line, error.message)], claimed: namesIn(text) };
  }
}

function readMap(value: unknown, source: string, lineOf: LineFinder): Part {
  if (value == null) return { entries: [], errors: [] };
  if (!isMap(value)) {
    const message = `teammates must be a map of name to definition, not ${shown(value)}`;
    return { entries: [], errors: [located(source, lineOf([]), message)] };
  }
  const entries = Object.entries(value).map(([name, definition]) =>
    toEntry({ name, definition, source, limits: INLINE_LIMITS, lineOf: (path) => lineOf([name, ...path]) }),
  );
  return { entries, errors: [] };
}

function namesIn(text: string): string[] {
  return keysDespiteErrors(text, "teammates");
}
