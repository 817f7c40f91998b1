/** A verdict with its reasons can be a paragraph. This much of it is compared. */
const MAX_WORDS = 40;

/** "Verdict: …" with any Markdown around the label, or a heading whose verdict is on the next line. */
const LABELLED =
  /^[^\p{L}]{0,16}(?:(final|overall) +)?verdict[*_`"'# \t]{0,8}(?:$|(?:[:：—–]|- )[*_` \t]{0,8}(.*))/isu;
const VERDICTS = [
  "(?:NOT )?APPROVED?",
  "REJECT(?:ED)?",
  "PASS(?:ED)?",
  "FAIL(?:ED)?",
  "BLOCK(?:ED|ER)?",
  "LGTM",
  "REQUEST[ _]CHANGES",
  "CHANGES[ _]REQUESTED",
  "NEEDS[ _](?:CHANGES|WORK)",
].join("|");
const SHOUTED = new RegExp(`^[^\\p{L}]{0,16}(?:${VERDICTS})(?![\\p{L}\\p{N}])`, "u");
const SPOKEN = new RegExp(`^[^\\p{L}]{0,16}(?:${VERDICTS})[*_\`]{0,3}(?:$|[.:!]| [-—–])`, "iu");
const FENCE = /^(?:```|~~~)/;

export interface Verdict {
  /** The line as it is restored. */
  text: string;
  /** Without its label. */
  value: string;
  labelled: boolean;
}

/** Among trimmed lines: a final or overall verdict, or else the first labelled one, or else an opening verdict word. */
export function findVerdict(lines: readonly string[]): Verdict | null {
  const prose = outsideFences(lines);
  let first: Verdict | null = null;
  for (const [rank, text] of prose.entries()) {
    const label = text.match(LABELLED);
    if (!label) continue;
    const [, isFinal, value] = label;
    const next = prose[rank + 1];
    const verdict = value
      ? { text, value, labelled: true }
      : next && { text: `Verdict: ${next}`, value: next, labelled: true };
    if (!verdict || wordsOf(verdict.value).length === 0) continue;
    if (isFinal) return verdict;
    first ??= verdict;
  }
  const [opening] = prose;
  if (first || !opening || !(SHOUTED.test(opening) || SPOKEN.test(opening))) return first;
  return { text: opening, value: opening, labelled: false };
}

/** Gives a test of whether `reply` states a verdict: its words in order, whatever their case, spacing and marks. */
export function verdictsIn(reply: string): (verdict: Verdict) => boolean {
  const spoken = ` ${wordsOf(reply).join(" ")} `;
  return ({ value, labelled }) => {
    const phrase = wordsOf(value).slice(0, MAX_WORDS).join(" ");
    if (!spoken.includes(` ${phrase} `)) return false;
    // One common word, such as "fail" or "no", may be in a reply by chance.
    return /[ _]/.test(phrase) || !labelled || /verdict/i.test(reply) || reply.includes(phrase.toUpperCase());
  };
}

/** A negation is joined to its word, so that "not approved" does not pass for "approved". */
function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/[*_`~ \t]+/g, " ")
    .replace(/(not|never|n['’]t) (?=\p{L})/gu, "not_")
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, " $& ");
  return plain.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

function outsideFences(lines: readonly string[]): string[] {
  let fenced = false;
  return lines.filter((text) => {
    const isFence = FENCE.test(text);
    if (isFence) fenced = !fenced;
    return text !== "" && !isFence && !fenced;
  });
}
