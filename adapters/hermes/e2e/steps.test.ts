import { execFileSync } from "node:child_process";
import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import {
  call,
  chatOn,
  DATA_FOLDER,
  gate,
  httpError,
  onGoal,
  runsOf,
  settings,
  sidecarOf,
  sql,
  startGateway,
  stepsOf,
  teamHome,
} from "./support/index.js";

const SECRET = "hidden0q7Zxq7Zxneddih5";
/** A call with the usual usage costs 100 * 0.001 + 20 * 0.005 dollars. */
const PRICES = { scripted: { input: 1000, cached_input: 100, output: 5000 } };
const CALL_USD = 0.2;
const CACHED = {
  prompt_tokens: 1000,
  completion_tokens: 50,
  prompt_tokens_details: { cached_tokens: 800 },
  completion_tokens_details: { reasoning_tokens: 30 },
};

const CLAUDE = "claude-sonnet-4-5";
/** Prices the tokens that Hermes itself has counted for the model. */
const HERMES_ESTIMATE = `
import json, sys
from agent.usage_pricing import CanonicalUsage, estimate_usage_cost
print(estimate_usage_cost(sys.argv[1], CanonicalUsage(**json.loads(sys.argv[2])), provider="anthropic").amount_usd)
`;

const look = (n) => call("search_files", { pattern: `apple${n}` });
const said = ({ body }) => body.messages.slice(1).map(({ role, content }) => [role, content]);

