import { createControlPanel } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { startTeam } from "./testing/bench.js";
import { startProvider, streams } from "./testing/provider.js";

/** Each rate has a digit of its own in the cost, so a token that is priced twice, or at another's rate, shows. */
const PRICE = { input: 1, cached_input: 0.001, cache_write: 1000, output: 1_000_000 };

async function billedFor(usage: object, settings: object = { prices: { small: PRICE } }, model = "small") {
  const { connect } = await startProvider(
    streams([{ choices: [{ delta: { content: "Done." }, finish_reason: "stop" }] }, { choices: [], usage }]),
  );
  const team = await startTeam({
    model: connect()(model),
    settings: { teammates: { scout: {} }, ...settings },
  });
  const reply = await team.assign();
  const [step] = await createControlPanel({ ledger: team.ledger }).steps(String(reply.run_id));
  return { step, receipt: (await team.ledger.get(String(reply.run_id)))?.receipt };
}

const totals = (prompt_tokens: number, completion_tokens: number, total_tokens?: number) => ({
  prompt_tokens,
  completion_tokens,
  total_tokens,
});
const ANTHROPIC = { cache_read_input_tokens: 300, cache_creation_input_tokens: 50 };
const REASONING = { completion_tokens_details: { reasoning_tokens: 30 } };
const READ = { prompt_tokens_details: { cached_tokens: 300 } };
const READ_AND_WRITTEN = { prompt_tokens_details: { cached_tokens: 300, cache_write_tokens: 50 } };

// Every call has 20 fresh tokens of input, 300 read from the cache, and 40 of output.
test.each([
  ["OpenAI, with both inside the totals", { ...totals(320, 40, 360), ...READ, ...REASONING }, 0, 30],
  ["OpenRouter and OpenAI, with cache writes", { ...totals(370, 40, 410), ...READ_AND_WRITTEN }, 50, 0],
  ["Gemini, with thinking only in the total", { ...totals(320, 10, 360), ...READ }, 0, 30],
  ["Vertex and xAI, with reasoning beside", { ...totals(320, 10, 360), ...READ, ...REASONING }, 0, 30],
  ["reasoning beside, and no total", { ...totals(320, 10), ...READ, ...REASONING }, 0, 30],
  ["Anthropic's cache, inside the prompt", { ...totals(370, 40, 410), ...READ, ...ANTHROPIC }, 50, 0],
  ["Anthropic's cache, only in the total", { ...totals(20, 40, 410), ...ANTHROPIC }, 50, 0],
  ["Anthropic's cache, in no total", { ...totals(20, 40, 60), ...ANTHROPIC }, 50, 0],
  [
    "Anthropic's cache, with only reads in the prompt",
    { ...totals(320, 40, 360), ...READ, ...ANTHROPIC },
    50,
    0,
  ],
])("each token is priced once, at its own rate: %s", async (_format, usage, written, reasoning) => {
  const { step, receipt } = await billedFor(usage);
  expect(step).toMatchObject({
    tokens_input: 20,
    tokens_cache_read: 300,
    tokens_cache_write: written || null,
    tokens_output: 40,
    tokens_reasoning: reasoning,
    cost_source: "prices",
  });
  expect(receipt).toMatchObject({ tokensInput: 20, tokensCacheRead: 300, tokensOutput: 40 });
  expect(receipt?.costUsd).toBeCloseTo(written ? 40.0500203 : 40.0000203, 9);
});

test.each([
  ["its own figure", { cost: 0.95, is_byok: false, cost_details: { upstream_inference_cost: 0.95 } }, 0.95],
  [
    "its fee and the upstream cost",
    { cost: 0.05, is_byok: true, cost_details: { upstream_inference_cost: 1 } },
    1.05,
  ],
  ["nothing, for a free model", { cost: 0 }, 0],
])("OpenRouter charges %s, whatever the price library says", async (_what, cost, usd) => {
  const { step } = await billedFor({ ...totals(1000, 100, 1100), ...cost }, {}, "openai/gpt-4o");
  expect(step).toMatchObject({ cost_usd: usd, cost_source: "provider" });
});

test("a fee alone is not the cost, and a model that nobody prices is not free", async () => {
  const usage = { ...totals(1000, 100, 1100), cost: 0.0001, is_byok: true };
  expect((await billedFor(usage, {}, "gpt-4o")).step).toMatchObject({
    cost_usd: 0.0035,
    cost_source: "library",
  });
  expect((await billedFor(usage, {})).receipt?.costUsd).toBeNull();
});
