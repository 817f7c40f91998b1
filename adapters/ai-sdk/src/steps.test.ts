import { join } from "node:path";
import { openLedger } from "@hermes-teammates/ledger";
import { createControlPanel } from "@hermes-teammates/team";
import { expect, onTestFinished, test, vi } from "vitest";
import { Heard } from "./heard.js";
import type { AiTeamOptions } from "./index.js";
import { startTeam, toolsetsOf } from "./testing/bench.js";
import {
  calls,
  fails,
  KEY,
  type Move,
  reply,
  says,
  send,
  startProvider,
  streams,
  toolCalls,
} from "./testing/provider.js";

/** A dollar a token, so that a scripted call costs 127. */
const prices = { small: { input: 1e6, output: 1e6 } };
const AT_ONCE = { "retry-after": "0" };
const half = { choices: [{ delta: { content: "Half an ans" } }] };

async function teamOn(moves: Move[], settings: object = {}, options: Partial<AiTeamOptions> = {}) {
  const { model, requests } = await startProvider(...moves);
  const all = { teammates: { scout: {} }, prices, ...settings };
  const team = await startTeam({ model, settings: () => all, limits: { retryWaitSeconds: 1 }, ...options });
  const stepsOf = ({ run_id }: Record<string, unknown>) =>
    createControlPanel({ ledger: team.ledger }).steps(String(run_id));
  return { ...team, requests, settings: all, stepsOf };
}

test("a run's steps hold what was said, called, refused and steered, with no secret", async () => {
  const made = toolCalls(["echo", JSON.stringify({ key: KEY })], ["nowhere"], ["echo", "{oops"]);
  const steerMeanwhile: Move = async (...given) => {
    const [run] = await team.ledger.list();
    await team.call("teammate_message", { run_id: run?.id, message: "Hurry." });
    reply({ content: "Looking.", reasoning_content: "Hm.", ...made }, "tool_calls")(...given);
  };
  const pieces = [KEY.slice(0, 9), KEY.slice(9)].map((content) => ({ choices: [{ delta: { content } }] }));
  const team = await teamOn(
    [
      fails(503, "Busy", AT_ONCE),
      steerMeanwhile,
      streams([...pieces, { choices: [{ finish_reason: "stop" }] }]),
    ],
    {},
    { toolsets: toolsetsOf({ echo: (input) => input }) },
  );
  const steps = await team.stepsOf(await team.assign());
  expect(steps).toMatchObject([
    { type: "model", error: expect.stringContaining("Busy"), cost_usd: null, tokens_input: null },
    { type: "steer", message: "Hurry." },
    {
      type: "model",
      text: "Looking.",
      reasoning: "Hm.",
      model: "small",
      cost_usd: 127,
      seconds: expect.any(Number),
    },
    { type: "tool_call", tool: "echo", arguments: expect.stringMatching(/^\{"key":".+"\}$/) },
    { type: "tool_result", tool: "echo", failed: false, result: expect.stringContaining('{"key":') },
    { type: "tool_call", tool: "nowhere" },
    { type: "tool_result", tool: "nowhere", failed: true },
    { type: "tool_call", arguments: "{oops" },
    { type: "tool_result", failed: true },
    { type: "steer_read", message: "Hurry." },
    { type: "model", estimated: true, tokens_output: Math.ceil(KEY.length / 4) },
  ]);
  expect(JSON.stringify(steps)).not.toContain(KEY.slice(9));
});

test("a spent budget stops the run before its next call, and a retry goes on once it is raised", async () => {
  const team = await teamOn([calls(["write_file"]), calls(["read_file"]), says("Done.")], {
    budget: { day: 200 },
  });
  const stopped = await team.assign();
  expect(stopped).toMatchObject({
    status: "failed",
    error: expect.stringContaining("is spent"),
    cost_usd: 254,
  });
  expect(team.requests).toHaveLength(2);
  Object.assign(team.settings, { budget: { day: 300 } });
  expect(await team.retry(stopped)).toMatchObject({ status: "succeeded", cost_usd: 127 });
  expect(team.ran).toEqual(["write_file", "read_file"]);
});

test("a stream that breaks off is charged an estimate, and is not tried again past the budget", async () => {
  const early = { ...half, usage: { prompt_tokens: 1, completion_tokens: 1 } };
  const team = await teamOn([streams([early], "")], { budget: { day: 10 } });
  const run = await team.assign();
  expect(run.error).toContain("is spent");
  expect(team.requests).toHaveLength(1);
  expect(await team.stepsOf(run)).toMatchObject([{ text: "Half an ans", estimated: true, tokens_output: 3 }]);
});

test.each(["stopped", "closed"])(
  "the call in flight is charged and kept when the team is %s",
  async (how) => {
    const team = await teamOn([(response) => send(response, half)]);
    const heard = vi.spyOn(Heard.prototype, "add");
    onTestFinished(() => heard.mockRestore());
    const { run_id } = await team.assign({ wait_seconds: 0 });
    await vi.waitUntil(() => heard.mock.calls.some(([{ type }]) => type === "text-delta"), 30_000);
    if (how === "stopped") {
      await team.call("teammate_stop", { run_id });
      await team.call("teammate_wait", { run_ids: [run_id] });
    }
    await team.close();
    const ledger = await openLedger(join(team.folder, "ledger.db"));
    onTestFinished(() => ledger.close());
    const panel = createControlPanel({ ledger });
    const steps = await panel.steps(String(run_id));
    expect(steps).toMatchObject([
      { text: "Half an ans", estimated: true, error: expect.stringMatching(/^Cancelled/) },
    ]);
    const [spent] = await panel.spending();
    expect(spent?.cost_usd).toBeGreaterThan(50);
    expect((await ledger.get(String(run_id)))?.receipt.costUsd).toBe(spent?.cost_usd);
  },
);
