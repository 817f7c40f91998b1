import type { AssistantContent, ModelMessage } from "ai";
import { GEMINI_BEFORE_3 } from "./effort.js";

type Part = Exclude<AssistantContent, string>[number];

/** Gemini 3 refuses a call that it did not sign, unless it carries this. */
const UNSIGNED = { google: { thoughtSignature: "skip_thought_signature_validator" } };
/** Mistral takes exactly nine letters and digits, which suits every other API too. */
const ID_DIGITS = 5;

/**
 * One model's messages, fit for another: what was said and done, without the reasoning and signatures that only
 * their author can read. Calls get new ids, since some servers repeat theirs and others refuse that.
 */
export function handOver(messages: ModelMessage[], modelId: string): ModelMessage[] {
  const needsSignature = modelId.includes("gemini-") && !GEMINI_BEFORE_3.test(modelId);
  let count = 0;
  /** Results come in the order of their calls. */
  const unanswered: string[] = [];

  function plain(part: Part): Part[] {
    if (part.type === "text") return part.text.trim() ? [{ type: "text", text: part.text }] : [];
    if (part.type !== "tool-call" || part.providerExecuted) return [];
    const toolCallId = `call${String(++count).padStart(ID_DIGITS, "0")}`;
    unanswered.push(toolCallId);
    const input = typeof part.input === "object" && !Array.isArray(part.input) ? (part.input ?? {}) : {};
    const call = { type: part.type, toolCallId, toolName: part.toolName, input };
    return [needsSignature ? { ...call, providerOptions: UNSIGNED } : call];
  }

  const handed: ModelMessage[] = [];
  for (const message of messages) {
    const { role, content } = message;
    const last = handed.at(-1);
    if (role === "assistant" && typeof content !== "string") {
      const parts = content.flatMap(plain);
      if (parts.length > 0) handed.push({ role, content: parts });
    } else if (role === "tool") {
      const results = content.flatMap((part) => (part.type === "tool-result" ? [part] : []));
      const renamed = results.map((part) => ({ ...part, toolCallId: unanswered.shift() ?? part.toolCallId }));
      handed.push({ role, content: renamed });
    } else if (role === "user" && last?.role === "user" && typeof last.content === "string") {
      // The first model never answered, and some chat templates refuse two user messages in a row.
      last.content += `\n\n${content}`;
    } else handed.push({ ...message });
  }
  return handed;
}
