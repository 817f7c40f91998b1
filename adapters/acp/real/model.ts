import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { sendCompletion, sendJson } from "../../hermes/e2e/support/completion.js";

/**
 * An OpenAI-compatible server on loopback. `answer` gets the newest task and how many tools have run since, and
 * gives `{ text, call }` or `{ status }`. It is the agents' proxy too, and so turns away whatever else they fetch.
 */
export async function startModel(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    if (!incoming.url.endsWith("/chat/completions")) return sendJson(response, 404, {});
    const body = await json(incoming);
    // A call without tools is for a title.
    if (!body.tools?.length) return sendCompletion(response, body, { text: "A title", calls: [] });
    requests.push(body);
    const newest = body.messages.findLastIndex(({ role }) => role === "user");
    const task = JSON.stringify(body.messages[newest].content);
    const results = body.messages.slice(newest).filter(({ role }) => role === "tool").length;
    const { status, text = null, call } = answer(task, results);
    if (status) return sendJson(response, status, { error: { message: "The scripted model says no" } });
    const called = call && { name: call[0], arguments: JSON.stringify(call[1]) };
    const calls = call ? [{ id: `call_${requests.length}`, type: "function", function: called }] : [];
    sendCompletion(response, body, { text, calls });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, requests, env: { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "127.0.0.1" } };
}
