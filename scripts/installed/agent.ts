// An application's own model and tool, from whichever AI SDK it has, given to a team, whose tools it then uses.
import assert from "node:assert/strict";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createAiTeam } from "@hermes-teammates/ai-sdk";
import { generateText, jsonSchema, tool } from "ai";

const calling = (name: string, args: object): object => ({
  tool_calls: [{ index: 0, id: "c1", type: "function", function: { name, arguments: JSON.stringify(args) } }],
});

/** The parent, which does not stream, assigns. The teammate looks, and answers with what it saw. */
const endpoint: typeof fetch = async (_url, init) => {
  const { stream, messages } = JSON.parse(String(init?.body));
  if (!stream) {
    const message = calling("teammate_assign", { teammate: "scout", goal: "Look", wait_seconds: 60 });
    return Response.json({ choices: [{ message, finish_reason: "tool_calls" }] });
  }
  const { role, content } = messages.at(-1);
  const choice =
    role === "tool"
      ? { delta: { content: `I saw ${content}.` }, finish_reason: "stop" }
      : { delta: calling("look", { at: "the sky" }), finish_reason: "tool_calls" };
  return new Response(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
};

const model = createOpenAICompatible({ name: "app", baseURL: "http://app.invalid", fetch: endpoint })(
  "small",
);
const look = tool({ inputSchema: jsonSchema<{ at: string }>({ type: "object" }), execute: ({ at }) => at });
const ai = await createAiTeam({
  model,
  toolsets: { eyes: { look } },
  settings: { teammates: { scout: {} } },
  folder: ":memory:",
});
const { toolResults } = await generateText({ model, tools: ai.tools("chat"), prompt: "Ask the scout." });
assert.equal(Object(toolResults[0]?.output).summary, "I saw the sky.");
await ai.close();