it("records steps and cost, holds budgets, and goes on from a run's messages", async () => {
  const home = await teamHome(
    {
      scout: { instructions: "Cite your sources.", tools: { deny: ["write_file"] } },
      boss: { limits: { usd: 0.9 } },
      routed: { model: "by-router" },
      priced: { model: CLAUDE },
      thrifty: { budget: { day: 0.5 } },
    },
    settings({ prices: PRICES }),
    { delegation: { max_spawn_depth: 2 }, compression: { protect_last_n: 2 } },
  );
  home.write(".env", `BILLING_TOKEN=${SECRET}\n`);
  let gateway = await startGateway(home);
  let chat = chatOn(home, gateway, "first");
  const assign = (teammate, goal, more) =>
    chat.call("teammate_assign", { teammate, goal, wait_seconds: 120, ...more });
  const ended = async (run_id) => {
    await chat.call("teammate_check", { run_id, wait_seconds: 120 });
    return (await runsOf(home)).find(({ id }) => id === run_id);
  };
  const asked = () => home.model.childRequests.length;

  // Steps, through a killed sidecar.
  const path = home.write("../work/notes.txt", `The key is ${SECRET}\n`);
  const [steered, down] = [gate(), gate()];
  const huge = `${"a ".repeat(25_000)}${" b".repeat(200_000)}`;
  const replies = [
    () => ({
      text: "I will read it.",
      reasoning: "Notes first.",
      calls: [call("read_file", { path })],
      usage: CACHED,
    }),
    () => steered.pass().then(() => call("write_file", { path, content: huge }, { direct: true })),
    () => down.pass().then(() => call("fly", {}, { direct: true })),
    () => `It holds ${SECRET}.`,
  ];
  onGoal(home, "Read the notes", () => replies.shift()());
  const { run_id } = await assign("scout", "Read the notes", { wait_seconds: 0 });
  await steered.reached;
  await chat.call("teammate_message", { run_id, message: "Be brief" });
  steered.open();
  await down.reached;
  process.kill(sidecarOf(gateway), "SIGKILL");
  down.open();
  const { receipt } = await ended(run_id);
  const steps = await stepsOf(home, run_id);
  expect(steps.filter(({ tool }) => tool === "fly")).toMatchObject([{ type: "tool_call" }, { failed: true }]);
  expect(steps.filter(({ type, tool }) => type !== "steer" && tool !== "fly")).toMatchObject([
    {
      type: "model",
      model: "scripted",
      text: "I will read it.",
      reasoning: "Notes first.",
      tokens_input: 200,
      tokens_cache_read: 800,
      tokens_reasoning: 30,
      cost_usd: 0.53,
    },
    { type: "tool_call", tool: "read_file", arguments: expect.stringContaining("notes.txt") },
    { type: "tool_result", failed: false, result: expect.stringContaining("The key is [secret]") },
    { type: "model", cost_usd: CALL_USD },
    { type: "tool_call", arguments: expect.stringMatching(/a ?\[… 43\d{4} characters omitted\] ?b/) },
    { type: "tool_result", failed: true, result: expect.stringContaining("may not use write_file") },
    { type: "steer_read", message: "Be brief" },
    { type: "model" },
    { type: "model", text: "It holds [secret]." },
  ]);
  expect(receipt.costUsd).toBeCloseTo(0.53 + 3 * CALL_USD);
  expect(
    sql(
      home,
      "state.db",
      `select input_tokens tokensInput, output_tokens tokensOutput, cache_read_tokens tokensCacheRead,
        reasoning_tokens tokensReasoning, api_call_count apiCalls from sessions where parent_session_id is not null`,
    ).map((hermes) => ({ ...receipt, ...hermes })),
  ).toEqual([receipt]);

  // The provider's own figure, a guess where it counts nothing, and a refusal, which is free.
  const usages = [
    { ...CACHED, cost: 0.25, cost_details: { upstream_inference_cost: 0.25 } },
    { ...CACHED, cost: 0.05, is_byok: true, cost_details: { upstream_inference_cost: 1 } },
    null,
    { prompt_tokens: 100, completion_tokens: 20, total_tokens: 420 },
  ];
  onGoal(home, "Routed", ({ results: { length } }) =>
    length < 4 ? { text: "", calls: [look(length)], usage: usages[length] } : httpError(400, "No more"),
  );
  const routed = await stepsOf(home, (await assign("routed", "Routed")).run_id);
  expect(routed.filter(({ type }) => type === "model").slice(0, 5)).toMatchObject([
    { cost_usd: 0.25, cost_source: "provider" },
    { cost_usd: 1.05, cost_source: "provider" },
    { cost_usd: null, estimated: true, tokens_input: expect.any(Number) },
    { tokens_output: 320, tokens_reasoning: 300 },
    { tokens_input: null, error: expect.stringContaining("No more") },
  ]);

  // The price library agrees with Hermes' own prices.
  const details = { cached_tokens: 9000, cache_write_tokens: 2000 };
  const usage = { prompt_tokens: 12_345, completion_tokens: 678, prompt_tokens_details: details };
  onGoal(home, "Priced", ({ results }) => ({ text: "Done.", calls: results.length ? [] : [look(0)], usage }));
  const priced = await assign("priced", "Priced");
  const [counted] = sql(
    home,
    "state.db",
    `select input_tokens, output_tokens, cache_read_tokens, cache_write_tokens from sessions where model = '${CLAUDE}'`,
  );
  expect(counted).toMatchObject({ cache_read_tokens: 18_000, cache_write_tokens: 4000 });
  const python = join(dirname(realpathSync(home.build.bin)), "python");
  const estimate = execFileSync(python, ["-c", HERMES_ESTIMATE, CLAUDE, JSON.stringify(counted)], {
    env: home.env,
    encoding: "utf8",
  });
  console.info(`${CLAUDE}: cost_usd is ${priced.cost_usd}, and Hermes estimates ${estimate}`);
  expect(priced.cost_usd).toBeCloseTo(Number(estimate), 6);

  // A budget holds while the sidecar is down, and is passed by less than one call.
  const third = gate();
  onGoal(home, "Spend", async ({ results: { length } }) => {
    if (length === 2) await third.pass();
    return look(length);
  });
  let before = asked();
  const spender = await assign("thrifty", "Spend", { wait_seconds: 0 });
  await third.reached;
  process.kill(sidecarOf(gateway), "SIGKILL");
  third.open();
  const stopped = await ended(spender.run_id);
  expect(stopped).toMatchObject({ status: "failed", error: expect.stringContaining("is spent") });
  expect(stopped.receipt.costUsd).toBeCloseTo(3 * CALL_USD);
  expect(await assign("thrifty", "Spend")).toMatchObject({ error: "over_budget" });
  expect(asked() - before).toBe(3);

  // So does a teammate's limit, over its subagents.
  onGoal(home, "Have it done", () =>
    call("delegate_task", { tasks: [{ goal: "Dig for the apples, without end" }] }),
  );
  onGoal(home, "Dig for", ({ results }) => look(results.length));
  before = asked();
  const boss = await assign("boss", "Have it done");
  expect(boss).toMatchObject({ status: "failed", error: expect.stringContaining("limits.usd") });
  const calls = (await stepsOf(home, boss.run_id)).filter(({ type }) => type === "model");
  expect(calls.map((step) => step.by_subagent)).toEqual([undefined, true, true, true, true]);
  expect(asked() - before).toBe(5);

  // A follow-up, and then a kill in the middle of its tool call.
  onGoal(home, "Now wait", () => call("terminal", { command: "sleep 20" }));
  const waiter = await assign("scout", "Now wait", { follow_up: true, wait_seconds: 0 });
  await expect.poll(async () => (await stepsOf(home, waiter.run_id)).at(-1)?.type).toBe("tool_call");
  const followUp = home.model.childRequests.at(-1);
  expect(said(followUp).slice(-2)).toEqual([
    ["assistant", "It holds [secret]."],
    ["user", expect.stringContaining("Now wait")],
  ]);
  await gateway.kill();
  await expect.poll(async () => (await runsOf(home)).at(-1).status).toBe("interrupted");

  gateway = await startGateway(home);
  chat = chatOn(home, gateway, "first");
  onGoal(home, "Now wait", () => "It had ended.");
  expect(
    await chat.call("teammate_assign", { retry_run_id: waiter.run_id, wait_seconds: 120 }),
  ).toMatchObject({
    summary: "It had ended.",
  });
  const retry = home.model.childRequests.at(-1);
  expect(retry.system).toContain("Cite your sources.");
  expect(said(retry)[0]).toEqual(["user", "Read the notes"]);
  expect(said(retry).slice(-3)).toEqual([
    ["tool", expect.stringContaining("outcome is unknown")],
    ["assistant", "[Stopped here.]"],
    ["user", expect.stringMatching(/^Carry on.*Now wait/s)],
  ]);
  expect((await runsOf(home)).at(-1).state.resumed).toBe("transcript");

  // Without the first run's messages, the next gets a digest.
  sql(home, join(DATA_FOLDER, "ledger.db"), "delete from documents where name glob 'transcript*:0'");
  await assign("scout", "And then?", { follow_up: true });
  expect(said(home.model.childRequests.at(-1))).toHaveLength(1);
  expect((await runsOf(home)).at(-1).state.resumed).toBe("digest");

  // Compression is charged, and what it leaves is what the next run goes on from.
  let searches = 0;
  onGoal(home, "", () => {
    const usage = { prompt_tokens: ++searches === 12 ? 120_000 : 100, completion_tokens: 20 };
    const text = Array.from({ length: 500 }, (_, n) => `Tree ${searches}-${n} is bare.`).join(" ");
    return searches <= 12 ? { text, calls: [look(searches)], usage } : "None found.";
  });
  const long = await assign("scout", "Search long");
  const all = await stepsOf(home, long.run_id);
  const note = all.findIndex(({ type }) => type === "note");
  expect(all.slice(note, note + 2)).toMatchObject([
    { text: expect.stringContaining("compression") },
    { type: "model", cost_usd: CALL_USD },
  ]);
  await assign("scout", "And pears?", { follow_up: true });
  expect(JSON.stringify(said(home.model.childRequests.at(-1)))).toMatch(
    /^(?!.*Tree 3-).*COMPACTION.*None found.*And pears/,
  );

  // A budget that is set while a run is under way.
  const second = gate();
  onGoal(home, "Unwatched", async ({ results: { length } }) => {
    await (length === 1 ? second.pass() : length === 2 && gate().pass());
    return look(length);
  });
  const late = await assign("scout", "Unwatched", { wait_seconds: 0 });
  await second.reached;
  home.configure(settings({ teammates: { scout: { budget: { day: 1 } } } }));
  second.open();
  expect(await ended(late.run_id)).toMatchObject({
    status: "failed",
    error: expect.stringContaining("is spent"),
  });

  await gateway.stop();
  const files = readdirSync(join(home.path, DATA_FOLDER)).filter((file) => file.includes(".db"));
  expect(files.map((file) => home.read(join(DATA_FOLDER, file))).join()).not.toMatch(/hidden0q|neddih5/);
  expect((await home.run(["teammates", "doctor"])).stdout).toContain(
    "thrifty has spent $0.60 of $0.50 this day",
  );
});
