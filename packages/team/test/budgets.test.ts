import { expect, test } from "vitest";
import { calls, DAY, paying } from "./support/paying.js";
import { failure, inTurn, times, verdict } from "./support/world.js";

const FILES = { toolsets: ["file"] };
const spent = (text = "is spent") => expect.stringContaining(text);
const stopped = (text) => ({ status: "failed", error: spent(text) });

test("a run stops before its next call, and then no run starts, in any process", async () => {
  const w = await paying({ budget: { day: 2.5 }, scripts: { scout: calls(9) } });
  const run = await w.run("scout");
  expect(run).toMatchObject({
    ...stopped("The team's budget ($2.50 a day) is spent. It starts again on 2031-01-16."),
    cost_usd: 3,
  });
  const peer = w.peer();
  peer.host.setConversation("s1", {});
  for (const args of [
    { teammate: "writer", goal: "Go" },
    { retry_run_id: run.run_id },
    { tasks: [{ teammate: "writer", goal: "Go" }] },
  ])
    expect(await peer.call("teammate_assign", args)).toMatchObject(failure("over_budget"));
  expect(await w.runs()).toHaveLength(1);
});

test("an answer whose call spent the budget is kept", async () => {
  const w = await paying({ budget: { day: 2 }, scripts: { scout: calls(2) } });
  expect(await w.run("scout")).toMatchObject({ status: "succeeded", summary: "Done." });
});

test("no correction is paid for once the budget is spent", async () => {
  const w = await paying({ budget: { day: 1 }, scripts: { scout: calls(1, "") } });
  expect(await w.run("scout")).toMatchObject(stopped());
  expect(w.host.launches).toHaveLength(1);
});

test("twenty runs in two processes, started just below the budget, pass it by one call each", async () => {
  const w = await paying({
    budget: { day: 0.01 },
    scripts: { scout: calls(50) },
    settings: { max_live_runs: 16 },
  });
  const peer = w.peer();
  peer.host.setConversation("s2", {});
  const tasks = times(10, () => ({ teammate: "scout", goal: "Go" }));
  await Promise.all([
    w.call("teammate_assign", { tasks }),
    peer.call("teammate_assign", { tasks }, { conversation: "s2" }),
  ]);
  await w.pass(100);
  expect(await w.runs()).toMatchObject(times(20, () => stopped()));
  expect(await w.spent()).toBe(20);
});

test("a queued run does not start once the budget is spent", async () => {
  const w = await paying({
    budget: { day: 1 },
    scripts: { scout: calls(1) },
    settings: { max_live_runs: 1 },
  });
  await w.call("teammate_assign", {
    tasks: times(2, () => ({ teammate: "scout", goal: "Go" })),
    wait_seconds: 60,
  });
  expect(await w.runs()).toMatchObject([{ status: "succeeded" }, stopped()]);
  expect(w.host.launches).toHaveLength(1);
});

test.each([
  ["day", 0.5],
  ["week", 4.5],
  ["month", 16.5],
])("the budget for a %s holds until its local midnight", async (period, days) => {
  const w = await paying({ budget: { [period]: 1 }, scripts: { scout: calls(1) } });
  await w.run("scout");
  w.clock.jump(days * DAY - 60);
  expect(await w.run("scout")).toMatchObject(failure("over_budget"));
  w.clock.jump(60);
  expect(await w.run("scout")).toMatchObject({ status: "succeeded" });
});

test("a teammate's budget holds that teammate alone, and raising it keeps the role's hash", async () => {
  const w = await paying({
    teammates: { scout: { budget: { day: "$1" } } },
    scripts: { scout: calls(2), writer: calls(2) },
  });
  expect(await w.run("writer")).toMatchObject({ status: "succeeded" });
  const first = await w.run("scout");
  expect(first).toMatchObject(stopped("raise budget.day of scout"));
  w.settings.teammates.scout = { budget: { day: 9 } };
  expect(await w.run("scout")).toMatchObject({ status: "succeeded", role_hash: first.role_hash });
});

