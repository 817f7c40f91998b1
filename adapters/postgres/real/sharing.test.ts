import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { query } from "../scripts/server.js";
import { cluster, until } from "./machines.js";

const SCOUT = { teammates: { scout: {} } };
const slow = (seconds) => async (child) => {
  await child.sleep(seconds);
  return "Done.";
};
const jobsIn = (url, queue) => query(url, "select state from teammates_jobs.job where name = $1", [queue]);

test("machines share the lane, each within its places, and every card is launched once", async () => {
  const { start, url } = await cluster({ ...SCOUT, max_service_runs: 2 }, { scout: slow(0.5) });
  const [a, b] = [await start("a"), await start("b")];
  const ids = await Promise.all(Array.from({ length: 12 }, (_, n) => a.add("scout", `Look ${n}`)));
  await until(async () => {
    for (const { host } of [a, b])
      expect(await a.ledger.count({ owner: host.owner, statuses: ["running"] })).toBe(2);
  });
  for (const id of ids) await until(async () => expect((await b.card(id)).status).toBe("review"));
  expect(a.host.launches.length + b.host.launches.length).toBe(12);
  expect(await a.ledger.count()).toBe(12);
  expect((await a.panel.service()).running.map(({ machine }) => machine)).toEqual(["a", "b"]);
  expect([await jobsIn(url, "runs"), await jobsIn(url, "cards"), a.log, b.log]).toEqual([[], [], [], []]);
});

test("a fan-out spreads over the machines, and its conversation's cap holds for all of them", async () => {
  const live = { now: 0, most: 0 };
  async function scout(child) {
    live.most = Math.max(live.most, ++live.now);
    await child.sleep(0.5);
    live.now--;
    return "Done.";
  }
  const { start } = await cluster({ ...SCOUT, max_service_runs: 2, max_live_runs: 3 }, { scout });
  const [a, b] = [await start("a"), await start("b")];
  const tasks = Array.from({ length: 9 }, (_, n) => ({ teammate: "scout", goal: `Look ${n}` }));
  const reply = await a.team.call("teammate_assign", { tasks, wait_seconds: 30 }, { conversation: "chat" });
  expect(reply.done.map(({ status }) => status)).toEqual(Array(9).fill("succeeded"));
  expect([live.most, a.host.launches.length > 0, b.host.launches.length > 0]).toEqual([3, true, true]);
});

test("a step shows while its run works, and one that comes with the ending is kept and charged once", async () => {
  const usage = { tokensInput: 1000, tokensOutput: 100, costUsd: 0.25 };
  const firstIsSeen = Promise.withResolvers();
  async function scout(child) {
    child.step({ text: "Looking.", usage });
    await firstIsSeen.promise;
    child.step({ text: "Found.", usage });
    return "Found.";
  }
  const a = await (await cluster(SCOUT, { scout })).start("a");
  const card = await a.add("scout", "Look");
  await until(async () =>
    expect(await a.runsOn(card)).toMatchObject([{ progress: { latestText: "Looking." } }]),
  );
  firstIsSeen.resolve();
  await until(async () => expect((await a.card(card)).status).toBe("review"));

  const [run] = await a.runsOn(card);
  expect(run).toMatchObject({
    progress: { latestText: "Found." },
    receipt: { tokensInput: 2000, costUsd: 0.5 },
  });
  expect((await a.ledger.steps(run.id)).map(({ value }) => value.text)).toEqual(["Looking.", "Found."]);
  expect(await a.ledger.spending()).toMatchObject([{ calls: 2, usd: 0.5 }]);
});

