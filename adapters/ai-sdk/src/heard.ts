import type { ModelCall } from "@hermes-teammates/team";
import type { LanguageModelUsage, TextStreamPart, ToolSet } from "ai";
import { RawChunks } from "./raw-chunks.js";
import { billOf } from "./usage.js";

/** What has arrived of one reply. It outlasts a stream that is cancelled or breaks off. */
export class Heard {
  readonly raw: RawChunks = new RawChunks();
  /** The request ended in the provider's error, or never reached it. */
  isRefused = false;

  #text = "";
  #reasoning = "";
  #argumentChars = 0;
  #usage: LanguageModelUsage | undefined;

  add(part: TextStreamPart<ToolSet>): void {
    if (part.type === "text-delta") this.#text += part.text;
    else if (part.type === "reasoning-delta") this.#reasoning += part.text;
    else if (part.type === "tool-input-delta") this.#argumentChars += part.delta.length;
    else if (part.type === "finish-step") this.#usage = part.usage;
  }

  /** `prompt` is only measured, for a call that was billed and not counted. */
  toCall(prompt: unknown, { isWhole }: { isWhole: boolean }): Omit<ModelCall, "type"> {
    const { raw } = this;
    // Some servers send counts with every chunk, and those of a broken stream may be far behind.
    const hasEnded = isWhole || raw.isWhole || raw.reasons.size > 0;
    const bill = hasEnded ? billOf(raw.usage, this.#usage) : billOf(undefined);
    const output = this.#text.length + this.#reasoning.length + this.#argumentChars;
    const isCounted = Object.values(bill.tokens ?? {}).some(Boolean);
    const needsGuess = !isCounted && (output > 0 || !this.isRefused);
    return {
      ...bill,
      text: this.#text,
      reasoning: this.#reasoning,
      ...(needsGuess && { chars: { input: JSON.stringify(prompt, withoutMedia).length, output } }),
    };
  }
}

/** The length of an encoded image says nothing of its tokens. */
function withoutMedia(_key: string, value: unknown): unknown {
  const { mediaType, data } = Object(value);
  return mediaType && data ? mediaType : value;
}
