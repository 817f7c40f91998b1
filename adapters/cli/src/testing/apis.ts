import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Serves `handle(request, response)` on loopback, and gives its origin. */
export async function listen(handle) {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Every reply uses 100 fresh tokens and 1,000 from the cache, and gives 50, of which 30 are thinking. */
const STREAMS = {
  anthropic({ say, call, args }, n) {
    const block = (index, content_block, ...deltas) => [
      { type: "content_block_start", index, content_block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ];
    const usage = { input_tokens: 100, cache_read_input_tokens: 1000, cache_creation_input_tokens: 200 };
    const message = { id: `msg_${n}`, type: "message", role: "assistant", model: "claude", content: [] };
    return [
      { type: "message_start", message: { ...message, usage: { ...usage, output_tokens: 1 } } },
      { type: "ping" },
      ...block(
        0,
        { type: "thinking", thinking: "" },
        { type: "thinking_delta", thinking: "Claude " },
        { type: "thinking_delta", thinking: "ponders." },
        { type: "signature_delta", signature: `claude-seal-${n}` },
      ),
      ...(call
        ? block(
            1,
            { type: "tool_use", id: `toolu_${n}`, name: call, input: {} },
            { type: "input_json_delta", partial_json: "" },
            { type: "input_json_delta", partial_json: JSON.stringify(args) },
          )
        : block(1, { type: "text", text: "" }, { type: "text_delta", text: say })),
      // Its counts are totals so far, and not increments.
      {
        type: "message_delta",
        delta: { stop_reason: call ? "tool_use" : "end_turn", stop_sequence: null },
        usage: { ...usage, output_tokens: 50 },
      },
      { type: "message_stop" },
    ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  },
  google({ say, call, args }, n) {
    const usageMetadata = { promptTokenCount: 1100, cachedContentTokenCount: 1000, thoughtsTokenCount: 30 };
    const chunk = (part, finishReason) => ({
      candidates: [{ content: { role: "model", parts: [part] }, finishReason, index: 0 }],
      usageMetadata: {
        ...usageMetadata,
        ...(finishReason && { candidatesTokenCount: 20, totalTokenCount: 1150 }),
      },
    });
    const thoughtSignature = `gemini-seal-${n}`;
    return [
      chunk({ text: "Gemini ponders.", thought: true }),
      chunk(call ? { functionCall: { name: call, args }, thoughtSignature } : { text: say }),
      chunk({ text: "", ...(!call && { thoughtSignature }) }, "STOP"),
    ].map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`);
  },
  openai({ say, call, args }) {
    const made = {
      index: 0,
      id: "functions.call:0",
      function: { name: call, arguments: JSON.stringify(args) },
    };
    const usage = {
      prompt_tokens: 1100,
      completion_tokens: 50,
      prompt_tokens_details: { cached_tokens: 1000 },
      completion_tokens_details: { reasoning_tokens: 30 },
    };
    return [
      JSON.stringify({ choices: [{ delta: { role: "assistant", reasoning_content: "GPT ponders." } }] }),
      JSON.stringify({ choices: [{ delta: call ? { tool_calls: [made] } : { content: say } }] }),
      JSON.stringify({ choices: [{ delta: {}, finish_reason: call ? "tool_calls" : "stop" }] }),
      JSON.stringify({ choices: [], usage }),
      "[DONE]",
    ].map((data) => `data: ${data}\n\n`);
  },
};

/** Streams one API's replies: each move in turn is `{ say }`, `{ call, args }` or `{ status, error, headers }`. */
export async function startApi(api, ...moves) {
  const requests = [];
  const origin = await listen(async (incoming, response) => {
    const raw = await text(incoming);
    requests.push({ path: incoming.url, headers: incoming.headers, raw, body: JSON.parse(raw) });
    const move = moves[requests.length - 1] ?? moves.at(-1);
    if (move.status)
      return response
        .writeHead(move.status, move.headers)
        .end(JSON.stringify({ type: "error", error: move.error }));
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(STREAMS[api](move, requests.length).join(""));
  });
  return { requests, spec: { api, base_url: `${origin}/v1` } };
}
