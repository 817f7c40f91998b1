import { expect, test } from "vitest";
import { served } from "./support/served.js";
import { CHAT, forever, inTurn, times } from "./support/world.js";

const NOTIFY = { notify: { to: "chat:1" } };

test("a card goes to the teammate that its title names, or else to the default", async () => {
  const w = await served({ settings: { default_teammate: "writer" } });
  await w.serve();
  const ids = [
    await w.addCard({ title: " @Scout: find bees" }),
    await w.addCard({ title: "Mail a@b.example" }),
  ];
  await w.pass(1);
  expect(w.launches().map(({ teammate, goal, unattended }) => [teammate, goal, unattended])).toEqual([
    ["scout", "find bees", { toolsets: null }],
    ["writer", "Mail a@b.example", { toolsets: null }],
  ]);
  await w.board.comment(w.ref(ids[0]), { author: "teammates", body: "One more thing." });
  await w.pass(600);
  expect(await Promise.all(ids.map(w.statusOf))).toEqual(["review", "review"]);
  expect(w.launches()).toHaveLength(2);
});

test.each([
  ["Find bees", {}, "names no teammate"],
  ["@scuot find bees", { default_teammate: "writer" }, 'No teammate is named "scuot"'],
  ["@heir find bees", {}, "Give it toolsets or tools.allow"],
])(
  "the card %j gets one comment and one message, from any number of services",
  async (title, settings, why) => {
    const w = await served({ teammates: { heir: {} }, settings: { ...settings, ...NOTIFY } });
    const id = await w.addCard({ title });
    (await w.serve()).kill();
    await w.serve();
    await w.pass(0.2);
    await w.serve();
    await w.pass(120);
    expect((await w.card(id)).comments.map(({ body }) => body)).toEqual([expect.stringContaining(why)]);
    expect(await w.inbox()).toMatchObject([{ id, kind: "card", text: expect.stringContaining(why) }]);
    expect(w.messages()).toEqual([expect.stringContaining(why)]);
    expect(w.launches()).toEqual([]);
  },
);

test("each service keeps to its cap, and each card is taken once, oldest first", async () => {
  const w = await served({ settings: { max_service_runs: 3 } });
  const ids = [];
  for (const index of times(8, String)) ids.push(await w.addCard({ title: `@slow ${index}` }));
  const services = [await w.serve(), await w.serve()];
  await w.pass(5);
  expect(services.map(({ host }) => host.launches.length)).toEqual([3, 3]);
  expect((await w.runs()).map(({ cardId }) => cardId).sort()).toEqual(ids.slice(0, 6).sort());
  services[0].host.children[0].finish({ text: "Done" });
  await w.pass(0.1);
  expect(w.launches()).toHaveLength(7);
});

test("the cards of a chat's chain stay that chat's", async () => {
  const w = await served({ settings: { default_teammate: "writer" } });
  await w.serve();
  const { cards } = await w.call("teammate_chain", { steps: [{ teammate: "scout", title: "@scout Look" }] });
  await w.pass(60);
  expect(await w.statusOf(cards[0].kanban_task)).toBe("ready");
  expect(await w.run("scout", { kanban_task: cards[0].kanban_task })).toMatchObject({ status: "succeeded" });
  await w.board.reopen(w.ref(cards[0].kanban_task));
  await w.pass(60);
  expect(w.launches()).toHaveLength(1);
});

test("a card that fails is parked and told of once, and starts again when a person unblocks it", async () => {
  const fail = { status: "failed", error: "It broke." };
  const w = await served({ scripts: { scout: inTurn(fail, "Found it.") }, settings: NOTIFY });
  const id = await w.addCard({ title: "@scout Look" });
  const first = await w.serve();
  await w.pass(60);
  first.kill();
  await w.serve();
  await w.pass(60);
  const [run] = await w.runs();
  expect(w.messages()).toEqual([expect.stringContaining(`/teammates retry ${run.id}`)]);
  await w.board.unblock(w.ref(id));
  await w.pass(10);
  expect(await w.statusOf(id)).toBe("review");
  expect((await w.runs()).map(({ kind }) => kind)).toEqual(["task", "retry"]);
});

test("a person's answer and request for changes are carried out the morning after, in turn", async () => {
  const w = await served({
    teammates: { asker: { toolsets: ["file"], can_ask: true } },
    scripts: { asker: inTurn("QUESTION: Which?", "Both.", "Better.") },
    settings: { max_service_runs: 1 },
  });
  const rights = { toolsets: ["file"] };
  const asked = await w.run("asker", { kanban_task: await w.addCard() }, { rights });
  w.kill();
  const answer = { type: "message", runId: asked.run_id, message: "Both" };
  expect(await w.person(w.panel.act("1", answer))).toMatchObject({
    error: "no_live_process",
    message: expect.stringContaining("teammates serve"),
  });

  await w.addCard({ title: "@slow Work" });
  const { host } = await w.serve();
  await w.pass(1);
  expect(await w.person(w.panel.act("2", answer))).toMatchObject({ ok: true, status: "waiting" });
  host.children[0].finish({ text: "Done" });
  await w.pass(5);
  const [answered] = await w.runs({ kind: "answer" });
  const changes = {
    type: "request_changes",
    runId: answered.id,
    resultHash: answered.resultHash,
    feedback: "More",
  };
  expect(await w.person(w.panel.act("3", changes))).toMatchObject({ ok: true });
  await w.pass(20);
  expect((await w.runs({ conversation: CHAT })).map(({ summary }) => summary)).toEqual([
    "QUESTION: Which?",
    "Both.",
    "Better.",
  ]);
});

