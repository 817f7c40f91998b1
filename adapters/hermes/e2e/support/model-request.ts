/** How Hermes opens a subagent's prompt. */
const CHILD_PROMPT = "You are a focused subagent";
/** How Hermes marks a steering message, which joins a turn without starting one. */
const STEERING = "[OUT-OF-BAND USER MESSAGE";

export const BRIDGE = "tool_call";

/** Parsed JSON whose shape the test asserts. */
export type Json = ReturnType<typeof JSON.parse>;

interface Message {
  role: string;
  content?: string | { text?: string }[] | null;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

export interface RequestBody extends Record<string, unknown> {
  model: string;
  messages: Message[];
  tools?: { function: { name: string; description: string; parameters: Json } }[];
  stream?: boolean;
}

export interface ToolResult {
  id: string;
  /** The real tool's name, also when it was called through the bridge. */
  name: string;
  text: string;
  /** `text` parsed, or `text` itself if it is not JSON. */
  value: Json;
}

export interface ModelRequest {
  /** The path of the URL that was asked. */
  path: string;
  isChild: boolean;
  model: string;
  /** The system prompt, which for a child holds its launch context. */
  system: string;
  /** The user message that began this turn, which for a child is its goal. */
  user: string;
  /** Steering messages that joined this turn, in Hermes' wrapping. */
  steering: string[];
  /** The names of the tools offered directly. */
  tools: string[];
  /** The tool results so far in this turn. */
  results: ToolResult[];
  body: RequestBody;
}

export function readRequest(path: string, body: RequestBody): ModelRequest {
  const { messages } = body;
  const system = messages
    .filter(({ role }) => role === "system" || role === "developer")
    .map(textOf)
    .join("\n");
  const start = messages.findLastIndex((message) => message.role === "user" && !isSteering(message));
  const turn = messages.slice(start + 1);
  return {
    path,
    isChild: system.includes(CHILD_PROMPT),
    model: body.model,
    system,
    user: textOf(messages[start]),
    steering: turn.filter(isSteering).map(textOf),
    tools: (body.tools ?? []).map((tool) => tool.function.name),
    results: resultsOf(turn),
    body,
  };
}

function resultsOf(turn: Message[]): ToolResult[] {
  const calls = turn.flatMap((message) => message.tool_calls ?? []);
  return calls.map(({ id, function: called }) => {
    const text = textOf(turn.find((message) => message.tool_call_id === id));
    const bridged = called.name === BRIDGE ? JSON.parse(called.arguments).calls?.[0]?.name : undefined;
    return { id, name: bridged ?? called.name, text, value: parsed(text) };
  });
}

function parsed(text: string): Json {
  // Hermes appends notes, such as a warning about repeated failures, after a blank line.
  for (const candidate of [text, text.split("\n\n")[0] ?? ""]) {
    try {
      return JSON.parse(candidate);
    } catch {
      // Not JSON: try the next reading.
    }
  }
  return text;
}

function isSteering(message: Message): boolean {
  return message.role === "user" && textOf(message).trimStart().startsWith(STEERING);
}

function textOf(message: Message | undefined): string {
  const content = message?.content ?? "";
  return typeof content === "string" ? content : content.map((part) => part.text ?? "").join("");
}