test("a card's budget counts its reworks and reviews, and the next card has its own", async () => {
  const w = await paying({
    teammates: { writer: { budget: { card: 3 }, review: { by: "scout", max_rounds: 5, approve: true } } },
    scripts: { writer: calls(1), scout: calls(1, verdict("blocker", "Again.")) },
  });
  const kanban_task = await w.addCard();
  await w.run("writer", { kanban_task });
  await w.pass(60);
  expect(await w.spent()).toBe(3);
  expect(await w.inbox()).toMatchObject([
    { kind: "review", kanban_task, text: spent("($3 a card) is spent") },
  ]);
  expect(await w.call("teammate_request_changes", { kanban_task, feedback: "More." })).toMatchObject(
    failure("over_budget"),
  );
  expect(await w.statusOf(kanban_task)).toBe("review");
  expect(await w.assign("writer", { kanban_task: await w.addCard() })).toMatchObject({ ok: true });
});

test("with no card, a card's budget holds a run and its retries", async () => {
  const w = await paying({ teammates: { scout: { budget: { card: 2 } } }, scripts: { scout: calls(9) } });
  const { run_id } = await w.run("scout");
  expect(await w.call("teammate_assign", { retry_run_id: run_id })).toMatchObject(failure("over_budget"));
});

test("limits.usd holds one run", async () => {
  const w = await paying({ teammates: { scout: { limits: { usd: 2 } } }, scripts: { scout: calls(9) } });
  for (const _ of [1, 2])
    expect(await w.run("scout")).toMatchObject({ ...stopped("limits.usd (2)"), cost_usd: 2 });
});

test("a budget that is set while a run works holds it, and one that is garbled meanwhile still does", async () => {
  const w = await paying({ scripts: { scout: calls(9) } });
  const run = await w.assign("scout");
  await w.pass(1.5);
  w.settings.budget = { day: 4 };
  await w.pass(1);
  w.settings.budget = { day: "lots" };
  expect(await w.check(run, { wait_seconds: 60 })).toMatchObject({ ...stopped(), cost_usd: 4 });
});

test.each([
  ["say what is left", "spending"],
  ["take the last charge", "update"],
])("no call starts while the ledger cannot %s", async (_what, method) => {
  const w = await paying({ budget: { day: 9 }, scripts: { scout: calls(3) } });
  const run = await w.assign("scout");
  w.faults.ledger.failNext(method, Infinity);
  await w.pass(100);
  expect(w.host.children[0].state).toBe("running");
  w.faults.ledger.clear();
  expect(await w.check(run, { wait_seconds: 60 })).toMatchObject({ status: "succeeded", cost_usd: 3 });
});

test.each([
  { budget: 20 },
  { budget: "20 a day" },
  { budget: [{ day: 20 }] },
  { budget: { day: "20,5" } },
  { budget: { day: -1 } },
  { budget: { day: null } },
  { budget: { daily: 20 } },
  { budget: { card: 2 } },
  { budget: { day: Number.POSITIVE_INFINITY } },
  { budget: null, day: 20 },
  { budgets: { day: 20 } },
  { Buget: { day: 20 } },
  { daily_budget: 20 },
  { price: {} },
  { prices: { scripted: { input: 1 } } },
  { prices: { scripted: { input: 1, output: 1, cached: 0 } } },
  { prices: { scripted: null } },
  { prices: ["scripted"] },
])("%j stops launches, and everything says so", async (settings) => {
  const w = await paying({ settings });
  const text = spent("No run starts");
  expect(await w.run("scout")).toMatchObject(failure("config_error", { message: text }));
  await w.addCard({ title: "@scout Look" });
  await w.serve();
  await w.pass(10);
  expect(w.launches()).toEqual([]);
  expect(await w.inbox()).toMatchObject([
    { id: "budget", text },
    { kind: "card", text },
  ]);
  expect((await w.panel.overview()).teammates[0].on_this_host).toMatchObject({
    can_launch: false,
    problems: [text],
  });
});

