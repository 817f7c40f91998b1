import { jsonLength } from "@hermes-teammates/relay";
import { createControlPanel, readConfig } from "@hermes-teammates/team";
import { describe, expect, test } from "vitest";
import { failure, inTurn, times, world } from "./support/world.js";

const named = (count, definition, prefix = "t") =>
  Object.fromEntries(times(count, (n) => [`${prefix}${n}`, definition]));

test("the roster shows definitions without instructions, the lane and the features", async () => {
  const critic = {
    description: "Checks diffs",
    instructions: "Cite lines.",
    model: "m/1",
    toolsets: ["web", "file"],
  };
  const w = await world({ settings: { teammates: { critic } } });
  expect(await w.roster()).toEqual({
    ok: true,
    teammates: [
      {
        name: "critic",
        role_hash: "2260a413d11f",
        description: "Checks diffs",
        toolsets: ["web", "file"],
        model: "m/1",
        route: null,
        reasoning_effort: null,
        unsupported: [],
      },
    ],
    invalid_teammates: [],
    config_errors: [],
    runs: [],
    lane: { name: "teammates", available: true, is_profile: false, open_tasks: [] },
    features: {
      reasoning_effort: true,
      token_receipts: true,
      teammate_wait: true,
      route: "mock",
      steer: "mock",
      follow_up: "digest",
      push_completion: { status: "unsupported", reason: expect.any(String) },
    },
    relay_instruction: expect.any(String),
  });
});

test.each([
  ...[
    { include_runs: "no" },
    { teammate: 1 },
    { status: "queued" },
    { search: 1 },
    { search: "x".repeat(201) },
    { since: "today" },
    { since: Number.POSITIVE_INFINITY },
    { limit: 0 },
    { limit: 51 },
    { offset: -1 },
    { offset: 10_001, board: "!" },
  ].map((args) => ["invalid_roster", args]),
  ["invalid_board", { board: "!", teammate: "nobody" }],
  ["unknown_board", { board: "none", teammate: "nobody" }],
  ["unknown_teammate", { teammate: "nobody" }],
  ["config_error", { teammate: "bad" }],
])("%s for %j", async (code, args) => {
  const w = await world({ teammates: { bad: 1 } });
  expect(await w.roster(args)).toEqual(failure(code));
});

async function withRuns() {
  const endings = [
    "Une ÉCOLE 100%",
    { status: "failed", error: "Timeout" },
    { status: "unknown" },
    { status: "cancelled" },
  ];
  const w = await world({ scripts: { scout: inTurn(...endings) } });
  const start = w.clock.now();
  for (const goal of "abcd") await w.run("scout", { goal: `#${goal}` });
  await w.run("writer", { goal: "#e" });
  await w.run("writer", { goal: "#f" }, { conversation: "s2" });
  return { ...w, start };
}

test.each([
  [{}, "edcba", undefined, undefined],
  [{ status: null, search: null, since: null, offset: null, limit: null }, "edcba", undefined, undefined],
  [{ include_runs: false }, "", undefined, undefined],
  [{ teammate: "writer" }, "e", undefined, undefined],
  [{ status: "failed" }, "b", 1, undefined],
  [{ search: "école" }, "a", 1, undefined],
  [{ search: "%" }, "a", 1, undefined],
  [{ search: "TIMEOUT" }, "b", 1, undefined],
  [{ search: "#C" }, "c", 1, undefined],
  [{ since: 1_800_000_003 }, "ed", 2, undefined],
  [{ limit: 2 }, "ed", 5, 3],
  [{ limit: 2, offset: 2 }, "cb", 5, 1],
  [{ offset: 9 }, "", 5, undefined],
])("the filter %j gives runs %j", async (args, goals, total, omitted) => {
  const { runs, runs_total, runs_omitted } = await (await withRuns()).roster(args);
  expect([runs.map(({ goal }) => goal[1]).join(""), runs_total, runs_omitted]).toEqual([
    goals,
    total,
    omitted,
  ]);
});

test("stats cover the whole conversation, whatever the filter, and a caller without one has none", async () => {
  const w = await withRuns();
  expect((await w.roster({ status: "failed" })).teammates.map(({ stats }) => stats)).toEqual([
    { runs: 4, succeeded: 1, failed: 2, cancelled: 1, median_duration_seconds: 1, last_run_at: w.start + 3 },
    expect.objectContaining({ runs: 1 }),
    undefined,
  ]);
  const nobody = await w.roster({}, { conversation: null });
  expect([nobody.runs, nobody.teammates[0].stats]).toEqual([[], undefined]);
});

test("a row cuts goal and summary to 300, and the one relay instruction says so", async () => {
  const w = await world({ scripts: { scout: "s".repeat(301) } });
  await w.run("scout", { goal: "g".repeat(301) });
  const { runs, relay_instruction } = await w.roster();
  expect(runs).toMatchObject([{ goal: "g".repeat(300), summary: "s".repeat(300), summary_clipped: true }]);
  expect(runs[0]).not.toHaveProperty("relay_instruction");
  expect(relay_instruction).toContain("clipped");
});

test("naming a teammate adds its definition and the host's settings", async () => {
  const w = await world({ teammates: { scout: { instructions: "Cite." } } });
  w.host.describe = async () => ({ delegation: { worktree_isolation: false } });
  expect((await w.roster({ teammate: "scout" })).teammates).toMatchObject([
    {
      definition: { instructions: "Cite." },
      launch_toolsets: "inherits parent",
      delegation: { worktree_isolation: false },
    },
  ]);
});