test("a chain with a reviewer finishes, whichever machines take its cards", async () => {
  const teammates = { scout: { review: { by: "critic", approve: true } }, critic: {} };
  const scripts = { scout: slow(0.1), critic: () => '{"severity": "none", "findings": []}' };
  const { start } = await cluster({ teammates, max_service_runs: 1 }, scripts);
  const [a] = [await start("a"), await start("b")];
  const steps = ["One", "Two", "Three"].map((title) => ({ teammate: "scout", title }));
  const reply = await a.team.call(
    "teammate_chain",
    { steps, advance: true, wait_seconds: 30 },
    { conversation: "chat" },
  );
  expect(reply).toMatchObject({ ok: true });
  expect(await a.board.listOpenCards("default", "teammates")).toEqual([]);
  expect(await a.ledger.count({ statuses: ["succeeded"] })).toBe(6);
});

test("an unsure decision waits in Review, for a person on any machine", async () => {
  const judge = { decide: { choices: ["ship", "hold"], threshold: 0.8 }, review: { approve: true } };
  const unsure = () => 'On balance:\n{"decision": "ship", "confidence": 0.6, "reason": "Thin tests."}';
  const { start } = await cluster({ teammates: { judge } }, { judge: unsure });
  const [a, b] = [await start("a"), await start("b", { serves: false })];
  const card = await a.add("judge", "Ship it?");
  await until(async () =>
    expect((await b.panel.inbox()).items).toMatchObject([
      { kind: "review", text: expect.stringContaining("below the threshold") },
    ]),
  );
  expect((await b.card(card)).status).toBe("review");
  const [{ id: runId, resultHash }] = await b.runsOn(card);
  expect(await b.panel.act("one", { type: "approve", runId, resultHash })).toMatchObject({ ok: true });
  await until(async () => expect((await a.card(card)).status).toBe("done"));
});

test("a person on another machine steers a run, stops it, stops one that waits, and answers a question", async () => {
  const heard = [];
  async function scout(child) {
    for (;;) heard.push(...child.step({ text: "Looking" }), ...((await child.sleep(0.1)) ?? []));
  }
  const asker = ({ request }) =>
    request.context.includes("Blue") ? "Painted it blue." : "QUESTION: Which colour?";
  const teammates = { scout: {}, asker: { can_ask: true } };
  const { start, url } = await cluster({ teammates, max_service_runs: 1 }, { scout, asker });
  const [a, person] = [await start("a"), await start("laptop", { serves: false })];
  const tasks = ["First", "Second"].map((goal) => ({ teammate: "scout", goal }));
  await a.team.call("teammate_assign", { tasks, wait_seconds: 0 }, { conversation: "chat" });
  await until(() => expect(a.host.launches).toHaveLength(1));
  const [[{ id: runId }], [waiting]] = await Promise.all(
    ["running", "waiting"].map((status) => person.ledger.list({ statuses: [status] })),
  );

  expect(await person.panel.act("1", { type: "stop", runId: waiting.id })).toMatchObject({ ok: true });
  expect(await person.panel.act("2", { type: "message", runId, message: "Try the attic" })).toMatchObject({
    ok: true,
  });
  await until(() => expect(heard).toEqual(["Try the attic"]));
  expect(await person.panel.act("3", { type: "stop", runId })).toMatchObject({ ok: true });
  await until(async () => expect(await person.ledger.count({ statuses: ["cancelled"] })).toBe(2));
  expect([a.host.launches.length, await jobsIn(url, "runs")]).toEqual([1, []]);

  const card = await person.add("asker", "Paint it");
  await until(async () => expect((await person.card(card)).status).toBe("blocked"));
  const [asked] = await person.runsOn(card);
  expect(await person.panel.act("4", { type: "message", runId: asked.id, message: "Blue" })).toMatchObject({
    ok: true,
  });
  await until(async () => expect((await person.card(card)).attempts.at(-1).summary).toBe("Painted it blue."));
});

test.each([
  [0, ["interrupted"], "blocked"],
  [1, ["interrupted", "succeeded"], "review"],
])(
  "a lost machine's run is interrupted, and retry_interrupted: %i decides",
  async (retries, statuses, status) => {
    const waits = [60, 0];
    const { start } = await cluster(
      { ...SCOUT, retry_interrupted: retries },
      { scout: (child) => slow(waits.shift())(child) },
    );
    const a = await start("a");
    const card = await a.add("scout", "Look");
    await until(() => expect(a.host.launches).toHaveLength(1));
    const [b, c] = [await start("b"), await start("c")];
    await a.die();
    await until(async () => expect((await b.card(card)).status).toBe(status));
    await sleep(500);
    expect((await b.runsOn(card)).map((run) => run.status)).toEqual(statuses);
    expect(b.host.launches.length + c.host.launches.length).toBe(retries);
  },
);

