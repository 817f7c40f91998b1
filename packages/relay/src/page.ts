import { length, slice } from "@hermes-teammates/text";

const PAGE_CHARS = 8000;

export interface Page {
  text: string;
  /** Null at or past the end. */
  nextOffset: number | null;
  totalChars: number;
}

/** Up to `size` code points of `result`, from `offset`. */
export function page(result: string, offset: number, size: number = PAGE_CHARS): Page {
  const totalChars = length(result);
  const end = offset + size;
  return { text: slice(result, offset, end), nextOffset: end < totalChars ? end : null, totalChars };
}
