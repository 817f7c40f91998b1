import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { draft, finish, ids, open } from "./testing/fixtures.js";

it("lists in order of creation, in pages", async () => {
  const clock = { now: 200 };
  const ledger = await open(":memory:", clock);
  await ledger.create([draft("b"), draft("c")]);
  clock.now = 100;
  await ledger.create([draft("a")]);
  expect(await ids(ledger.list())).toEqual(["a", "c", "b"]);
  expect(await ids(ledger.list({ order: "oldest", offset: 1 }))).toEqual(["c", "a"]);
  expect(await ids(ledger.list({ since: 200, limit: 1, offset: 1 }))).toEqual(["b"]);
  expect(await ids(ledger.list({ since: 100, until: 200 }))).toEqual(["a"]);
  await expect(ledger.list({ limit: -1 })).rejects.toMatchObject({ code: "invalid_argument" });
});

it.each(["conversation", "teammate", "owner", "kind", "previousRunId", "requestId", "cardId"])(
  "filters by %s",
  async (key) => {
    const ledger = await open();
    await ledger.create([draft("a", { [key]: "x" }), draft("b")]);
    await finish(ledger, "c", {}, { [key]: "x" });
    expect(await ids(ledger.list({ [key]: "x" }))).toEqual(["c", "a"]);
    expect(await ids(ledger.list({ [key]: "x", statuses: ["running"] }))).toEqual(["a"]);
    expect(await ledger.count({ [key]: "x", statuses: ["succeeded", "failed"] })).toBe(1);
    expect([await ledger.count({ [key]: "" }), await ledger.count({ statuses: [] })]).toEqual([0, 0]);
  },
);

it.each([
  ["Straße", "STRASSE", 3],
  ["STRAẞE", "straße", 3],
  ["ΟΔΟΣΤΡΩΜΑ", "οδος", 3],
  ["Привет", "пРИВ", 3],
  ["ﬁle", "FILE", 3],
  ["100% a_b", "% A_", 3],
  ["100 axb", "%", 0],
  ["axb", "a_b", 0],
  ["café", "cafe", 0],
])("searches goal, summary and error: %s for %s", async (text, search, matches) => {
  const ledger = await open();
  await finish(ledger, "goal", {}, { goal: text });
  await finish(ledger, "summary", { result: text });
  await finish(ledger, "error", { error: text });
  expect(await ledger.count({ search })).toBe(matches);
});

it("gives each teammate's stats, leaving unknown durations out of the median", async () => {
  const ledger = await open();
  const endings = { succeeded: 1, failed: 2, interrupted: 5, unknown: 100, cancelled: null };
  for (const [status, durationSeconds] of Object.entries(endings)) {
    await ledger.create([draft(status)]);
    const receipt = { durationSeconds, tokensInput: 10, tokensOutput: durationSeconds };
    await ledger.update(status, () => ({ ending: { status }, receipt }));
  }
  await ledger.create([draft("w", { teammate: "writer" }), draft("x", { conversation: "other" })]);
  expect(await ledger.stats({ conversation: "chat" })).toEqual([
    {
      teammate: "scout",
      runs: 5,
      succeeded: 1,
      failed: 3,
      cancelled: 1,
      medianDurationSeconds: 3.5,
      lastRunAt: 100,
      tokensInput: 50,
      tokensOutput: 108,
      tokensCacheRead: null,
      tokensCacheWrite: null,
    },
    {
      teammate: "writer",
      runs: 1,
      succeeded: 0,
      failed: 0,
      cancelled: 0,
      medianDurationSeconds: null,
      lastRunAt: 100,
      tokensInput: null,
      tokensOutput: null,
      tokensCacheRead: null,
      tokensCacheWrite: null,
    },
  ]);
});

it("sums tokens beyond what an integer holds", async () => {
  const ledger = await open();
  for (const id of ["a", "b", "c"]) {
    await ledger.create([draft(id)]);
    await ledger.update(id, () => ({ receipt: { tokensInput: 2 ** 62 } }));
  }
  expect(await ledger.stats()).toMatchObject([{ tokensInput: 3 * 2 ** 62 }]);
});

it("goes on after a run in either order, even once it is pruned", async () => {
  const ledger = await open();
  await ledger.create([draft("a")]);
  const after = await finish(ledger, "b");
  await ledger.create([draft("c")]);
  expect(await ids(ledger.list({ after }))).toEqual(["a"]);
  expect(await ids(ledger.list({ after, order: "oldest" }))).toEqual(["c"]);
  await ledger.prune(101);
  expect(await ids(ledger.list({ after }))).toEqual(["c", "a"]);
  expect(await ids(ledger.list({ after, order: "oldest" }))).toEqual(["a", "c"]);
});

it("finds the runs that nothing but a cancelled run follows", async () => {
  const ledger = await open();
  for (const id of ["open", "answered", "reopened"]) await finish(ledger, id, { status: "needs_input" });
  await finish(ledger, "a", {}, { previousRunId: "answered" });
  await finish(ledger, "b", { status: "cancelled" }, { previousRunId: "reopened" });
  const questions = ledger.list({ statuses: ["needs_input"], withoutNextRun: true });
  expect(await ids(questions)).toEqual(["reopened", "open"]);
});

