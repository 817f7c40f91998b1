import { describe, expect, test } from "vitest";
import { CHAT, failure, times, world } from "./support/world.js";

test("an assign starts the teammate as the operator defined it, whatever the arguments say", async () => {
  const scout = {
    instructions: "Cite.",
    toolsets: ["web"],
    model: "m/1",
    route: "r",
    reasoning_effort: "low",
  };
  const w = await world({ teammates: { scout } });
  expect(
    await w.assign("scout", { model: "other", toolsets: ["terminal"], review: { approve: true } }),
  ).toEqual({
    ok: true,
    run_id: expect.stringMatching(/^tm_[0-9a-f]{12}$/),
    teammate: "scout",
    status: "running",
    provider: "r",
    model: "m/1",
    unsupported: [],
    kanban_task: null,
    warnings: ["Ignored model, toolsets, review: teammate_assign has no such argument."],
  });
  expect(w.host.launches).toMatchObject([
    { goal: "Look", context: "Cite.", toolsets: ["web"], model: "m/1", route: "r", reasoningEffort: "low" },
  ]);
});

test("null means absent", async () => {
  const w = await world();
  const names = "context follow_up source_run_ids kanban_task board tasks retry_run_id wait_seconds".split(
    " ",
  );
  expect(await w.assign("scout", Object.fromEntries(names.map((name) => [name, null])))).toMatchObject({
    status: "running",
  });
});

test.each([
  ...[-1, 300.5, "5m", true].map((wait_seconds) => ["invalid_assign", { wait_seconds }]),
  ...[undefined, "", " \n", 7, "x".repeat(12_001)].map((goal) => ["invalid_goal", { goal }]),
  ...[[1], true, times(9, String)].map((ids) => ["invalid_assign", { source_run_ids: ids }]),
  ...["-a", "a/b", "a".repeat(65), 3].map((board) => ["invalid_board", { board, kanban_task: "t" }]),
  ["invalid_board", { board: "default" }],
  ["invalid_assign", { follow_up: "yes" }],
  ["invalid_assign", { context: true }],
  ["invalid_assign", { kanban_task: 4 }],
  ["unknown_teammate", { teammate: undefined }],
  ["unknown_teammate", { teammate: "constructor" }],
  ["kanban_task_not_found", { goal: undefined, kanban_task: "t_none" }],
])("%s, and nothing is recorded (case %#)", async (code, args) => {
  const w = await world();
  expect(await w.assign("scout", args)).toEqual(failure(code));
  expect(await w.ledger.count()).toBe(0);
});

test("a goal's limit counts code points", async () => {
  const w = await world();
  expect((await w.assign("scout", { goal: "😀".repeat(12_000) })).ok).toBe(true);
});

test("errors come in the documented order", async () => {
  const w = await world({ teammates: { bad: { x: 1 } }, settings: { max_live_runs: 1 } });
  const live = await w.assign("slow");
  const foreign = await w.addCard({ assignee: "someone" });
  const held = await w.addCard({ parents: [foreign] });
  const ready = await w.addCard({ assignee: " Teammates " });
  const args = {
    wait_seconds: -1,
    board: "!",
    teammate: "bad",
    goal: 1,
    source_run_ids: [1],
    kanban_task: "t_0",
  };
  const set = (change) => () => Object.assign(args, change);
  const refuse = (refusal) => () => w.host.setConversation(CHAT, { refusal });
  let isProfile = true;
  w.board.isDispatched = async () => isProfile;
  refuse("spawn_paused")();

  for (const [code, mend] of [
    ["invalid_assign", set({ wait_seconds: 0 })],
    ["invalid_board", set({ board: "nowhere" })],
    ["unknown_board", set({ board: " Default " })],
    ["config_error", set({ teammate: "nobody" })],
    ["unknown_teammate", set({ teammate: "scout" })],
    ["invalid_goal", set({ goal: "Look" })],
    ["invalid_assign", set({ source_run_ids: ["tm_none"] })],
    ["source_run_not_found", set({ source_run_ids: [live.run_id] })],
    ["source_run_not_finished", set({ source_run_ids: null })],
    ["spawn_paused", refuse("nested_teammate")],
    ["nested_teammate", refuse(null)],
    ["too_many_live_runs", () => Object.assign(w.settings, { max_live_runs: 2 })],
    ["lane_is_profile", () => (isProfile = false)],
    ["kanban_task_not_found", set({ kanban_task: foreign })],
    ["kanban_task_not_in_lane", set({ kanban_task: held })],
    ["kanban_task_not_ready", set({ kanban_task: ready })],
  ]) {
    expect(await w.call("teammate_assign", args)).toEqual(failure(code));
    mend();
  }
  expect(await w.ledger.count()).toBe(1);
  expect((await w.call("teammate_assign", args)).ok).toBe(true);
});

test("a host without a board refuses cards and boards", async () => {
  const w = await world({ noBoard: true });
  expect(await w.assign("scout", { kanban_task: "t" })).toEqual(failure("kanban_unavailable"));
  expect(await w.assign("scout", { kanban_task: "t", board: "a" })).toEqual(failure("unsupported"));
});

