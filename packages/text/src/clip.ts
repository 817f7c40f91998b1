import { length, slice } from "./code-points.js";

/** Keeps the start of `text` and marks the rest as omitted, within `max` code points. */
export function clip(text: string, max: number): string {
  return clipAround(text, max, (kept) => kept);
}

/** Keeps the end of `text`, after the marker, within `max` code points. */
export function clipStart(text: string, max: number): string {
  return clipAround(text, max, () => 0);
}

/** Keeps the head and the tail of `text`, with the marker between them, within `max` code points. */
export function clipMiddle(text: string, max: number): string {
  return clipAround(text, max, (kept) => Math.ceil(kept / 2));
}

function marker(omitted: number): string {
  return `[… ${omitted} characters omitted]`;
}

/** Gives "" when not even the marker fits: an unmarked fragment would pass for the whole. */
function clipAround(text: string, max: number, headOf: (kept: number) => number): string {
  const total = length(text);
  if (total <= max) return text;
  // The marker's width depends on the count that it states, so start from its narrowest form.
  let kept = max - marker(total - max).length;
  while (kept >= 0 && kept + marker(total - kept).length > max) kept--;
  if (kept < 0) return "";
  const head = headOf(kept);
  return slice(text, 0, head) + marker(total - kept) + slice(text, total - (kept - head));
}
