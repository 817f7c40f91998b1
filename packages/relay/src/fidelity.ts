import { clip, length } from "@hermes-teammates/text";
import { type Citation, citationsIn, citedBy } from "./citations.js";
import { findVerdict, verdictsIn } from "./verdict.js";

const DEFAULT_MAX_CHARS = 4000;
/** Room for the count of what did not fit. */
const NOTE_CHARS = 100;
/** Of a longer line, only the references and URLs are restored. */
const MAX_LINE_CHARS = 1000;

/** A teammate's result, as the parent was given it. */
export interface RelayedResult {
  teammate: string;
  text: string;
}

interface Dropped {
  teammate: string;
  text: string;
  /** Lower goes first when room is short: verdicts, then each result's first line, its second, and so on. */
  rank: number;
}

/**
 * The reply, followed by the lines of the results whose verdict, references or URLs it dropped. Null if it
 * dropped none. At most `maxChars` are added, which must be 100 or more.
 */
export function restoreDropped(
  reply: string,
  results: readonly RelayedResult[],
  { maxChars = DEFAULT_MAX_CHARS }: { maxChars?: number } = {},
): string | null {
  if (!(maxChars >= NOTE_CHARS))
    throw new RangeError(`maxChars must be at least ${NOTE_CHARS}, not ${maxChars}.`);
  const dropped = droppedFrom(reply, results);
  if (dropped.length === 0) return null;
  const whole = render(dropped);
  if (length(whole) <= maxChars) return reply + whole;
  const kept = choose(dropped, maxChars - NOTE_CHARS);
  const left = dropped.length - kept.length;
  const note = `${left} ${kept.length > 0 ? "more " : ""}${left === 1 ? "line" : "lines"}`;
  return `${reply}${render(kept)}\n\n(${note} from teammates did not fit here. Ask for the whole result.)`;
}

function droppedFrom(reply: string, results: readonly RelayedResult[]): Dropped[] {
  const cited = citedBy(reply);
  const states = verdictsIn(reply);
  const dropped = results.flatMap(({ teammate, text }) => {
    const lines = linesOf(text);
    const verdict = findVerdict(lines);
    const restored = new Set<string>();
    const isMissing = ({ key }: Citation): boolean => !cited.has(key) && !restored.has(key);
    const missing: Dropped[] = [];
    const restore = (line: string, rank: number): void => {
      missing.push({ teammate, text: line, rank });
      for (const { key } of citationsIn(line)) restored.add(key);
    };
    if (verdict && !states(verdict)) restore(clip(verdict.text, MAX_LINE_CHARS), 0);
    for (const line of lines) {
      const isShort = length(line) <= MAX_LINE_CHARS;
      for (const citation of citationsIn(line))
        if (isMissing(citation)) restore(isShort ? line : citation.text, missing.length + 1);
    }
    return missing;
  });
  // One result may have been delivered twice in a turn.
  return [...new Map(dropped.map((one) => [`${one.teammate}\n${one.text}`, one])).values()];
}

function choose(dropped: Dropped[], maxChars: number): Dropped[] {
  const kept = new Set<Dropped>();
  const named = new Set<string>();
  let room = maxChars;
  for (const one of dropped.toSorted((a, b) => a.rank - b.rank)) {
    const cost = length(quote(one) + (named.has(one.teammate) ? "" : heading(one.teammate)));
    if (cost > room) continue;
    room -= cost;
    kept.add(one);
    named.add(one.teammate);
  }
  return dropped.filter((one) => kept.has(one));
}

function render(dropped: Dropped[]): string {
  const blocks = new Map<string, string>();
  for (const one of dropped)
    blocks.set(one.teammate, (blocks.get(one.teammate) ?? heading(one.teammate)) + quote(one));
  return [...blocks.values()].join("");
}

function heading(teammate: string): string {
  return `\n\nFrom ${teammate}, as written:`;
}

function quote({ text }: Dropped): string {
  return `\n> ${text}`;
}

function linesOf(text: string): string[] {
  return text.split(/[\r\n]/).map((line) => line.trim());
}
