import { clipMiddle, length } from "@hermes-teammates/text";
import type { ModelMessage, ToolResultPart } from "ai";

export type ToolOutput = ToolResultPart["output"];

/** What is left of a result that is trimmed as far as it goes. */
const STUB_CHARS = 300;
const TRIMMED = "[Trimmed to fit your context window. If you need the rest, ask for a smaller part.]";

export function failure(value: string): ToolOutput {
  return { type: "error-text", value };
}

export function resultOf(
  { toolCallId, toolName }: Pick<ToolResultPart, "toolCallId" | "toolName">,
  output: ToolOutput,
): ModelMessage {
  return { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] };
}

export function clipOutput(output: ToolOutput, maxChars: number): ToolOutput {
  if (output.type === "content") {
    const value = output.value.map((part) =>
      part.type === "text" ? { ...part, text: clipMiddle(part.text, maxChars) } : part,
    );
    return { ...output, value };
  }
  const text = textOf(output);
  return length(text) <= maxChars ? output : withText(output, clipMiddle(text, maxChars));
}

/** In the result, not after it: some providers refuse a user's message that follows a tool's. */
export function withNotice(output: ToolOutput, notice: string): ToolOutput {
  if (output.type === "content")
    return { ...output, value: [...output.value, { type: "text", text: notice }] };
  return withText(output, `${textOf(output)}\n\n${notice}`);
}

/** Halves the room that tool results take, at the cost of the oldest. Null if none can be made shorter. */
export function trimResults(messages: ModelMessage[]): ModelMessage[] | null {
  const results = messages.flatMap(({ role, content }) =>
    role === "tool" ? content.filter((part) => part.type === "tool-result") : [],
  );
  const spare = ({ output }: ToolResultPart): number => Math.max(0, length(textOf(output)) - STUB_CHARS);
  const total = results.reduce((sum, part) => sum + spare(part), 0);
  if (total === 0) return null;

  let room = total > STUB_CHARS ? Math.floor(total / 2) : 0;
  const trimmed = new Map<unknown, ToolResultPart>();
  for (const part of results.toReversed()) {
    const wanted = spare(part);
    if (wanted > room) trimmed.set(part, { ...part, output: trim(part.output, STUB_CHARS + room) });
    room = Math.max(0, room - wanted);
  }
  // A message that stays the same object is not written again.
  return messages.map((message) =>
    message.role === "tool" && message.content.some((part) => trimmed.has(part))
      ? { ...message, content: message.content.map((part) => trimmed.get(part) ?? part) }
      : message,
  );
}

function trim(output: ToolOutput, maxChars: number): ToolOutput {
  const text = plainText(output).replace(`${TRIMMED}\n`, "");
  return withText(output, `${TRIMMED}\n${clipMiddle(text, maxChars - TRIMMED.length - 1)}`);
}

export function plainText(output: ToolOutput): string {
  if (output.type !== "content") return textOf(output);
  return output.value
    .map((part) => (part.type === "text" ? part.text : `[${part.type} left out]`))
    .join("\n");
}

function textOf(output: ToolOutput): string {
  if (output.type === "execution-denied") return output.reason ?? "";
  return typeof output.value === "string" ? output.value : JSON.stringify(output.value);
}

function withText({ type }: ToolOutput, value: string): ToolOutput {
  return { type: type.startsWith("error") ? "error-text" : "text", value };
}