test.each([{ day: null }, { dya: 5 }, { day: "five" }, 5])(
  "a teammate's budget of %j makes it invalid",
  async (budget) => {
    const w = await paying({ teammates: { scout: { budget } } });
    expect(await w.run("scout")).toMatchObject(failure("config_error"));
  },
);

test.each([
  ["the team's budget", { budget: { day: 9 } }, {}],
  ["its own budget", {}, { budget: { card: 9 } }],
  ["limits.usd", {}, { limits: { usd: 9 } }],
])("a model with no price under %s is a config error", async (_what, options, fields) => {
  const w = await paying({ ...options, teammates: { scout: { model: "local", ...fields } } });
  const message = spent('its model "local" has no price');
  expect(await w.run("scout")).toMatchObject(failure("config_error", { message }));
  expect((await w.panel.overview()).teammates[0].on_this_host.problems).toEqual([message]);
});

test("a model that is only known at launch is stopped there if it has no price", async () => {
  const w = await paying({ budget: { day: 9 }, settings: { prices: {} }, scripts: { scout: calls(1) } });
  expect(await w.run("scout")).toMatchObject({ ...stopped('"scripted" has no price'), api_calls: 0 });
});

test("a message is sent once at 80% and once at 100%, and again in the next period", async () => {
  const w = await paying({
    budget: { day: 10 },
    scripts: { scout: calls(1) },
    settings: { notify: { to: "chat" } },
  });
  const headings = () => w.messages().map((text) => text.split("\n")[0]);
  for (let run = 0; run < 12; run++) await w.run("scout");
  const day = [80, 100].map((percent) => `The team's budget ($10 a day) is ${percent}% spent.`);
  expect(headings()).toEqual(day);
  await w.later(DAY);
  for (let run = 0; run < 8; run++) await w.run("scout");
  await w.pass(1);
  expect(headings()).toEqual([...day, day[0]]);
});

const RELIEFS = [
  ["the period ends", (w) => w.later(DAY)],
  ["the budget is raised", (w) => Object.assign(w.settings.budget, { day: 99 }) && w.pass(60)],
];

test.each(RELIEFS)(
  "stopped and waiting cards are in the inbox, and a new service takes them up when %s",
  async (_when, relieve) => {
    const w = await paying({
      budget: { day: 2 },
      scripts: { scout: inTurn(calls(9), calls(1)) },
      settings: { max_service_runs: 1 },
    });
    const cards = [await w.addCard({ title: "@scout One" }), await w.addCard({ title: "@scout Two" })];
    const first = await w.serve();
    await w.pass(60);
    expect(await w.inbox()).toMatchObject([
      { id: "budget:day" },
      { kanban_task: cards[1], heading: "A card waits for its budget", text: spent() },
      { kanban_task: cards[0], text: spent() },
    ]);
    first.kill();
    await w.serve();
    await w.pass(60);
    expect(w.launches()).toHaveLength(1);
    await relieve(w);
    expect(await Promise.all(cards.map(w.statusOf))).toEqual(["review", "review"]);
    expect(w.launches()).toHaveLength(3);
  },
);

test("a held card holds up no other teammate's retry", async () => {
  const w = await paying({
    teammates: { scout: { ...FILES, budget: { day: 1 } } },
    scripts: { scout: calls(9), writer: calls(30) },
    settings: { retry_interrupted: 1 },
  });
  await w.addCard({ title: "@scout One" });
  const other = await w.addCard({ title: "@writer Two" });
  const first = await w.serve();
  await w.pass(10);
  first.kill();
  await w.serve();
  await w.pass(60);
  expect(await w.statusOf(other)).toBe("review");
});

