import { length } from "@hermes-teammates/text";

const SHARED_SUMMARY_CHARS = 24_000;
const MIN_SUMMARY_CHARS = 1000;

/** How many characters each of `count` results may take in one reply. */
export function summaryBudget(count: number): number {
  return Math.max(MIN_SUMMARY_CHARS, Math.floor(SHARED_SUMMARY_CHARS / Math.max(count, 1)));
}

/** The code points in `value` as JSON with a space after each separator, the widest common form. */
export function jsonLength(value: unknown): number {
  // Indented JSON has line breaks only between tokens, since those in strings are escaped.
  return length(JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, ""));
}

/** How many items of each named list to show. */
export type Counts<Name extends string> = Record<Name, number>;

/**
 * Renders a reply within `maxChars` of JSON. Lists give up their last items, each list emptied before the
 * next in `order` is touched. If that is not enough, the reply with all of them empty is returned.
 */
export function fitReply<Name extends string, Reply>(
  render: (counts: Counts<Name>) => Reply,
  full: Counts<Name>,
  { order, maxChars }: { order: readonly Name[]; maxChars: number },
): Reply {
  const counts = { ...full };
  const fits = (): boolean => jsonLength(render(counts)) <= maxChars;
  for (const name of order) {
    if (fits()) break;
    let [low, high] = [0, counts[name] - 1];
    while (low < high) {
      counts[name] = Math.ceil((low + high) / 2);
      if (fits()) low = counts[name];
      else high = counts[name] - 1;
    }
    counts[name] = low;
  }
  return render(counts);
}
