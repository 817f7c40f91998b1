const SURROGATE_PAIRS = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;

/** The number of code points in `text`. */
export function length(text: string): number {
  return text.length - (text.match(SURROGATE_PAIRS)?.length ?? 0);
}

/** The code points from `start` up to, but not including, `end`. */
export function slice(text: string, start: number, end: number = Number.POSITIVE_INFINITY): string {
  const from = advance(text, 0, start);
  return text.slice(from, advance(text, from, end - start));
}

/** The first `max` code points, unmarked. */
export function cut(text: string, max: number): string {
  return text.length <= max ? text : slice(text, 0, max);
}

/** Replaces lone surrogates with U+FFFD and NUL with U+2400, which UTF-8 and C strings cannot hold. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "␀");
}

function advance(text: string, from: number, codePoints: number): number {
  if (codePoints >= text.length - from) return text.length;
  let index = from;
  for (let seen = 0; seen < codePoints && index < text.length; seen++) {
    index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  }
  return index;
}
