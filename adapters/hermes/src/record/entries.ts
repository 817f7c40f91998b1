import type { ChildStep, Mask, ModelCall } from "@hermes-teammates/team";
import { length } from "@hermes-teammates/text";

/** A secret that the shim's cut has split lies within this of the cut, unless it is longer. */
const EDGE_CHARS = 20_000;
/** Leaves room for the marker within the team's limit, so that its count stays the true one. */
const STEP_END_CHARS = 7_950;

/** Of a long text, the shim sends only the two ends. */
export type Text = string | { head: string; tail: string; length: number };

export interface Message<Words = string> {
  role: string;
  content: Words;
  reasoning?: Words;
  calls?: { id: string; name: string; arguments: Words }[];
  /** The call whose result this is. */
  answers?: string | null;
}

/** Hermes' counts. `input_tokens` leaves out the cached ones, and `output_tokens` includes reasoning. */
type Tokens = Partial<
  Record<`${"input" | "output" | "cache_read" | "cache_write" | "reasoning"}_tokens`, number>
>;

interface ModelEntry extends Omit<ModelCall, "text" | "reasoning" | "error" | "tokens" | "chars"> {
  text?: Text;
  reasoning?: Text;
  error?: Text;
  tokens: Tokens | null;
  chars?: ModelCall["chars"] | null;
  /** Another call will follow. */
  goesOn?: boolean;
}

export type StepEntry = { index: number; at: number; bySubagent?: true } & (
  | ModelEntry
  | { type: "tool_call"; callId: string; tool: string; arguments: Text }
  | {
      type: "tool_result";
      callId: string;
      tool: string;
      seconds: number | null;
      result: Text;
      failed: boolean;
    }
  | { type: "steer_read"; message: string }
  | { type: "note"; text: string }
);

export interface MessageEntry {
  type: "message";
  index: number;
  /** Its place in the child's history. It replaces whatever stood there and after it. */
  place: number;
  /** Null if the shim has not kept it. */
  message: Message<Text> | null;
}

/** One line of the log that `plugin/shim/log.py` keeps of a child. */
export type Entry = StepEntry | MessageEntry;

export function stepOf(entry: StepEntry, mask: Mask): ChildStep {
  const words = (text: Text = ""): string => joined(text, mask, STEP_END_CHARS);
  if (entry.type === "tool_call") return { ...entry, arguments: words(entry.arguments) };
  if (entry.type === "tool_result") return { ...entry, result: words(entry.result) };
  if (entry.type !== "model") return mask(entry);
  const { goesOn, tokens, chars, text, reasoning, error, ...rest } = entry;
  return {
    ...rest,
    text: words(text),
    reasoning: words(reasoning),
    error: words(error) || null,
    ...(chars && { chars }),
    tokens: tokens && {
      tokensInput: tokens.input_tokens,
      tokensOutput: tokens.output_tokens,
      tokensCacheRead: tokens.cache_read_tokens,
      tokensCacheWrite: tokens.cache_write_tokens,
      tokensReasoning: tokens.reasoning_tokens,
    },
  };
}

export function messageOf({ role, content, reasoning, calls, answers }: Message<Text>, mask: Mask): Message {
  const words = (text: Text): string => joined(text, mask, Number.POSITIVE_INFINITY);
  // Providers refuse arguments that are not JSON.
  const json = (text: Text): string =>
    typeof text === "string" ? words(text) : JSON.stringify({ shortened: words(text) });
  return {
    role,
    content: words(content),
    ...(reasoning && { reasoning: words(reasoning) }),
    ...(calls?.length && { calls: calls.map((call) => ({ ...call, arguments: json(call.arguments) })) }),
    ...(answers && { answers }),
  };
}

/** Masks each end, and then drops its raw edge, where half a secret would go unrecognised. */
function joined(text: Text, mask: Mask, endChars: number): string {
  if (typeof text === "string") return mask(text);
  const head = mask(text.head).slice(0, -EDGE_CHARS).slice(0, endChars).toWellFormed();
  const tail = mask(text.tail).slice(EDGE_CHARS).slice(-endChars).toWellFormed();
  return `${head}[… ${text.length - length(head) - length(tail)} characters omitted]${tail}`;
}
