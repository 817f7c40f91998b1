import type { LaunchRequest } from "@hermes-teammates/team";
import { length } from "@hermes-teammates/text";
import type { Message } from "./entries.js";
import type { Opening, Transcript } from "./transcript.js";

/** Hermes refuses a longer goal. */
const GOAL_CHARS = 16_000;
/** Hermes takes no model with a smaller window. */
const LEAST_CONTEXT_TOKENS = 64_000;
const MOST_CHARS = 400_000;

const CARRY_ON =
  "Carry on with the same task from where you stopped. What you have done so far stands. " +
  "End with your whole answer. The task again:";
const UNKNOWN =
  "The run ended before this call returned. Its outcome is unknown, so check before you repeat it.";
const DROPPED = "[This result was left out to save room.]";
const STOPPED: Message = { role: "assistant", content: "[Stopped here.]" };
const NOTED: Message = { role: "assistant", content: "Noted." };

/** What a child is launched with. */
export interface Start {
  goal: string;
  opening: Opening;
  /** In the chat-completions format, from which Hermes makes every other. */
  earlier: object[];
}

export function freshStart({ goal, context, folder }: LaunchRequest): Start {
  return { goal, opening: { context, folder: folder ?? null, after: null, bridge: [] }, earlier: [] };
}

/** The earlier prompt stays a prefix of the new one. Null if it would take too much of the model's window. */
export function resumedStart(request: LaunchRequest, transcript: Transcript): Start | null {
  const { context, goal, continues, folder = null } = request;
  const moved =
    folder !== transcript.folder &&
    "Your folder has changed. Its files may differ from those that you saw or changed.";
  const news = paragraphs(moved, context, continues?.sameTask && CARRY_ON);
  const whole = paragraphs(news, goal);
  const bridge = length(whole) > GOAL_CHARS ? [{ role: "user", content: news }, NOTED] : [];
  // Hermes cannot compress these, so they get about a quarter of the window: a character for each token.
  const room = Math.min(transcript.contextTokens ?? LEAST_CONTEXT_TOKENS, MOST_CHARS);
  const messages = [...transcript.messages.flatMap(sendable), ...bridge];
  // Starting the same task afresh would repeat its calls, which is worse than forgetting their results.
  const fitted = continues?.sameTask ? withoutOldResults(messages, room) : messages;
  if (charsOf(fitted) > room) return null;
  return {
    goal: bridge.length > 0 ? goal : whole,
    opening: { context: transcript.context, folder, after: transcript.last, bridge },
    earlier: fitted.map(inChatFormat),
  };
}

/** Each call gets exactly one result, and the model has the last word, so that a new task can follow. */
function sendable(messages: Message[]): Message[] {
  const sent: Message[] = [];
  for (const [at, message] of messages.entries()) {
    if (message.role === "user") sent.push(message);
    if (message.role !== "assistant" || !(message.content.trim() || message.calls)) continue;
    const end = messages.findIndex(({ role }, later) => later > at && role === "assistant");
    const after = messages.slice(at, end < 0 ? undefined : end);
    const results = (message.calls ?? []).map(
      ({ id }) =>
        after.find(({ answers }) => answers === id) ?? { role: "tool", content: UNKNOWN, answers: id },
    );
    sent.push(message, ...results);
  }
  return sent.at(-1)?.role === "assistant" ? sent : [...sent, STOPPED];
}

function withoutOldResults(messages: Message[], room: number): Message[] {
  let excess = charsOf(messages) - room;
  return messages.map((message) => {
    const saved = message.content.length - DROPPED.length;
    if (excess <= 0 || message.role !== "tool" || saved <= 0 || message.content === UNKNOWN) return message;
    excess -= saved;
    return { ...message, content: DROPPED };
  });
}

function charsOf(messages: Message[]): number {
  return messages
    .flatMap(({ content, reasoning = "", calls = [] }) => [
      content,
      reasoning,
      ...calls.map((c) => c.arguments),
    ])
    .reduce((sum, text) => sum + text.length, 0);
}

function inChatFormat({ role, content, reasoning, calls, answers }: Message): object {
  return {
    role,
    content,
    reasoning_content: reasoning,
    tool_calls: calls?.map(({ id, ...called }) => ({ id, type: "function", function: called })),
    tool_call_id: answers,
  };
}

function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
