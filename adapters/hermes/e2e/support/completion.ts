import type { ServerResponse } from "node:http";
import type { RequestBody } from "./model-request.js";

/** What every completion claims to have used. */
export const USAGE = { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 };

export interface WireCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

export interface WireMessage {
  text: string | null;
  calls: WireCall[];
  reasoning?: string;
  finish?: string;
  usage?: object | null;
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Answers in OpenAI's chat format, streamed if the request asked for that. */
export function sendCompletion(
  response: ServerResponse,
  body: RequestBody,
  { text, calls, reasoning, finish: reason, usage = USAGE }: WireMessage,
): void {
  const message = {
    role: "assistant",
    content: text,
    reasoning_content: reasoning,
    ...(calls.length > 0 && { tool_calls: calls.map((call, index) => ({ index, ...call })) }),
  };
  const finish = { index: 0, finish_reason: reason ?? (calls.length > 0 ? "tool_calls" : "stop") };
  const head = { id: "chatcmpl-scripted", created: 0, model: body.model };
  if (!body.stream) {
    const choices = [{ ...finish, message }];
    sendJson(response, 200, { ...head, object: "chat.completion", choices, usage });
    return;
  }
  const events = [
    { choices: [{ index: 0, delta: message, finish_reason: null }] },
    { choices: [{ ...finish, delta: {} }] },
    { choices: [], usage },
  ].map((chunk) => JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk }));
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end([...events, "[DONE]"].map((data) => `data: ${data}\n\n`).join(""));
}
