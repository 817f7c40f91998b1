import editDistance from "damerau-levenshtein";
import { shown } from "./values.js";

/** The known word that `word` most likely misspells. Case and separators do not count. */
export function closest(word: string, known: readonly string[]): string | undefined {
  const typed = letters(word);
  let best: string | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const candidate of known) {
    const meant = letters(candidate);
    const allowed = meant.length <= 6 ? 1 : 2;
    if (Math.abs(meant.length - typed.length) > allowed) continue;
    const edits = editDistance(typed, meant).steps;
    if (edits <= allowed && edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best;
}

export function unknownKey(key: string, known: readonly string[]): string {
  const meant = closest(key, known);
  const advice = meant ? `did you mean "${meant}"?` : `the keys are ${known.join(", ")}`;
  return `unknown key ${shown(key)}; ${advice}`;
}

function letters(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}
