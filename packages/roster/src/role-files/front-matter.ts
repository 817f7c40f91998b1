import { Unreadable } from "../problem.js";
import { isMap } from "../values.js";
import { type Parsed, parseYaml } from "../yaml.js";
import { KNOWN_KEYS, mayRestrict } from "./keys.js";

/** The labels in the sample conversations that Claude Code writes into a description. */
const SPEAKERS = ["user", "assistant"];
const PROSE_LABEL = /^(user|assistant|context|commentary|examples?|note|https?)$/;
/** Generous, so that a key with a slip in it is still seen. */
const LABELLED = /^[^\w#]*([\w*][\w*.-]{0,63}?(?: [A-Za-z]{1,20})?)["'`*]{0,2}\s{0,20}[:=：](.*)$/;
const WITHOUT_COLON = /^\s*(\w+)(?:$|\s+(?:[^a-z\s]|plan|dontAsk|deny|ask|true|worktree|mcp__))/;

/**
 * Reads front matter as Claude Code does, which takes an unquoted description as it comes.
 * `lines` start at the top of the file, and `below` follow the closing "---". Throws `Unreadable`.
 */
export function parseFrontMatter(lines: string[], below: string[]): Parsed {
  const starred = lines.map((line) => (/^tools: +\*( +#.*)?$/.test(line) ? 'tools: "*"' : line));
  const start = lines.findIndex((line) => /^description:( |$)/.test(line));
  if (start < 0) return parse(starred);
  return (
    readWhole(starred) ??
    readWhole(quoted(starred, start, start + 1)) ??
    parse(quoted(starred, start, endOfDescription(lines, start, below)))
  );
}

function parse(lines: string[]): Parsed {
  return parseYaml(`${lines.join("\n")}\n`);
}

/** Null unless the lines are YAML in which all of the description is text. */
function readWhole(lines: string[]): Parsed | null {
  try {
    const parsed = parse(lines);
    const { value, cuts } = parsed;
    if (!isMap(value) || SPEAKERS.some((key) => key in value)) return null;
    const isText = value.description === null || typeof value.description === "string";
    return isText && !cuts.some(([key]) => key === "description") ? parsed : null;
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

/** Puts the description's lines in quotes if they need them. Every other line keeps its number. */
function quoted(lines: string[], start: number, end: number): string[] {
  const own = lines.slice(start, end);
  if (Object.keys(readWhole(own)?.value ?? {}).length === 1) return lines;
  const text = own.map((line) => line.trim()).join("\n");
  const value = text.replace(/^description: *([|>][+-]?\n)?/, "").trim();
  return lines.map((line, at) => {
    if (at === start) return `description: ${JSON.stringify(value)}`;
    return at > start && at < end ? "" : line;
  });
}

/** The description runs up to the next key, and never over a line that may be a setting. */
function endOfDescription(lines: string[], start: number, below: string[]): number {
  const next = lines.findIndex((line, at) => at > start && startsKey(line));
  const own = lines.slice(0, next < 0 ? lines.length : next);
  const doubtful = own.findIndex((line, at) => at > start && maySet(line));
  if (doubtful >= 0) {
    const advice = 'start it at the margin as "key: value", or indent the description below "description: |"';
    throw new Unreadable(
      `not valid YAML: this line may be a setting inside the description; ${advice}`,
      doubtful + 1,
    );
  }
  // A rule drawn in the description closes the front matter early, and leaves the keys in the instructions.
  const stray = next < 0 ? below.slice(0, below.lastIndexOf("---") + 1).findIndex(isSetting) : -1;
  if (stray >= 0) {
    const message = `this setting is below the front matter, which the "---" on line ${lines.length + 1} closes`;
    throw new Unreadable(message, lines.length + 2 + stray);
  }
  return own.findLastIndex((line) => line !== "" && !line.startsWith("#")) + 1;
}

function startsKey(line: string): boolean {
  const key = /^([a-z][\w-]*):(\s|$)/.exec(line)?.[1];
  return key !== undefined && !PROSE_LABEL.test(key);
}

function isSetting(line: string): boolean {
  return startsKey(line) && maySet(line);
}

function maySet(line: string): boolean {
  const [, label, value = ""] = LABELLED.exec(line) ?? [];
  if (label) return KNOWN_KEYS.includes(label) || mayRestrict(label, value.trim());
  return KNOWN_KEYS.includes(WITHOUT_COLON.exec(line)?.[1] ?? "");
}
