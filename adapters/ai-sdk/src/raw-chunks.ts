import type { AssistantModelMessage, JSONValue, ModelMessage } from "ai";
import { isReason } from "./finish-reason.js";
import { DONE_FIELD } from "./guarded-fetch.js";

type Detail = Record<string, JSONValue>;

/** The field in which each kind of OpenRouter's reasoning is streamed in pieces. */
const STREAMED_FIELD = new Map<unknown, string>([
  ["reasoning.text", "text"],
  ["reasoning.summary", "summary"],
]);

/** What an OpenAI-style stream says and the AI SDK drops. Other streams leave it empty. */
export class RawChunks {
  readonly reasons = new Set<string>();
  /** The last chunk is one that only ever ends a stream. */
  isWhole = false;
  /** The size of what is kept here. */
  chars = 0;
  /** The newest, as the provider wrote it. */
  usage: unknown;

  readonly #details: Detail[] = [];
  #extraContent: JSONValue | undefined;

  read(chunk: unknown): void {
    const { choices, usage, [DONE_FIELD]: done } = Object(chunk);
    if (!Array.isArray(choices)) return;
    this.usage = usage ?? this.usage;
    this.isWhole = done === true || (choices.length === 0 && Boolean(usage));
    const { delta, finish_reason } = Object(choices[0]);
    if (isReason(finish_reason)) this.reasons.add(finish_reason);
    const { reasoning_details: details, extra_content } = Object(delta);
    if (extra_content?.google?.thought_signature) this.#extraContent = extra_content;
    if (Array.isArray(details)) for (const detail of details) this.#addDetail(Object(detail));
  }

  /** The reply with what its provider asks to be sent back, where the AI SDK's converter will find it. */
  attachTo(message: AssistantModelMessage): AssistantModelMessage {
    const openaiCompatible = {
      ...(this.#details.length > 0 && { reasoning_details: this.#details }),
      ...(this.#extraContent && { extra_content: this.#extraContent }),
    };
    if (Object.keys(openaiCompatible).length === 0) return message;
    return { ...message, providerOptions: { ...message.providerOptions, openaiCompatible } };
  }

  /** A signature covers a whole block, so the pieces of one are joined again. */
  #addDetail(piece: Detail): void {
    const last = this.#details.at(-1);
    const field = STREAMED_FIELD.get(piece.type);
    if (!field || !last || last.type !== piece.type || last.index !== piece.index || isSealed(last, piece)) {
      this.chars += JSON.stringify(piece).length;
      this.#details.push({ ...piece });
      return;
    }
    const text = String(piece[field] ?? "");
    this.chars += text.length;
    const given = Object.entries(piece).filter(([, value]) => value !== null && value !== "");
    Object.assign(last, Object.fromEntries(given), { [field]: `${last[field] ?? ""}${text}` });
  }
}

function isSealed(block: Detail, next: Detail): boolean {
  return Boolean(block.signature && next.text && next.signature !== block.signature);
}

/** The AI SDK files Gemini's signature under the provider's name, but sends only one that is under `google`. */
export function withThoughtSignatures(message: ModelMessage): ModelMessage {
  if (message.role !== "assistant" || typeof message.content === "string") return message;
  const content = message.content.map((part) => {
    if (part.type !== "tool-call") return part;
    const google = Object.values(part.providerOptions ?? {}).find((options) => options.thoughtSignature);
    return google ? { ...part, providerOptions: { google, ...part.providerOptions } } : part;
  });
  return { ...message, content };
}
