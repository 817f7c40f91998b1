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
    const edits = editDistance(typed, meant);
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

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  const table: number[][] = [];
  const at = (i: number, j: number): number => table[i]?.[j] ?? Number.POSITIVE_INFINITY;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    table.push(row);
    for (let j = 1; j <= b.length; j++) {
      const replaced = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : replaced;
      row.push(i === 0 ? j : Math.min(replaced, swapped, at(i - 1, j) + 1, at(i, j - 1) + 1));
    }
  }
  return at(a.length, b.length);
}
