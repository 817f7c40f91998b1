import type { Run } from "./run.js";
import { fold, termOf } from "./search-text.js";

const PASSAGE_CHARS = 200;
/** So that the hit still shows where a screen has room only for the start. */
const CHARS_BEFORE = 60;

/** Why a search found a run. */
export interface SearchMatch {
  in: "id" | "goal" | "result" | "error";
  /** About 200 characters around the first hit, with "…" where it was cut. */
  passage: string;
}

/**
 * Where `search` is in a run, by the rule of `RunFilter.search`. Give the whole `result` if the summary is
 * not all of it. `mask` changes a text before it is cut; if it hides the hit, the passage is the text's start.
 */
export function findMatch(
  search: string,
  run: Pick<Run, "id" | "goal" | "summary" | "error"> & { result?: string },
  mask: (text: string) => string = (text) => text,
): SearchMatch | null {
  const { exact, folded, idPart } = termOf(search);
  if (!exact) return null;
  if (run.id === exact || (idPart && run.id.toLowerCase().includes(idPart)))
    return { in: "id", passage: run.id };
  const places = [
    ["goal", run.goal],
    ["result", run.result],
    ["result", run.summary],
    ["error", run.error],
  ] as const;
  for (const [place, text] of places)
    if (text && fold(text).includes(folded)) return { in: place, passage: passageOf(mask(text), folded) };
  return null;
}

function passageOf(text: string, folded: string): string {
  const hit = indexOf(text, folded);
  const before = Math.max(0, Math.min(CHARS_BEFORE, PASSAGE_CHARS - folded.length));
  const start = text.length <= PASSAGE_CHARS ? 0 : wholeLetterAt(text, Math.max(0, hit - before));
  const end = wholeLetterAt(text, start + PASSAGE_CHARS);
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}

/** Folding makes some letters longer, as ß becomes SS, so a place in the folded text is not one in the text. */
function indexOf(text: string, folded: string): number {
  const whole = fold(text);
  let left = whole.indexOf(folded);
  if (whole.length === text.length) return left;
  let index = 0;
  for (const letter of text) {
    left -= fold(letter).length;
    if (left < 0) break;
    index += letter.length;
  }
  return index;
}

/** Steps past the second half of a surrogate pair. */
function wholeLetterAt(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index + 1 : index;
}
