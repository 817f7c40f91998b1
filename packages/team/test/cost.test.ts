import { expect, test } from "vitest";
import { calls, DAY, DOLLAR, paying } from "./support/paying.js";
import { inTurn } from "./support/world.js";

const MIXED = {
  tokensInput: 1000,
  tokensCacheRead: 2000,
  tokensCacheWrite: 400,
  tokensOutput: 500,
  tokensReasoning: 300,
};

async function costOf({ model, route, usage = MIXED, prices = {} }) {
  const w = await paying({
    teammates: { scout: { model, route } },
    scripts: { scout: calls(1, "Done.", usage) },
    settings: { prices },
  });
  const run = await w.run("scout");
  const [step] = await w.panel.steps(run.run_id);
  return [(await w.check(run)).cost_usd, step.cost_source];
}

test.each([
  [
    "each kind of token at its own rate, and reasoning once",
    { input: 2, cached_input: 0.2, cache_write: 2.5, output: 10 },
    0.0084,
  ],
  ["the cache at the input's rate by default", { input: 2, output: 10 }, 0.0118],
  ["amounts as people type them", { input: "$2", output: "10.0" }, 0.0118],
  ["a free model as free", { input: 0, output: 0 }, 0],
])("the prices setting charges %s", async (_what, price, usd) => {
  expect(await costOf({ model: "mine", prices: { mine: price } })).toEqual([usd, "prices"]);
});

test("the setting comes first, then the provider's figure, then the library", async () => {
  const model = "claude-sonnet-4-20250514";
  const usage = { ...MIXED, costUsd: 0.5 };
  expect(await costOf({ model, usage, prices: { [model]: { input: 2, output: 10 } } })).toEqual([
    0.0118,
    "prices",
  ]);
  expect(await costOf({ model, usage })).toEqual([0.5, "provider"]);
  // Anthropic's list: 3 in, 0.30 to read the cache, 3.75 to write it, 15 out.
  expect(await costOf({ model })).toEqual([0.0126, "library"]);
});

test("a subscription's model costs what its maker asks, and is never free", async () => {
  const [usd] = await costOf({ model: "gpt-4o", route: "github-copilot" });
  expect(usd).toBe((await costOf({ model: "gpt-4o" }))[0]);
  expect(usd).toBeGreaterThan(0);
});

test.each([
  ["a model that nobody prices", { model: "constructor" }],
  ["a call with no counts", { model: "gpt-4o", usage: {} }],
  ["a count that is no count", { model: "gpt-4o", usage: { tokensInput: -5, tokensOutput: 9 } }],
])("the cost of %s is unknown, not 0", async (_what, given) => {
  expect(await costOf(given)).toEqual([null, null]);
});

test("a correction's calls count towards its run", async () => {
  const w = await paying({ scripts: { scout: inTurn(calls(2, ""), calls(1)) } });
  expect(await w.run("scout")).toMatchObject({ status: "succeeded", cost_usd: 3 });
});

/** Makes the host one that tells no steps, and has it report these running totals a second apart. */
function reportingTotals(w, totals) {
  const launch = w.host.launch;
  const listeners = [];
  w.host.launch = async (request) =>
    Object.assign(await launch(request), {
      keepJournal: undefined,
      onProgress: (listener) => listeners.push(listener),
    });
  w.scripts.scout = async (child) => {
    for (const usage of totals) {
      await child.sleep(1);
      listeners.at(-1)({ queued: false, tools: [], latestText: "So far.", usage });
    }
    return { text: "Done.", usage: totals.at(-1) };
  };
}

test("running totals of 1, 3, 3 and then 0.5, from an agent that started again, come to 3.5", async () => {
  const w = await paying({ settings: { prices: {} } });
  reportingTotals(
    w,
    [1, 3, 3, 0.5].map((costUsd) => ({ costUsd, apiCalls: 0 })),
  );
  expect(await w.run("scout")).toMatchObject({ cost_usd: 3.5 });
  expect(await w.spent()).toBe(3.5);
});

const TOTALS = [1, 2, 3, 4].map((apiCalls) => ({ apiCalls, tokensInput: apiCalls * DOLLAR.tokensInput }));

test.each([
  ["steps", (w) => Object.assign(w.scripts, { scout: calls(4) })],
  ["running totals", (w) => reportingTotals(w, TOTALS)],
])("a child that tells %s is charged once, although its team is restarted", async (_how, prepare) => {
  const w = await paying();
  prepare(w);
  const run = await w.assign("scout");
  await w.pass(2.5);
  const restarted = w.restart();
  expect(await restarted.check(run, { wait_seconds: 60 })).toMatchObject({
    status: "succeeded",
    cost_usd: 4,
  });
  expect(await w.panel.spending()).toMatchObject([{ calls: 4, cost_usd: 4 }]);
});

test("a host that tells no steps is cancelled once the budget is spent", async () => {
  const w = await paying({ budget: { day: 2 } });
  reportingTotals(w, TOTALS);
  expect(await w.run("scout")).toMatchObject({
    status: "failed",
    cost_usd: 2,
    error: expect.stringContaining("is spent"),
  });
});

test("what a killed process spent still counts", async () => {
  const w = await paying({ scripts: { scout: calls(9) } });
  const { run_id } = await w.assign("scout");
  await w.pass(2.5);
  w.kill();
  expect((await w.panel.run(run_id)).run).toMatchObject({ status: "interrupted", cost_usd: 2 });
});

test("each call counts on its own day, and pruning changes nothing", async () => {
  const w = await paying({ scripts: { scout: calls(3) } });
  w.clock.jump(DAY / 2 - 2.5);
  await w.run("scout");
  const days = [
    { day: "2031-01-15", cost_usd: 2, tokens_input: 2_000_000 },
    { day: "2031-01-16", cost_usd: 1 },
  ];
  expect(await w.panel.spending({ by: ["day"] })).toMatchObject(days);
  expect(await w.ledger.prune(w.clock.now() + 1)).toBe(1);
  expect(await w.panel.spending({ by: ["day"] })).toMatchObject(days);
});

test("spending is told by teammate, model and routine, a routine's reviews included", async () => {
  const w = await paying({
    teammates: { writer: { review: { by: "scout", approve: true } }, scout: { model: "unpriced" } },
    scripts: { writer: calls(2), scout: calls(1, '{"severity":"none","findings":[]}') },
    settings: { routines: { daily: { steps: [{ teammate: "writer", title: "Write" }] } } },
  });
  await w.call("teammate_chain", { routine: "daily", wait_seconds: 60 });
  await w.run("writer");
  expect(await w.panel.spending({ by: ["teammate", "model", "routine"] })).toMatchObject([
    { teammate: "scout", model: "unpriced", routine: "daily", cost_usd: null, unpriced_calls: 1 },
    { teammate: "writer", model: "scripted", routine: null, cost_usd: 2 },
    { teammate: "writer", model: "scripted", routine: "daily", cost_usd: 2 },
  ]);
});
