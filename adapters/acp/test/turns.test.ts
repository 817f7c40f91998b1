import { expect, test } from "vitest";
import { MERGING, scripted } from "./support/team.js";

test("its updates become steps, its last message is the answer, and its work lands", async () => {
  const t = await scripted(
    {
      prompt: (a) => {
        console.log("INFO starting up");
        a.update("agent_thought_chunk", { content: { type: "text", text: "Hm." } });
        a.say("Let me ");
        a.say("write it.");
        a.fs.writeFileSync("b.txt", "two\n");
        console.log('{"level":"debug","id":2}');
        a.tool("edit", { path: "b.txt" }, "Wrote it");
        a.say("Nearly there.", "m1");
        a.say("I added ", "m2");
        a.say("b.txt.", "m2");
        a.cost(0.25);
      },
    },
    { ...MERGING, instructions: "/clear is no command", agent: { allow: ["edit"] } },
  );
  const run = await t.work("Add b");
  expect(run).toMatchObject({ status: "succeeded", summary: "I added b.txt.", cost_usd: 0.25 });
  await expect.poll(() => t.git("ls-files"), { timeout: 20_000 }).toContain("b.txt");
  expect(t.sent("new")[0].cwd).toContain("/trees/");
  expect(t.prompts()).toEqual([expect.stringMatching(/^You are coder.*\/clear is no command.*Add b/s)]);
  const steps = await t.steps(run);
  expect(steps.filter(({ type }) => type === "note").map(({ text }) => text)).toEqual([
    "It printed: INFO starting up",
    'It printed: {"level":"debug","id":2}',
  ]);
  expect(steps.filter(({ type }) => type !== "note")).toMatchObject([
    { type: "model", text: "Let me write it.", reasoning: "Hm.", charged_later: true },
    { type: "tool_call", tool: "edit", arguments: '{"path":"b.txt"}' },
    { type: "tool_result", result: "Wrote it", failed: false },
    { type: "model", text: "Nearly there." },
    { type: "model", text: "I added b.txt.", cost_usd: 0.25, cost_source: "provider" },
  ]);
});

test("text that trails the turn's response is part of the answer", async () => {
  const t = await scripted(
    { prompt: (a) => void a.sleep(200).then(() => a.say("Late, and whole.")) },
    {},
    { limits: { lateSeconds: 20 } },
  );
  expect(await t.run()).toMatchObject({ status: "succeeded", summary: "Late, and whole." });
});

test.each([
  ["nothing", () => console.error("upstream said 503"), /no work and no text.*upstream said 503/],
  ["a remark and a tool call", (a) => [a.say("Looking."), a.tool("read")] && null, /without any text.*twice/],
  ["an API error", () => "API Error: 529 Overloaded", /error in place of an answer: API Error: 529/],
  ["an error after work", (a) => a.tool("read") ?? "Error: connection reset", /in place of an answer/],
  ["a spent quota", () => "You've hit your usage limit. Try again at 9.", /in place of an answer/],
  ["a cut-off answer", (a) => a.say("Half") ?? { stopReason: "max_tokens" }, /limit of output tokens/],
  ["a refusal", () => ({ stopReason: "refusal" }), /refused to go on/],
  ["a protocol error", () => Promise.reject({ message: "No credit" }), /answered with an error: No credit/],
])("a turn with %s fails, and blocks its card", async (_name, prompt, error) => {
  const t = await scripted({ prompt }, { review: { check: ["true"], approve: true } });
  const run = await t.work();
  expect(run).toMatchObject({ status: "failed", error: expect.stringMatching(error) });
  expect((await t.cardOf(run)).status).toBe("blocked");
});

test.each([
  ["hermes-agent", () => "Custom rejected your API key."],
  [
    "@agentclientprotocol/codex-acp",
    (a) =>
      a.update("session_info_update", { _meta: { codex: { threadStatus: { type: "systemError" } } } }) ??
      "Busy.",
  ],
])("%s's own mark of a failed turn is read, whatever the text", async (name, prompt) => {
  const t = await scripted({ prompt, initialize: `() => ({ agentInfo: { name: "${name}" } })` });
  expect(await t.run()).toMatchObject({
    status: "failed",
    error: expect.stringContaining("in place of an answer"),
  });
});

test("an answer that is about errors is an answer", async () => {
  const t = await scripted({ prompt: () => "Error handling now covers HTTP 500: see retry.js." });
  expect(await t.run()).toMatchObject({ status: "succeeded" });
});

test("tokens count only if they are the whole turn's, and a cost of 0 is not free", async () => {
  const prompt = (a, text) => {
    if (text.includes("with tools")) a.tool("read");
    a.say("Done.");
    a.cost(0);
    const totalTokens = text.includes("inside") ? 120 : 155;
    return {
      usage: { inputTokens: 100, outputTokens: 20, cachedReadTokens: 30, thoughtTokens: 5, totalTokens },
    };
  };
  const unknown = await scripted({ prompt }, {}, { settings: { budget: { day: 5 } } });
  const apart = { tokens_input: 100, tokens_output: 25, tokens_cache_read: 30 };
  expect(await unknown.run("Apart")).toMatchObject(apart);
  const partial = await unknown.run("Do it with tools");
  expect(partial).toMatchObject({ warnings: [expect.stringContaining("no budget has counted it")] });
  expect((await unknown.ledger.get(partial.run_id)).receipt).toMatchObject({
    tokensInput: null,
    costUsd: null,
  });

  const summing = await scripted({ prompt, initialize: () => ({ agentInfo: { name: "hermes-agent" } }) });
  const inside = { tokens_input: 70, tokens_output: 20, tokens_cache_read: 30 };
  expect(await summing.run("Do it with tools, inside")).toMatchObject(inside);
});

test("a cost that reads 1, 3, 3 and 0.5 is 3.5, and a spent budget starts no further turn", async () => {
  const t = await scripted(
    { prompt: (a) => [1, 3, 3, 0.5].map(a.cost) && "Done." },
    {},
    { settings: { budget: { day: 2 } } },
  );
  expect(await t.run()).toMatchObject({ status: "succeeded", cost_usd: 3.5 });
  expect(await t.run("More")).toMatchObject({ error: "over_budget" });
});
