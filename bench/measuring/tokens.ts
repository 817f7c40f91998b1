import { countTokens as countCl100k } from "gpt-tokenizer/encoding/cl100k_base";

/** The cl100k tokens of a text. */
export function countTokens(text: string): number {
  return countCl100k(text);
}

/** The cl100k tokens of a value as compact JSON. */
export function countJsonTokens(value: unknown): number {
  return countTokens(JSON.stringify(value));
}