test("pickup stops when the provider fails every run, says why, and goes on when resumed", async () => {
  const w = await served({
    scripts: { scout: inTurn({ status: "failed", error: "402 Out of credit" }) },
    settings: { max_service_runs: 1 },
  });
  for (const index of times(9, String)) await w.addCard({ title: `@scout ${index}` });
  await w.serve();
  await w.pass(120);
  expect(w.launches()).toHaveLength(3);
  expect((await w.panel.service()).paused).toContain("402 Out of credit");
  expect((await w.inbox())[0]).toMatchObject({ kind: "service", commands: ["resume"] });
  w.scripts.scout = "Found it.";
  await w.panel.resume();
  await w.pass(120);
  expect(w.launches()).toHaveLength(9);
});

test("a paused service begins nothing, also after a restart", async () => {
  const w = await served();
  expect(await w.panel.pause()).toEqual({
    ok: true,
    warnings: [expect.stringContaining("No service is running")],
  });
  const added = await w.panel.addCard({ teammate: "@scout", title: "Look", body: "Teammate: writer" });
  await w.serve();
  await w.pass(60);
  expect(w.launches()).toEqual([]);
  expect(await w.panel.resume()).toEqual({ ok: true, warnings: [] });
  await w.pass(2);
  expect(await w.statusOf(added.kanban_task)).toBe("review");
});

test("a service that is stopped takes no new card, and gives live runs their time", async () => {
  const quick = async (child) => child.sleep(10).then(() => "Done");
  const w = await served({ scripts: { scout: quick, slow: forever }, settings: { max_service_runs: 2 } });
  const ids = [];
  for (const name of ["scout", "slow", "writer"]) ids.push(await w.addCard({ title: `@${name} Work` }));
  const { service, team } = await w.serve();
  await w.pass(1);
  const began = w.clock.now();
  expect(await w.person(service.stop({ graceSeconds: 20 }))).toEqual({ unfinished: 1 });
  expect(w.clock.now() - began).toBeCloseTo(20);
  await w.person(team.close());
  expect(await Promise.all(ids.map(w.statusOf))).toEqual(["review", "blocked", "ready"]);
  expect((await w.panel.service()).running).toEqual([]);
});

test("a card that a chat's model made is first left to that chat, and never gets more than it has", async () => {
  const w = await served();
  await w.roster({}, { rights: { toolsets: ["file"] } });
  const madeIn = {
    [await w.addCard({ title: "@scout Known" })]: CHAT,
    [await w.addCard({ title: "@scout Not" })]: "s2",
  };
  const { getCard } = w.board;
  w.board.getCard = async (ref) => ({ ...(await getCard(ref)), madeIn: madeIn[ref.id] });
  await w.serve();
  await w.pass(50);
  expect(w.launches()).toEqual([]);
  await w.pass(20);
  expect(w.launches()).toMatchObject([
    { goal: "Known", conversation: CHAT, unattended: { toolsets: ["file"] } },
  ]);
  expect(await w.comments(Object.keys(madeIn)[1])).toContain("which toolsets that chat has is not known");
});

test("each new cause that keeps a card from starting is sent and in the inbox, also after a run", async () => {
  const w = await served({ settings: NOTIFY });
  const id = await w.addCard({ title: "Look" });
  await w.serve();
  await w.pass(1);
  w.settings.default_teammate = "scout";
  await w.pass(15);
  w.settings.teammates.scout = {};
  await w.board.reopen(w.ref(id));
  await w.pass(30);
  const why = expect.stringContaining("Give it toolsets");
  expect(w.messages()).toEqual([
    expect.stringContaining("names no teammate"),
    expect.stringContaining("waits in Review"),
    why,
  ]);
  expect(await w.inbox()).toMatchObject([{ id, kind: "card", text: why }]);
});

test("a step that only a chat would assign is in the inbox while it is ready", async () => {
  const w = await served();
  const steps = ["A", "B"].map((title) => ({ teammate: "scout", title }));
  const { cards } = await w.call("teammate_chain", { steps });
  await w.run("scout", { kanban_task: cards[0].kanban_task });
  w.kill();
  await w.approve(cards[0].kanban_task);
  await w.serve();
  await w.pass(5);
  expect(await w.inbox()).toMatchObject([{ id: cards[1].kanban_task, heading: "A card waits for a chat" }]);
});