describe("with a wait", () => {
  test("an ended run gives its row without goal, nulls, timestamps or result hash", async () => {
    const w = await world();
    expect(await w.run("scout")).toEqual({
      ok: true,
      run_id: expect.any(String),
      teammate: "scout",
      status: "succeeded",
      provider: "mock",
      model: "scripted",
      unsupported: [],
      summary: "Found it.",
      summary_chars: 9,
      summary_clipped: false,
      role_hash: "ff12fb1179a8",
      api_calls: 1,
      duration_seconds: 1,
      relay_instruction: expect.any(String),
      timed_out: false,
    });
  });

  test("running out says that the teammate is still working", async () => {
    const w = await world();
    const before = w.clock.now();
    expect(await w.assign("slow", { wait_seconds: 2.5 })).toMatchObject({
      status: "running",
      timed_out: true,
      note: expect.stringMatching(/still working/i),
    });
    expect(w.clock.now() - before).toBe(2.5);
  });
});

describe("what the host cannot do", () => {
  test("skills are a warning, and the run goes ahead without them", async () => {
    const w = await world({ teammates: { scout: { skills: ["pdf"] } } });
    expect((await w.assign("scout")).unsupported).toEqual(["skills"]);
    expect(w.host.launches[0].skills).toBeUndefined();
    expect((await w.call("teammates_roster", { teammate: "scout" })).teammates[0].on_this_host).toMatchObject(
      {
        can_launch: true,
        warnings: ["The skills of scout are not preloaded here: pdf."],
      },
    );
  });

  test("a route or effort is named, and the run goes ahead without it", async () => {
    const w = await world({
      teammates: { scout: { route: "r", reasoning_effort: "low", model: " ".repeat(200) } },
      capabilities: { route: null, reasoningEffort: false },
    });
    const run = await w.assign("scout");
    expect(run.unsupported).toEqual(["route", "reasoning_effort"]);
    expect(w.host.launches).toMatchObject([{ route: null, reasoningEffort: null, model: null }]);
    expect(await w.check(run)).toMatchObject({ requested_route: "r", requested_effort: "low" });
  });

  test.each([
    [{ tools: { deny: ["terminal"] } }, { toolRules: false }],
    [{ limits: { tokens: 10 } }, { tokenReceipts: false }],
  ])("the restriction %j refuses every way to launch", async (scout, capabilities) => {
    const w = await world({ teammates: { scout }, capabilities });
    const id = await w.addCard();
    await w.run("writer", { kanban_task: id });
    for (const [tool, args] of [
      ["teammate_assign", { teammate: "scout", goal: "Look" }],
      ["teammate_assign", { tasks: [{ teammate: "scout", goal: "Look" }] }],
      ["teammate_chain", { steps: [{ teammate: "scout", title: "Look" }], advance: true }],
      ["teammate_request_changes", { teammate: "scout", kanban_task: id, feedback: "More" }],
    ])
      expect(await w.call(tool, args)).toEqual(failure("unsupported"));
    expect(w.host.launches).toHaveLength(1);
    expect(await w.board.listOpenCards("default", "teammates")).toMatchObject([{ status: "review" }]);
  });
});

test.each([
  [{ allow: ["read_file", "search_*"] }, ["read_file", "search_files"]],
  [{ allow: ["*"], deny: ["write_*", "mcp_*"] }, ["read_file", "search_files"]],
  [{ deny: ["read_file"] }, ["search_files", "write_file"]],
  [{ allow: [] }, []],
])("the tool rules %j reach the host", async (tools, ran) => {
  const scout = (child) => `${["read_file", "search_files", "write_file"].map(child.useTool)}`;
  const w = await world({ teammates: { scout: { tools } }, scripts: { scout } });
  await w.run("scout");
  expect(w.host.children[0].toolsRun).toEqual(ran);
});

test("a launch that fails is recorded, blocks its card and frees its place", async () => {
  const w = await world({ teammates: { ghost: {} }, settings: { max_live_runs: 1 } });
  const id = await w.addCard();
  const reply = await w.assign("ghost", { kanban_task: id });
  expect(reply).toMatchObject(failure("launch_failed"));
  expect(await w.check(reply)).toMatchObject({ status: "failed", kanban_outcome: "blocked" });
  expect((await w.assign("scout")).ok).toBe(true);
});

test("the cap is per conversation, and two processes racing for the last place start one run", async () => {
  const w = await world({ settings: { max_live_runs: 1 } });
  const replies = await Promise.all(
    [w, w.peer()].map((p) => p.begin("teammate_assign", { teammate: "slow", goal: "Go" })),
  );
  expect(replies.map((reply) => reply.error ?? reply.status).sort()).toEqual([
    "running",
    "too_many_live_runs",
  ]);
  expect((await w.assign("slow", {}, { conversation: "s2" })).ok).toBe(true);
});

test("a repeated request joins its run, with what is left of its wait, even if the teammate is gone", async () => {
  const w = await world();
  const first = await w.assign("slow", {}, { requestId: "q" });
  w.settings.teammates = {};
  const before = w.clock.now();
  const again = await w.assign("slow", { wait_seconds: 30 }, { requestId: "q", spentSeconds: 20 });
  expect(again).toMatchObject({ run_id: first.run_id, timed_out: true });
  expect([w.clock.now() - before, w.host.launches.length]).toEqual([10, 1]);
});

test("the host's advice is passed on, and never fails the call", async () => {
  const w = await world();
  w.host.advise = async (_chat, { teammates, needsApproval }) => [`${teammates[0].name} ${needsApproval}`];
  expect((await w.assign("scout", { kanban_task: await w.addCard() })).warnings).toEqual(["scout true"]);
  w.host.advise = () => Promise.reject(new Error("No config"));
  expect((await w.assign("scout")).ok).toBe(true);
});