it("gives an owner's unsettled runs in one conversation", async () => {
  const ledger = await open();
  await ledger.create([
    draft("a"),
    draft("b", { conversation: "other" }),
    draft("c", { owner: "you" }),
    draft("d"),
  ]);
  await ledger.update("d", () => ({ ending: { status: "failed" }, effects: [1] }));
  await finish(ledger, "e");
  expect(await ids(ledger.unsettled("me", "chat"))).toEqual(["a", "d"]);
});

describe("the cost of a call does not grow with the ledger", () => {
  const conversation = "chat";
  const statuses = ["waiting", "running"];

  async function plansOf(call) {
    const ledger = await open();
    await ledger.create([draft("seed")]);
    const spy = vi.spyOn(Database.prototype, "prepare");
    onTestFinished(() => spy.mockRestore());
    await call(ledger);
    const client = spy.mock.contexts[0];
    return spy.mock.calls
      .map(([sql]) => sql)
      .flatMap((sql) =>
        client.prepare(`explain query plan ${sql}`).all(Array.from(sql.matchAll(/\?/g), () => null)),
      )
      .map((step) => step.detail)
      .filter((detail) => /^(SCAN|SEARCH) (?!json_each|results .*\(run_id=\?\))/.test(detail));
  }

  it.each([
    [{ conversation }, "runs_by_conversation"],
    [{ conversation, teammate: "t", search: "x", since: 1, statuses: ["failed"] }, "runs_by_conversation"],
    [{ conversation, statuses }, "unsettled_by_conversation"],
    [{ conversation, requestId: "r" }, "runs_by_request"],
    [{ conversation, previousRunId: "p", statuses: ["failed"] }, "runs_by_previous"],
    [{ conversation, cardId: "c", since: 1 }, "runs_by_card"],
    [{ cardId: "c", statuses }, "runs_by_card"],
    [{ owner: "me", statuses }, "unsettled_by_owner"],
    [{ statuses, since: 1 }, "unsettled_by_"],
    [{ statuses: ["needs_input"] }, "(open_)?questions"],
    [{ statuses: ["needs_input"], withoutNextRun: true }, "open_questions"],
    [{ conversation, statuses: ["needs_input"], withoutNextRun: true }, "runs_by_conversation"],
    [{ conversation, owner: "me", statuses: ["waiting"] }, "unsettled_by_conversation"],
    [{ previousRunId: "p", kind: "review" }, "runs_by_previous"],
  ])("list, count and stats of %j", async (filter, index) => {
    const plans = await plansOf((ledger) =>
      Promise.all([ledger.list(filter), ledger.count(filter), ledger.stats(filter)]),
    );
    expect(plans).toEqual(Array(3).fill(expect.stringMatching(`INDEX ${index}`)));
  });

  it.each([
    ["a page of a search", (ledger) => ledger.list({ search: "x", limit: 5 })],
    [
      "a later page of a search with other filters",
      (ledger) =>
        ledger.list({
          ...{ search: "x", teammate: "t", statuses: ["needs_input"], withoutNextRun: true, since: 1 },
          ...{ order: "oldest", after: { id: "seed", createdAt: 1 }, limit: 5 },
        }),
    ],
    ["the count of a search", (ledger) => ledger.count({ search: "x", statuses: ["needs_input"] })],
    ["the stats of all runs", (ledger) => ledger.stats()],
    ["the stats of a teammate", (ledger) => ledger.stats({ teammate: "scout" })],
  ])("%s reads only the unindexed runs and those that an index names", async (_name, call) => {
    const plans = (await plansOf(call)).filter((plan) => / runs /.test(`${plan} `));
    expect(plans).not.toEqual([]);
    for (const plan of plans) expect(plan).toMatch(/INDEX unindexed|\((rowid|id)=\?\)/);
  });

  it.each([
    [
      "the cap check",
      (ledger) => ledger.create([draft("a")], { maxRunning: 4 }),
      /^SEARCH.*unsettled_by_conversation/,
    ],
    [
      "a span of time",
      (ledger) => ledger.list({ since: 1, until: 2 }),
      /runs_by_time \(sort_time>\? AND sort_time<\?|setbacks/,
    ],
    ["openActions", (ledger) => ledger.openActions(1), /^SEARCH.*open_actions/],
    ["a create with a key", (ledger) => ledger.create([draft("a", { key: "k" })]), /^SEARCH.*runs_by_key/],
    ["a later page", (ledger) => ledger.list({ after: { id: "seed", createdAt: 1 } }), /^SEARCH/],
    ["busyOwners", (ledger) => ledger.busyOwners("me"), /^SEARCH.*unsettled_by_owner/],
    ["unsettled", (ledger) => ledger.unsettled("me"), /^SEARCH.*unsettled_by_owner/],
    [
      "unsettled in a conversation",
      (ledger) => ledger.unsettled("me", "chat"),
      /^SEARCH.*unsettled_by_conversation/,
    ],
    ["update", (ledger) => ledger.update("seed", () => ({ effects: [1] })), /^SEARCH/],
  ])("%s", async (_name, call, expected) => {
    const plans = await plansOf(call);
    expect(plans).not.toEqual([]);
    for (const plan of plans) expect(plan).toMatch(expected);
  });
});
