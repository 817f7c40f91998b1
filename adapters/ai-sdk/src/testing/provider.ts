import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { onTestFinished } from "vitest";
import { guardedFetch } from "../index.js";

export const KEY = "local-key-4f9c2a71e0b8";
export const TOKENS = { input: 100, cached: 20, output: 7 };

export interface Request {
  path: string;
  body: {
    model: string;
    reasoning_effort?: string;
    messages: { role: string; content: string | null; tool_call_id?: string }[];
    tools?: { function: { name: string } }[];
  };
}

export type Move = (response: ServerResponse, request: Request) => unknown;

/** An OpenAI-compatible server on loopback that answers each request with the next move, or the last again. */
export async function startProvider(...moves: Move[]) {
  const requests: Request[] = [];
  const server = createServer(async (incoming, response) => {
    const request = { path: incoming.url ?? "", body: JSON.parse(await text(incoming)) };
    requests.push(request);
    await (moves[requests.length - 1] ?? moves.at(-1))?.(response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const connect = (name = "local", includeUsage = true) =>
    createOpenAICompatible({
      name,
      baseURL: `${url}/${name}`,
      apiKey: KEY,
      includeUsage,
      fetch: guardedFetch,
    });
  return { url, requests, connect, model: connect()("small") };
}

export function send(response: ServerResponse, data: object, sent?: () => void): void {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(`data: ${JSON.stringify(data)}\n\n`, sent);
}

export function reply(delta: object, finish_reason: string): Move {
  return (response, { body }) => {
    const usage = {
      prompt_tokens: TOKENS.input + TOKENS.cached,
      prompt_tokens_details: { cached_tokens: TOKENS.cached },
      completion_tokens: TOKENS.output,
    };
    send(response, { choices: [{ delta }] });
    send(response, { choices: [{ delta: {}, finish_reason }], ...("stream_options" in body && { usage }) });
    response.end("data: [DONE]\n\n");
  };
}

export const says = (content: string, finishReason = "stop") => reply({ content }, finishReason);

/** Each call is a name and its raw arguments. Ids start again with every reply, as some servers' do. */
export function toolCalls(...made: [name: string, args?: string][]) {
  const tool_calls = made.map(([name, args = "{}"], index) => ({
    index,
    id: `call_${index}`,
    type: "function",
    function: { name, arguments: args },
  }));
  return { tool_calls };
}

export const calls = (...made: Parameters<typeof toolCalls>) => reply(toolCalls(...made), "tool_calls");

/** A whole HTTP response of these chunks, and then `end`. */
export function streams(chunks: object[], end = "data: [DONE]\n\n"): Move {
  return (response) => {
    for (const chunk of chunks) send(response, chunk);
    response.end(end);
  };
}

/** With a message, in OpenAI's shape. */
export function fails(status: number, said: string | object, headers: Record<string, string> = {}): Move {
  return (response) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(JSON.stringify(typeof said === "string" ? { error: { message: said } } : said));
}
