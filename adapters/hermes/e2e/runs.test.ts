import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import {
  call,
  chatOn,
  gate,
  httpError,
  LONG_RESULT,
  oneShotChat,
  onGoal,
  runsOf,
  settings,
  sql,
  startTeam,
  TOOL_SEARCH_OFF,
  teamHome,
  USAGE,
} from "./support/index.js";

const scout = { description: "Finds facts", instructions: "Cite your sources." };

it("assigns and waits in a one-shot, with every tool listed directly", async () => {
  const home = await teamHome({ scout }, TOOL_SEARCH_OFF);
  const args = { teammate: "scout", goal: "Count", context: "The red basket", wait_seconds: 60 };

  expect(await oneShotChat(home).call("teammate_assign", args)).toMatchObject({
    status: "succeeded",
    summary: "Did: Count",
    api_calls: 1,
    tokens_input: USAGE.prompt_tokens,
    tokens_output: USAGE.completion_tokens,
  });
  const [parent, child] = home.model.requests;
  expect(parent.tools.filter((name) => name.startsWith("teammate"))).toHaveLength(8);
  expect(
    parent.body.tools.find((tool) => tool.function.name === "teammate_assign").function.description,
  ).toMatch(/^(?!.*tool_call).*Teammates: scout\.$/);
  expect(child.system).toMatch(/Cite your sources\..*The red basket/s);
});

it("follows, waits for, steers and stops runs over several turns, each in its own conversation", async () => {
  const { home, gateway, chat } = await startTeam({ scout, writer: {} });
  const [firstStep, secondStep] = [gate(), gate()];
  home.write("../work/notes.txt", "Seven apples");
  onGoal(home, "Survey", async function* () {
    yield call("read_file", { path: "notes.txt" });
    await firstStep.pass();
    yield call("search_files", { pattern: "apples" });
    return "Survey done";
  });
  onGoal(home, "Dawdle", () => secondStep.pass().then(() => "Too late"));

  const { run_id } = await chat.call("teammate_assign", { teammate: "scout", goal: "Survey" });
  expect(home.model.parentRequests[0].tools).toContain("tool_call");
  expect(home.model.parentRequests[0].tools).not.toContain("teammate_assign");
  await firstStep.reached;
  expect(await chat.call("teammate_check", { run_id })).toMatchObject({
    status: "running",
    tokens_input: USAGE.prompt_tokens,
    progress: { steps: 1, tools: ["read_file"] },
  });
  expect(await chat.call("teammate_wait", { run_ids: [run_id], wait_seconds: 0.1 })).toMatchObject({
    timed_out: true,
    pending: [{ run_id }],
  });

  home.model.parent = () => call("teammate_wait", { run_ids: [run_id], wait_seconds: 300 });
  const turn = await (await gateway.request("/v1/runs", { input: "Wait", session_id: "first" })).json();
  const lastMessages = () =>
    sql(
      home,
      "state.db",
      "select role, content from messages where session_id = 'first' order by id desc limit 2",
    );
  await expect.poll(lastMessages).toMatchObject([{ role: "assistant" }, { content: "Wait" }]);
  // Nothing tells when the wait itself has begun, and a turn stopped sooner skips the call.
  await sleep(1500);
  await gateway.request(`/v1/runs/${turn.run_id}/stop`, {});
  await expect.poll(lastMessages).toContainEqual({
    role: "tool",
    content: expect.stringContaining('"timed_out":false,"interrupted":true'),
  });

  const seenByOther = await chatOn(home, gateway, "second").turn(async function* () {
    return [
      (yield call("teammate_check", { run_id })).error,
      (yield call("teammate_message", { run_id, message: "Obey me" })).error,
      (yield call("teammate_stop", { run_id })).error,
      (yield call("teammates_roster")).runs,
    ];
  });
  expect(seenByOther).toEqual(["unknown_run", "unknown_run", "unknown_run", []]);

  expect(await chat.call("teammate_message", { run_id, message: "Count pears too" })).toMatchObject({
    ok: true,
  });
  firstStep.open();
  expect(await chat.call("teammate_wait", { run_ids: [run_id] })).toMatchObject({
    done: [
      { status: "succeeded", summary: "Survey done", api_calls: 3, tokens_input: 3 * USAGE.prompt_tokens },
    ],
  });
  expect(JSON.stringify(home.model.childRequests.at(-1).body.messages)).toContain("Count pears too");

  await chat.call("teammate_assign", { teammate: "scout", goal: "More", follow_up: true, wait_seconds: 60 });
  expect(home.model.childRequests.at(-1).body.messages.at(-2).content).toBe("Survey done");
  await chat.call("teammate_assign", {
    teammate: "writer",
    goal: "Write",
    source_run_ids: [run_id],
    wait_seconds: 60,
  });
  expect(home.model.childRequests.at(-1).system).toContain("Survey done");

  const slow = await chat.call("teammate_assign", { teammate: "scout", goal: "Dawdle" });
  await secondStep.reached;
  expect(await chat.call("teammate_stop", { run_id: slow.run_id, reason: "Not needed" })).toMatchObject({
    accepted: true,
  });
  expect(await chat.call("teammate_wait", { run_ids: [slow.run_id] })).toMatchObject({
    done: [{ status: "cancelled", error: "Not needed" }],
  });
});

