import { storable } from "@hermes-teammates/text";

/**
 * The index knows only runs of three characters. With this between the letters of "ab", "·a·", "a·b" and
 * "·b·" are among them, so it can find shorter terms too.
 */
const SPACER = "\u001f";
/** More would slow the index down, and hardly narrow what it finds. */
const MAX_TRIGRAMS = 32;
/** Fewer hex digits would be in many ids by chance. */
const MIN_ID_PART = 6;
const CODE_POINTS = 0x110000;

/** Down, then up: that unites ẞ, ß and ss, both small sigmas, and ligatures with their letters. */
export function fold(text: string): string {
  return text.toLowerCase().toUpperCase();
}

/** A search, as each thing that it is compared with needs it. */
export interface Term {
  exact: string;
  folded: string;
  /** Null unless it could be a telling part of an id. Looking for one reads every id. */
  idPart: string | null;
}

export function termOf(search = ""): Term {
  const exact = storable(search.trim());
  const isIdPart = exact.length >= MIN_ID_PART && /^([a-z]*_)?[0-9a-f]+$/i.test(exact);
  return { exact, folded: fold(exact), idPart: isIdPart ? exact.toLowerCase() : null };
}

/** What decides a match. SQLite's own `like` and `lower` fold ASCII only. */
export function contains(foldedSearch: unknown, ...texts: unknown[]): number {
  return Number(texts.some((text) => typeof text === "string" && fold(text).includes(String(foldedSearch))));
}

/** What the index is given for a run's texts. It is part of the ledger's format. */
export function indexedText(...texts: unknown[]): string {
  const folded = fold(texts.join("\n"));
  return folded + spacedPairs(folded);
}

/** Each pair of neighbours as "·a·b·", once: a long text has few that differ, and each costs the index time. */
function spacedPairs(text: string): string {
  const seen = new Set<number>();
  let spaced = "";
  let before = "\n";
  for (const letter of text) {
    const pair = Number(before.codePointAt(0)) * CODE_POINTS + Number(letter.codePointAt(0));
    if (!seen.has(pair)) spaced += SPACER + before + SPACER + letter + SPACER;
    seen.add(pair);
    before = letter;
  }
  return spaced;
}

/** An FTS5 query that finds every run that contains the term, and some that only have its pieces. */
export function indexQuery(foldedSearch: string): string {
  const letters = searchable([...foldedSearch]);
  const trigrams = new Set(letters.slice(2).map((_, start) => letters.slice(start, start + 3).join("")));
  return [...trigrams]
    .slice(0, MAX_TRIGRAMS)
    .map((trigram) => `"${trigram.replaceAll('"', '""')}"`)
    .join(" ");
}

function searchable(letters: string[]): string[] {
  if (letters.length === 1) return [SPACER, ...letters, SPACER];
  return letters.length === 2 ? letters.toSpliced(1, 0, SPACER) : letters;
}