test("a run whose heartbeat stops is interrupted although its process lives, and pg-boss does not launch it again", async () => {
  const { start, url, ahead } = await cluster({ ...SCOUT, retry_interrupted: 0 }, { scout: "Done." });
  const mute = await start("mute", { serves: false });
  await mute.ledger.create([
    { id: "tm_1", conversation: "chat", teammate: "scout", goal: "Look", owner: "queue", status: "waiting" },
  ]);
  const lease = await mute.ledger.takeLease(mute.host.owner);
  expect(await mute.ledger.dispatch.takeRuns({ count: 1, maxRunning: 1, lease })).toHaveLength(1);
  const age = "update teammates_jobs.job set heartbeat_on = heartbeat_on - interval '31 s'";
  const lapsed = "select from teammates_jobs.job where heartbeat_on < now() - interval '30 s'";
  await query(url, age);
  await mute.ledger.dispatch.beat(["tm_1"]);
  expect(await query(url, lapsed)).toHaveLength(0);
  await query(url, age);
  const b = await start("b");
  ahead.seconds += 5;
  await until(async () => expect((await b.ledger.get("tm_1")).status).toBe("interrupted"));
  expect([b.host.launches, await jobsIn(url, "runs")]).toEqual([[], []]);
});

test("a run that waits in the queue outlives the process that queued it", async () => {
  const { start } = await cluster(
    { ...SCOUT, max_service_runs: 1, retry_interrupted: 0 },
    { scout: ({ request, sleep }) => sleep(request.goal.startsWith("Long") ? 60 : 0).then(() => "Done.") },
  );
  const a = await start("a");
  const tasks = ["Long", "Short"].map((goal) => ({ teammate: "scout", goal }));
  await a.team.call("teammate_assign", { tasks, wait_seconds: 0 }, { conversation: "chat" });
  await until(() => expect(a.host.launches).toHaveLength(1));
  await a.die();
  const { ledger } = await start("b");
  const statuses = async () => (await ledger.list({ order: "oldest" })).map(({ status }) => status);
  await until(async () => expect(await statuses()).toEqual(["interrupted", "succeeded"]));
});

test("a schedule fires once, however many machines serve", async () => {
  const routines = { look: { schedule: "*/2 * * * * *", steps: [{ teammate: "scout", title: "Look" }] } };
  const { start, url } = await cluster(
    { teammates: { scout: { review: { check: ["true"], approve: true } } }, routines },
    { scout: () => "Done." },
  );
  const began = Date.now();
  const all = await Promise.all(["a", "b", "c"].map((machine) => start(machine)));
  await until(async () => expect(await all[0].ledger.count({ statuses: ["succeeded"] })).toBeGreaterThan(1));
  for (const { service } of all) await service.stop();
  const chains = await query(url, "select from teammates.chains");
  expect(chains.length).toBeLessThanOrEqual(Math.ceil((Date.now() - began) / 2000));
  expect((await jobsIn(url, "alarms")).length).toBeLessThanOrEqual(2);
});

test("a pause holds every machine, and cards that the queue has lost are found again", async () => {
  const { start, url } = await cluster(SCOUT, { scout: () => "Done." });
  const [a, b] = [await start("a"), await start("b")];
  await a.panel.pause();
  await sleep(300);
  const card = await b.add("scout", "Look");
  await sleep(500);
  expect(await b.ledger.count()).toBe(0);
  await query(url, "delete from teammates_jobs.job");
  await b.panel.resume();
  await until(async () => expect((await a.card(card)).status).toBe("review"));
});
