import Database from "better-sqlite3";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { draft, finish, ids, open } from "./testing/fixtures.js";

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
