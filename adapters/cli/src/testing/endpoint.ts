import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * An OpenAI-compatible server on loopback. `answer` gets `{ prompt, messages, tools, model, authorization }`
 * and gives text, `{ call, args }`, `{ status, message }` for a failure, or `{ events }` for a raw stream.
 */
export async function startEndpoint(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { messages, model, stream, tools = [] } = JSON.parse(await text(incoming));
    const request = {
      model,
      messages,
      prompt: messages.map(({ content }) => content).join("\n"),
      tools: tools.map((tool) => tool.function.name),
      authorization: incoming.headers.authorization,
    };
    requests.push(request);
    const move = await answer(request);
    if (move.status)
      return response.writeHead(move.status).end(JSON.stringify({ error: { message: move.message } }));
    if (move.events) return response.writeHead(200, { "content-type": "text/event-stream" }).end(move.events);
    const call = {
      index: 0,
      id: "c1",
      function: { name: move.call, arguments: JSON.stringify(move.args ?? {}) },
    };
    const message = { role: "assistant", ...(move.call ? { tool_calls: [call] } : { content: move }) };
    const choice = {
      [stream ? "delta" : "message"]: message,
      finish_reason: move.call ? "tool_calls" : "stop",
    };
    const chunk = { choices: [choice], usage: { prompt_tokens: 100, completion_tokens: 7 } };
    if (!stream) return response.end(JSON.stringify(chunk));
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}
