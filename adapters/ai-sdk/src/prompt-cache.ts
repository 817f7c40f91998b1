import type { ModelMessage, SystemModelMessage } from "ai";

const CACHED = { anthropic: { cacheControl: { type: "ephemeral" } } };

/**
 * Anthropic caches only up to a mark. The system prompt's serves other runs, and the last message's the next call.
 * The third is where the last call ended, since the cache looks back only 20 blocks from a mark.
 */
export function withCacheMarks(
  system: string,
  messages: ModelMessage[],
): { system: SystemModelMessage; messages: ModelMessage[] } {
  const marks = [messages.findLastIndex(({ role }) => role === "assistant") - 1, messages.length - 1];
  return {
    system: { role: "system", content: system, providerOptions: CACHED },
    messages: messages.map((message, index) => (marks.includes(index) ? marked(message) : message)),
  };
}

/** The AI SDK joins tool messages, so theirs goes on the result. */
function marked(message: ModelMessage): ModelMessage {
  if (message.role === "user") return { ...message, providerOptions: CACHED };
  if (message.role !== "tool") return message;
  return { ...message, content: message.content.map((part) => ({ ...part, providerOptions: CACHED })) };
}