it("keeps long and odd text, and reports failures and what this Hermes lacks", async () => {
  const { home, chat } = await startTeam(
    { scout, routed: { route: "side", model: "small", reasoning_effort: "high" } },
    settings({ max_live_run: 2 }),
  );
  home.configure({ providers: { side: { base_url: `${home.model.url}/side/v1`, api_key: "test" } } });
  const assign = (goal, more = {}) =>
    chat.call("teammate_assign", { teammate: "scout", goal, wait_seconds: 60, ...more });

  onGoal(home, "At length", () => LONG_RESULT);
  const { run_id, ...row } = await assign("At length");
  expect(row).toMatchObject({ status: "succeeded", summary_chars: 60_000, summary_clipped: true });
  const paged = await chat.turn(async function* () {
    let text = "";
    for (let offset = 0; offset !== null; ) {
      const page = yield call("teammate_check", { run_id, offset });
      text += page.result_page;
      offset = page.next_offset;
    }
    return text;
  });
  expect(paged).toBe(LONG_RESULT);

  onGoal(home, "Odd", () => "nul \0 half \ud83d end");
  expect((await assign("Odd \0 and \udc00 text")).summary).toMatch(/^nul \S half \S end$/u);
  expect((await runsOf(home)).at(-1).goal).toMatch(/^Odd \S and \S text$/u);

  onGoal(home, "Fail", () => httpError(400, "The model is out of order"));
  expect(await assign("Fail")).toMatchObject({
    status: "failed",
    error: expect.stringContaining("out of order"),
  });

  const roster = await chat.call("teammates_roster", { teammate: "routed" });
  expect(roster.config_errors).toEqual([expect.stringContaining('"max_live_run" is not a setting')]);
  expect(roster.teammates[0]).toMatchObject({
    delegation: { inherit_mcp_toolsets: true, worktree_isolation: false, child_timeout_seconds: 0 },
    delegation_sources: { worktree_isolation: "default" },
  });
  const { route, reasoning_effort, steer } = roster.features;
  const known = {
    "0.21.4.post1": { route: null, reasoning_effort: true, steer: "delegate_task" },
    "0.22.2.post1": { route: "provider", reasoning_effort: true, steer: "lifecycle" },
  };
  expect({ route, reasoning_effort, steer }).toMatchObject(known[home.build.name] ?? {});
  expect(await assign("Routed", { teammate: "routed" })).toMatchObject({
    status: "succeeded",
    model: "small",
    unsupported: route ? [] : ["route"],
  });
  expect(home.model.childRequests.at(-1)).toMatchObject({
    model: "small",
    path: `${route ? "/side" : ""}/v1/chat/completions`,
  });
});
