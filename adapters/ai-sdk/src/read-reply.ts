import {
  type AssistantModelMessage,
  InvalidResponseDataError,
  type ModelMessage,
  type StepResult,
  streamText,
  type TextStreamPart,
  type ToolSet,
} from "ai";
import { messageOf } from "./errors.js";
import { isReason, reasonOf, type Shortfall, shortfallOf } from "./finish-reason.js";
import { ReplyTooLarge } from "./guarded-fetch.js";
import type { Heard } from "./heard.js";
import type { AllLimits } from "./limits.js";
import type { ChosenModel } from "./models.js";
import { withCacheMarks } from "./prompt-cache.js";
import { ProviderFault } from "./provider-fault.js";
import { withThoughtSignatures } from "./raw-chunks.js";
import { failure, type ToolOutput } from "./tool-output.js";

/** A piece of a stream takes memory however little it says. */
const MIN_PIECE_CHARS = 8;

type Step = StepResult<ToolSet>;
type Part = TextStreamPart<ToolSet>;
type Words = Extract<Part, { type: "text-delta" | "reasoning-delta" }>;
export type ToolCall = Step["toolCalls"][number];

export interface Prompt {
  chosen: ChosenModel;
  system: string;
  messages: ModelMessage[];
  tools: ToolSet;
  limits: AllLimits;
}

/** What the model sent, to the end of its stream. */
export interface ModelReply extends Pick<Step, "text"> {
  /** Those that are ours to answer. */
  calls: ToolCall[];
  /** Those that the provider ran itself. */
  providerCalls: { call: ToolCall; output?: ToolOutput }[];
  /** For the transcript. */
  messages: AssistantModelMessage[];
  shortfall: Shortfall | null;
}

/** Makes one request. `onPart` hears of each sign of life. */
export async function readReply(
  { chosen, system, messages, tools, limits }: Prompt,
  abortSignal: AbortSignal,
  heard: Heard,
  onPart: () => void,
): Promise<ModelReply | ProviderFault> {
  const { raw } = heard;
  const sent = messages.map(withThoughtSignatures);
  const result = streamText({
    ...chosen.sampling,
    model: chosen.model,
    providerOptions: chosen.providerOptions,
    ...(chosen.marksCache ? withCacheMarks(system, sent) : { system, messages: sent }),
    tools,
    abortSignal,
    maxRetries: 0,
    includeRawChunks: true,
    experimental_transform: () => meter(heard, limits.replyChars, onPart),
    // Errors are read from the stream. By default they would be printed whole, with any key that they echo.
    onError: () => {},
  });
  let midStream = false;
  for await (const part of result.fullStream) {
    if (part.type === "start-step") midStream = true;
    if (part.type === "error" && !(raw.isWhole && isMissingReason(part.error))) {
      heard.isRefused = !isMissingReason(part.error);
      return new ProviderFault(part.error, { midStream });
    }
  }
  const [step] = await result.steps;
  const reasons = [...raw.reasons, step && reasonOf(step.finishReason, step.rawFinishReason)].filter(
    isReason,
  );
  if (!step || (reasons.length === 0 && !raw.isWhole))
    return new ProviderFault("The reply ended unfinished.", { midStream: true });
  // Providers refuse a prompt that holds a message with nothing but thought in it.
  const said = step.text || step.toolCalls.length > 0 ? step.response.messages : [];
  return {
    text: step.text,
    calls: step.toolCalls.filter(({ providerExecuted }) => !providerExecuted),
    providerCalls: step.toolCalls
      .filter(({ providerExecuted }) => providerExecuted)
      .map((call) => ({ call, output: providerOutput(step, call) })),
    messages: said.filter((message) => message.role === "assistant").map((message) => raw.attachTo(message)),
    shortfall: shortfallOf(reasons, step.toolCalls.length > 0),
  };
}

function providerOutput({ content }: Step, { toolCallId }: ToolCall): ToolOutput | undefined {
  for (const part of content) {
    if (!("toolCallId" in part) || part.toolCallId !== toolCallId) continue;
    if (part.type === "tool-result") return { type: "json", value: part.output ?? null };
    if (part.type === "tool-error") return failure(messageOf(part.error));
  }
  return undefined;
}

/** Ends a reply that is too large. The AI SDK keeps every part, so raw ones go no further and text is joined. */
function meter(heard: Heard, maxChars: number, onPart: () => void): TransformStream<Part, Part> {
  const { raw } = heard;
  let chars = 0;
  let held: Words | null = null;
  const take = (part: Part, stream: TransformStreamDefaultController<Part>): void => {
    onPart();
    heard.add(part);
    const { text, delta } = Object(part);
    chars += Math.max(MIN_PIECE_CHARS, (text ?? delta ?? "").length);
    if (isWords(part) && held?.type === part.type && held.id === part.id) {
      held.text += part.text;
      return;
    }
    if (held) stream.enqueue(held);
    held = isWords(part) ? { ...part } : null;
    if (!held) stream.enqueue(part);
  };
  return new TransformStream({
    transform(part, stream) {
      if (part.type === "raw") raw.read(part.rawValue);
      else take(part, stream);
      if (Math.max(chars, raw.chars) <= maxChars) return;
      const size = maxChars.toLocaleString("en-US");
      stream.enqueue({ type: "error", error: new ReplyTooLarge(`The reply passed ${size} characters.`) });
    },
  });
}

function isWords(part: Part): part is Words {
  return (part.type === "text-delta" || part.type === "reasoning-delta") && !part.providerMetadata;
}

function isMissingReason(error: unknown): boolean {
  return InvalidResponseDataError.isInstance(error) && error.message.includes("without a finish reason");
}