test.each([
  ["before its review", 1],
  ["during its review", 2],
  ["before its rework", 3],
  ["before its next card", 6],
])("a chain whose budget ran out %s is finished once there is more", async (_when, day) => {
  const w = await paying({
    budget: { day },
    teammates: { writer: { ...FILES, review: { by: "scout", approve: true } } },
    scripts: {
      writer: calls(1),
      scout: (child) => calls(2, verdict(isFirstDraft() ? "blocker" : "none", "So."))(child),
    },
  });
  const isFirstDraft = () => w.launches().filter(({ teammate }) => teammate === "writer").length === 1;
  await w.serve();
  const steps = times(2, (index) => ({ teammate: "writer", title: `Step ${index}` }));
  const { cards } = await w.call("teammate_chain", { steps, advance: true }, { rights: FILES });
  await w.pass(60);
  w.kill();
  await w.pass(60);
  expect(await w.spent()).toBe(day);
  expect((await w.inbox()).filter(({ id }) => id !== "budget:day")).toMatchObject([{ text: spent() }]);
  w.settings.budget.day = 99;
  await w.pass(120);
  expect(await Promise.all(cards.map(({ kanban_task }) => w.statusOf(kanban_task)))).toEqual([
    "done",
    "done",
  ]);
  expect(await w.inbox()).toEqual([]);
});

test.each([
  ["in its run", calls(9)],
  ["before its review", calls(1)],
])(
  "a chain that was stopped %s, before any service, outlasts a prune and is taken up by the first",
  async (_when, first) => {
    const w = await paying({
      teammates: { writer: { ...FILES, budget: { card: 1 }, review: { by: "scout", approve: true } } },
      scripts: { writer: inTurn(first, calls(1)), scout: calls(1, verdict("none")) },
    });
    const steps = [{ teammate: "writer", title: "Write" }];
    const { cards } = await w.call("teammate_chain", { steps, advance: true }, { rights: FILES });
    await w.pass(60);
    w.kill();
    expect(await w.ledger.prune(w.clock.now())).toBe(0);
    w.settings.teammates.writer.budget.card = 9;
    await w.serve();
    await w.pass(60);
    expect(await w.statusOf(cards[0].kanban_task)).toBe("done");
    expect(await w.ledger.prune(w.clock.now())).toBeGreaterThan(1);
    expect(await w.runs()).toEqual([]);
  },
);

test("a gate that meets a garbled budget goes on once that is mended", async () => {
  const w = await paying({
    teammates: { writer: { ...FILES, review: { by: "scout", approve: true } } },
    scripts: { writer: calls(5), scout: calls(1, verdict("none")) },
  });
  const id = await w.addCard({ title: "@writer Write" });
  await w.serve();
  await w.pass(3);
  w.settings.budget = { day: "3o" };
  await w.pass(10);
  expect(await w.statusOf(id)).toBe("review");
  w.settings.budget = { day: 30 };
  await w.pass(10);
  expect(await w.statusOf(id)).toBe("done");
});

test("a routine's firings do not pile up behind a spent budget", async () => {
  const routines = { often: { steps: [{ teammate: "scout", title: "Look" }], schedule: "* * * * *" } };
  const w = await paying({ budget: { day: 1 }, scripts: { scout: calls(2) }, settings: { routines } });
  await w.serve();
  for (let minute = 0; minute < 4; minute++) await w.pass(60);
  expect(await w.board.listOpenCards("default", "teammates")).toHaveLength(1);
});

test("limits.usd is no part of the role, and may not be left empty", async () => {
  const w = await paying({
    teammates: { writer: { limits: { usd: 2 } }, slow: { limits: { usd: null } }, scout: {} },
  });
  const [scout, writer] = (await w.roster()).teammates;
  expect(writer).toMatchObject({ limits: { usd: 2 }, role_hash: scout.role_hash });
  expect(await w.run("slow")).toMatchObject(failure("config_error"));
});
