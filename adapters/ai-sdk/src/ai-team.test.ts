import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { createAiSdkHost, createAiTeam } from "./index.js";
import { startTeam } from "./testing/bench.js";
import { calls, type Move, says, startProvider } from "./testing/provider.js";

const inputSchema = z.object({});
const scout = (definition: object) => ({ teammates: { scout: definition } });

test("an AI SDK agent assigns work, and a bad argument gets the team's own code", async () => {
  const { model } = await startProvider(says("Found it."));
  const { tools, team } = await startTeam({ model });
  const call = vi.spyOn(team, "call");
  const assign = (input: object) => ({
    content: [
      { type: "tool-call", toolCallId: "same", toolName: "teammate_assign", input: JSON.stringify(input) },
    ],
    finishReason: { unified: "tool-calls" },
    usage: { inputTokens: {}, outputTokens: {} },
    warnings: [],
  });
  const good = { teammate: "scout", goal: "Look.", wait_seconds: 50 };
  const slips = { teammate: "scout", goal: " ", tasks: [], board: "", wait_seconds: "0" };
  const replies = [assign(slips), assign(good), assign(good)];
  const parent = new MockLanguageModelV3({ doGenerate: async () => replies.shift() });
  const { steps } = await generateText({
    model: parent,
    prompt: "Go.",
    tools: tools("chat"),
    stopWhen: stepCountIs(3),
  });
  const [bad, first, second] = steps.map((step) => step.toolResults[0]?.output);
  expect(call.mock.calls[0]?.[1]).toEqual(slips);
  expect(bad).toMatchObject({ ok: false, error: "invalid_goal" });
  expect(first).toMatchObject({ summary: "Found it.", provider: "local.chat", model: "small" });
  expect(second.run_id).not.toBe(first.run_id);
  expect(Object.keys(tools("chat"))).toHaveLength(9);
  expect(tools("chat").teammate_assign?.description).toContain("Teammates: scout.");
});

test("the chain tool names the routines and lists their arguments, if there are any", async () => {
  const { model } = await startProvider(says("Found it."));
  const routines = { brief: { steps: [{ teammate: "scout", title: "Look" }] } };
  const chainTool = async (settings: object) =>
    (await startTeam({ model, settings })).tools("chat").teammate_chain;
  expect(JSON.stringify(await chainTool(scout({})))).not.toMatch(/routine/i);
  expect(await chainTool({ ...scout({}), routines })).toMatchObject({
    description: expect.stringContaining("Routines: brief."),
    inputSchema: { jsonSchema: { properties: { routine: {}, inputs: {} } } },
  });
});

test("an effort is reported as unsupported unless the host knows how to pass it on", async () => {
  const model = new MockLanguageModelV3();
  const settings = scout({ reasoning_effort: "high" });
  expect((await (await startTeam({ model, settings })).assign()).unsupported).toEqual(["reasoning_effort"]);
  await (await startTeam({ model, settings, effort: (level) => ({ mock: { level } }) })).assign();
  expect(model.doStreamCalls.map((call) => call.providerOptions)).toEqual([
    undefined,
    { mock: { level: "high" } },
  ]);
});

test("the receipt counts cached tokens apart", async () => {
  const { model } = await startProvider(calls(["read_file"]), says("Done."));
  const { assign, ledger } = await startTeam({ model });
  const run = await ledger.get(String((await assign()).run_id));
  expect(run?.receipt).toMatchObject({
    apiCalls: 2,
    tokensInput: 200,
    tokensCacheRead: 40,
    tokensOutput: 14,
  });
});

test("a provider that counts no tokens is pointed out", async () => {
  const { connect } = await startProvider(says("Done."));
  const { assign, logs } = await startTeam({ model: connect("local", false)("small") });
  await assign();
  expect(logs).toEqual([expect.stringContaining("reports no token counts")]);
});

test.each([
  [{ settings: scout({ limits: { api_calls: 2 } }) }, "limits.api_calls", 3],
  [{ settings: scout({ limits: { tokens: 200 } }) }, "limits.tokens", 2],
  [{ limits: { steps: 4 } }, "after 4 steps", 4],
])("a teammate that never finishes is stopped by %j", async (options, why, modelCalls) => {
  const { model } = await startProvider(calls(["read_file"]));
  const { assign, ledger } = await startTeam({ model, ...options });
  const reply = await assign();
  expect(reply).toMatchObject({ status: "failed", error: expect.stringContaining(why) });
  expect((await ledger.get(String(reply.run_id)))?.receipt.apiCalls).toBe(modelCalls);
});

test("a message accepted during the last reply is still heard", async () => {
  const steered: Move = async (response, request) => {
    const [run] = await team.ledger.list();
    await team.call("teammate_message", { run_id: run?.id, message: "In French." });
    says("Hello.")(response, request);
  };
  const { model, requests } = await startProvider(steered, says("Bonjour."));
  const team = await startTeam({ model });
  expect((await team.assign()).summary).toBe("Bonjour.");
  expect(requests[1]?.body.messages.at(-1)?.content).toContain("In French.");
});

test("tools behave as they do in the AI SDK, but none runs without its approval", async () => {
  const guarded = vi.fn();
  const all = {
    throws: tool({ inputSchema, execute: (): string => JSON.parse("{") }),
    streams: tool({
      inputSchema,
      async *execute() {
        yield "loading";
        yield "loaded";
      },
    }),
    shapes: tool({
      inputSchema,
      execute: () => 2,
      toModelOutput: ({ output }) => ({ type: "text", value: `#${output}` }),
    }),
    silent: tool({ inputSchema, execute: () => undefined }),
    floods: tool({ inputSchema, execute: () => "x".repeat(5000) }),
    guarded: tool({ inputSchema, needsApproval: async () => true, execute: guarded }),
    contextual: { ...tool({ inputSchema, execute: guarded }), contextSchema: inputSchema },
  };
  const { model, requests } = await startProvider(
    calls(...Object.keys(all).map((name): [string] => [name])),
    says("Done."),
  );
  await (await startTeam({ model, toolsets: { all }, limits: { toolResultChars: 200 } })).assign();
  expect(requests[1]?.body.messages.slice(-7).map(({ content }) => content)).toEqual([
    expect.stringContaining("JSON"),
    "loaded",
    "#2",
    "null",
    expect.stringMatching(/^x{50,100}\[… \d+ characters omitted\]x{50,100}$/),
    expect.stringContaining("needs a person's approval"),
    expect.stringContaining("needs a context"),
  ]);
  expect(guarded).not.toHaveBeenCalled();
});

test("closing interrupts a run, and frees the folder for another team", async () => {
  const { model } = await startProvider(() => {});
  const first = await startTeam({ model });
  const { run_id } = await first.assign({ wait_seconds: 0 });
  await expect(startTeam({ model, folder: first.folder })).rejects.toThrow("already has a team");
  await first.close();
  const second = await startTeam({ model, folder: first.folder });
  expect((await second.call("teammate_check", { run_id })).status).toBe("interrupted");
});

test("options that cannot work are refused at once", async () => {
  const model = "unused";
  const one = () => ({ grep: tool({ inputSchema, execute: () => 1 }) });
  await expect(createAiTeam({ model, settings: {} })).rejects.toThrow("either folder or paths");
  expect(() => createAiSdkHost({ model, limits: { steps: 0 } })).toThrow("limits.steps");
  expect(() => createAiSdkHost({ model, toolsets: { a: one(), b: one() } })).toThrow(
    "different tools named grep",
  );
  expect(() => createAiSdkHost({ model, toolsets: { a: { ask: tool({ inputSchema }) } } })).toThrow(
    "no execute",
  );
});