test("the lane lists its newest 20 open cards and counts the rest, on the board asked for", async () => {
  const w = await world();
  await w.board.createBoard("side");
  const ids = [];
  while (ids.length < 22) ids.unshift(await w.addCard({ board: "side" }));
  await w.addCard({ board: "side", parents: [ids[0]] });
  await w.addCard({ board: "side", assignee: "someone" });
  expect((await w.roster({ board: "side" })).lane).toMatchObject({
    open_tasks: ids.slice(0, 20).map((id) => ({ id, title: "Fix the parser", status: "ready" })),
    cards_omitted: 2,
    cards_waiting: 1,
  });
  w.faults.board.failNext("listOpenCards");
  expect(await w.roster()).toMatchObject({ ok: true, lane: { available: false } });
});

describe("the budget of 16,000 characters", () => {
  const japanese = { description: "語".repeat(300) };

  test("drops runs, cards, config errors, stats, teammates and invalid teammates, in that order", async () => {
    const w = await world({ scripts: { scout: "s".repeat(300) }, settings: named(4, 1, "typo") });
    for (let n = 0; n < 4; n++)
      await w.run("scout", { kanban_task: await w.addCard({ title: "c".repeat(200) }) });
    const base = { ...w.settings.teammates, ...named(5, 1, "bad") };
    const firstCut = {};
    for (let count = 0; count < 110; count++) {
      w.settings.teammates = { ...base, ...named(count, {}) };
      const reply = await w.roster();
      expect(jsonLength(reply)).toBeLessThanOrEqual(16_000);
      const lists = Object.entries({
        runs: [reply.runs.length, reply.runs_omitted, 4],
        cards: [reply.lane.open_tasks.length, reply.lane.cards_omitted, 4],
        errors: [reply.config_errors.length, reply.config_errors_omitted, 4],
        stats: [reply.teammates.filter(({ stats }) => stats).length, reply.stats_omitted, 1],
        teammates: [reply.teammates.length, reply.teammates_omitted, count + 3],
        invalid: [reply.invalid_teammates.length, reply.invalid_teammates_omitted, 5],
      });
      for (const [index, [name, [shown, omitted = 0, total]]] of lists.entries()) {
        expect(shown + omitted).toBe(total);
        if (omitted === 0) continue;
        firstCut[name] ??= count;
        expect(lists.slice(0, index).filter(([, [earlier]]) => earlier > 0)).toEqual([]);
      }
    }
    expect(Object.keys(firstCut)).toEqual(["runs", "cards", "errors", "stats", "teammates"]);
  });

  test.each([
    [
      "Japanese beside many invalid teammates",
      { teammates: { ...named(60, japanese), ...named(400, 1, "bad") } },
      {},
    ],
    ["a huge invalid name", { teammates: { ["N".repeat(50_000)]: {} } }, {}],
    ["a huge lane", { lane: "l".repeat(50_000) }, {}],
    [
      "escaped instructions",
      { teammates: { a: { instructions: "\u0001".repeat(4000) } } },
      { teammate: "a" },
    ],
    [
      "huge tool rules",
      { teammates: { a: { tools: { allow: times(400, (n) => `${"t".repeat(99)}${n}`) } } } },
      { teammate: "a" },
    ],
  ])("holds with %s, and something says what is missing", async (_name, settings, args) => {
    const reply = await (await world({ settings })).roster(args);
    expect(reply.ok).toBe(true);
    expect(jsonLength(reply)).toBeLessThanOrEqual(16_000);
    expect(JSON.stringify(reply)).toMatch(/_omitted|instructions_clipped|"N{300}"/);
  });

  test("with a teammate named, invalid ones go first and its instructions stay", async () => {
    const w = await world({
      teammates: { scout: { instructions: "i".repeat(4000) }, ...named(400, 1, "bad") },
    });
    await w.run("scout");
    const reply = await w.roster({ teammate: "scout" });
    expect(reply.invalid_teammates_omitted).toBeGreaterThan(0);
    expect([reply.runs.length, reply.teammates[0].definition.instructions.length]).toEqual([1, 4000]);
  });
});

test("the names in an error stay short with 150 teammates", async () => {
  const { message } = await (await world({ teammates: named(150, {}, "a-long-name-") })).assign("nobody");
  expect(message).toMatch(/scout.* \d+ more/);
  expect(message.length).toBeLessThan(500);
});

test("the roster and the panel give the host's one answer about a teammate", async () => {
  const w = await world({ teammates: { scout: { toolsets: ["fiels"] } } });
  w.host.inspect = async ({ toolsets }) => ({
    problems: toolsets ? ["No toolset is named fiels."] : [],
    warnings: [],
    tools: toolsets ? [] : ["read_file"],
    model: "m",
  });
  const panel = createControlPanel({
    ledger: w.ledger,
    host: w.host,
    config: () => readConfig(w.settings, "."),
  });
  for (const { name, on_this_host } of (await panel.overview()).teammates) {
    expect(on_this_host.can_launch).toBe(name !== "scout");
    expect((await w.roster({ teammate: name })).teammates[0].on_this_host).toEqual(on_this_host);
  }
  expect((await w.roster()).teammates.filter((one) => one.on_this_host)).toMatchObject([
    { name: "scout", on_this_host: { can_launch: false, problems: ["No toolset is named fiels."] } },
  ]);
});
