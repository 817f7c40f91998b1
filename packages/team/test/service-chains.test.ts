import { expect, test, vi } from "vitest";
import { served } from "./support/served.js";
import { CHAT, failure, forever, inTurn, verdict } from "./support/world.js";

const TRUSTED = { toolsets: ["file"], review: { approve: true } };
const rights = { toolsets: ["file"], folder: "/project" };
const person = { conversation: CHAT, person: "a person" };
const steps = (...names) => names.map((teammate, index) => ({ teammate, title: `Step ${index}` }));
const chain = (w, names, caller = { rights }) =>
  w.call("teammate_chain", { steps: steps(...names), advance: true }, caller);
const statuses = (w, { cards }) => Promise.all(cards.map(({ kanban_task }) => w.statusOf(kanban_task)));

/** A service has run before, so nothing that follows counts as old. */
async function withPast(options) {
  const w = await served(options);
  (await w.serve()).kill();
  return w;
}

test("a chain goes on after its chat has gone, in that chat's folder and within its toolsets", async () => {
  const w = await withPast({ teammates: { surfer: { toolsets: ["web"] } }, scripts: { surfer: "Surfed." } });
  const started = await chain(w, ["scout", "writer", "surfer"]);
  await w.pass(5);
  w.kill();
  const { host } = await w.serve();
  await w.pass(900);
  await w.approve(started.cards[0].kanban_task);
  await w.pass(1);
  expect(host.launches).toMatchObject([
    { conversation: CHAT, folder: "/project", unattended: { toolsets: ["file"] } },
  ]);
  await w.pass(5);
  await w.approve(started.cards[1].kanban_task);
  await w.pass(5);
  expect(await w.inbox()).toMatchObject([
    { kind: "failure", text: expect.stringContaining('toolset "web"') },
  ]);
});

test("a chat whose toolsets were never kept gets only those that it was seen to use", async () => {
  const w = await withPast();
  const started = await chain(w, ["scout", "writer"], {});
  await w.pass(5);
  w.kill();
  await w.approve(started.cards[0].kanban_task);
  const { host } = await w.serve();
  await w.pass(1);
  expect(host.launches).toMatchObject([{ unattended: { toolsets: ["file"] } }]);
});

test("the operator's own call does not lift a chat's limit", async () => {
  const w = await withPast();
  const run = await w.assign("slow", {}, { rights });
  w.kill();
  const { team, host } = await w.serve();
  await w.person(team.commands.retry({ run_id: run.run_id }, { ...person, rights: { toolsets: null } }));
  expect(host.launches).toMatchObject([{ unattended: { toolsets: ["file"] } }]);
});

test.each([
  [0, 1],
  [2, 3],
])(
  "with retry_interrupted: %i, a run that keeps dying is launched %i times and told of once",
  async (retries, launches) => {
    const w = await withPast({ settings: { retry_interrupted: retries, notify: { to: "chat:1" } } });
    await w.addCard({ title: "@slow Work" });
    for (let restarts = 0; restarts < 5; restarts++) {
      const { kill } = await w.serve();
      await w.pass(20);
      kill();
    }
    expect(w.launches()).toHaveLength(launches);
    expect(w.messages()).toEqual([expect.stringContaining("ended interrupted")]);
  },
);

test("a run that outlasts its service's orderly stop is retried by the next", async () => {
  const w = await withPast({
    scripts: { scout: inTurn(forever, "Done.") },
    settings: { retry_interrupted: 1 },
  });
  const id = await w.addCard({ title: "@scout Work" });
  const { service, team } = await w.serve();
  await w.pass(5);
  await w.person(service.stop({ graceSeconds: 1 }).then(() => team.close()));
  await w.serve();
  await w.pass(10);
  expect(await w.statusOf(id)).toBe("review");
});

test("a service that is restarted inside its host keeps the queue of a chat that has gone", async () => {
  const w = await served({ settings: { max_live_runs: 1 } });
  await w.person(w.team.serve());
  const tasks = ["slow", "scout"].map((teammate) => ({ teammate, goal: "Look" }));
  await w.call("teammate_assign", { tasks }, { rights });
  w.host.setConversation(CHAT, { refusal: "conversation_closed" });
  await w.person(w.restart().team.serve());
  await w.pass(5);
  expect((await w.runs()).map(({ error }) => error)).toEqual([null, null]);
});

test("a service that is killed in mid-chain finishes it, and does no finished card twice", async () => {
  const w = await withPast({
    teammates: { scout: TRUSTED, writer: TRUSTED },
    scripts: { writer: inTurn(forever, "Wrote it.") },
    settings: { retry_interrupted: 1, routines: { brief: { steps: steps("scout", "writer", "scout") } } },
  });
  const started = await w.person(
    w.team.commands.startRoutine({ routine: "brief", detach: true }, { ...person, rights }),
  );
  expect(started.warnings).toEqual([expect.stringContaining("No service is running")]);
  const first = await w.serve();
  await w.pass(10);
  first.kill();
  await Promise.all([w.serve(), w.serve()]);
  await w.pass(30);
  expect(await statuses(w, started)).toEqual(["done", "done", "done"]);
  expect((await w.runs()).map(({ teammate }) => teammate)).toEqual(["scout", "writer", "writer", "scout"]);
  expect(await w.inbox()).toEqual([]);
});

test("a gate whose process has gone is carried on, and the work is not done again", async () => {
  const w = await withPast({
    teammates: { scout: { ...TRUSTED, review: { by: "writer", approve: true } } },
    scripts: { writer: inTurn(forever, verdict("none")) },
  });
  const id = await w.addCard();
  await w.assign("scout", { kanban_task: id }, { rights });
  await w.pass(5);
  w.kill();
  await w.serve();
  await w.pass(10);
  expect(await w.statusOf(id)).toBe("done");
  expect(w.launches().map(({ teammate }) => teammate)).toEqual(["scout", "writer", "writer"]);
});

test("a gate that had judged when its chat closed still sends the work back", async () => {
  const blocker = () => {
    w.host.setConversation(CHAT, { refusal: "conversation_closed" });
    return verdict("blocker", "No sources.");
  };
  const w = await withPast({
    teammates: { scout: { ...TRUSTED, review: { by: "writer", approve: true } } },
    scripts: { writer: inTurn(blocker, verdict("none")) },
  });
  const id = await w.addCard();
  await w.assign("scout", { kanban_task: id }, { rights });
  await w.pass(10);
  const { host } = await w.serve();
  await w.pass(10);
  expect(await w.statusOf(id)).toBe("done");
  expect(host.launches[0].context).toContain("No sources.");
});

test("what was stranded before the first service waits in the inbox until a person hands it over", async () => {
  const w = await served({ teammates: { slow: TRUSTED }, settings: { retry_interrupted: 3 } });
  const started = await chain(w, ["scout", "writer"]);
  await w.assign("slow", {}, { rights });
  await w.pass(5);
  w.kill();
  await w.approve(started.cards[0].kanban_task);
  const { host } = await w.serve();
  await w.pass(60);
  expect(host.launches).toEqual([]);
  expect(await w.inbox()).toMatchObject([
    { kind: "failure" },
    { id: started.chain_id, commands: [`resume ${started.chain_id}`, `cancel ${started.chain_id}`] },
  ]);
  await w.panel.handOver(started.chain_id);
  await w.pass(5);
  expect(await statuses(w, started)).toEqual(["done", "review"]);
});

test("work that a person ended is not carried on", async () => {
  const w = await withPast({ settings: { retry_interrupted: 3 } });
  const { host } = await w.serve();
  await chain(w, ["slow", "writer"]);
  await w.assign("slow", {}, { rights });
  await w.person(w.team.close({ byPerson: true }));
  w.kill();
  await w.pass(60);
  expect(host.launches).toEqual([]);
  expect((await w.inbox()).map(({ kind }) => kind)).toEqual(["failure", "failure", "chain"]);
});

test("cancel stops a chain's run in another process, and none of its cards starts", async () => {
  const w = await withPast({
    teammates: { scout: TRUSTED },
    scripts: { slow: (child) => child.sleep(30) },
    settings: { default_teammate: "scout" },
  });
  await w.serve();
  const started = await chain(w, ["scout", "slow", "writer"]);
  await w.pass(5);
  const cancelled = await w.person(w.panel.cancel(started.chain_id));
  expect(cancelled).toMatchObject({ ok: true, stopped: [expect.any(String)], warnings: [] });
  await w.call("teammate_wait", { chain_id: started.chain_id, wait_seconds: 0 });
  await w.pass(60);
  expect(await statuses(w, started)).toEqual(["done", "archived", "archived"]);
  expect((await w.runs()).map(({ status }) => status)).toEqual(["succeeded", "cancelled"]);
  expect(await w.inbox()).toEqual([]);
});

test("only a person can move a chain, and its runs then belong to the new conversation alone", async () => {
  const w = await served();
  const started = await chain(w, ["scout", "writer"]);
  await w.pass(5);
  const other = w.peer();
  other.host.setConversation("new", {});
  const args = { chain_id: started.chain_id };
  const adopt = (caller) =>
    w.person(other.team.commands.adoptChain(args, { conversation: "new", ...caller }));
  expect(await adopt({})).toEqual(failure("needs_person"));
  const { cards } = await adopt({ person: "a person" });
  expect(await other.check(cards[0], {}, { conversation: "new" })).toMatchObject({ summary: "Found it." });
  expect(await w.check(cards[0])).toEqual(failure("unknown_run"));
  expect(await w.call("teammate_wait", args)).toEqual(failure("unknown_chain"));
  await w.approve(cards[0].kanban_task);
  await w.pass(5);
  expect(w.host.launches).toHaveLength(1);
  expect(other.host.launches).toMatchObject([{ teammate: "writer", conversation: "new" }]);
});

test("a finished chain says that it did no work, and `fresh` makes the one that later calls mean", async () => {
  const w = await served({ teammates: { scout: TRUSTED } });
  const start = (names, fresh) =>
    w.person(w.team.commands.startChain({ steps: steps(...names), wait_seconds: 60, fresh }, person));
  const first = await start(["scout"]);
  expect(first.already_finished).toBeUndefined();
  expect(await start(["scout"])).toMatchObject({ chain_id: first.chain_id, already_finished: true });
  const second = await start(["scout"], true);
  expect(second.chain_id).not.toBe(first.chain_id);
  expect(await start(["scout"])).toMatchObject({ chain_id: second.chain_id, already_finished: true });
  expect(w.host.launches).toHaveLength(2);
  await start(["writer"]);
  expect(await start(["writer"], true)).toEqual(failure("not_finished"));
});

test("a person's answer waits its turn when its own conversation is full", async () => {
  const w = await served({
    teammates: { asker: { toolsets: ["file"], can_ask: true } },
    scripts: { asker: inTurn("QUESTION: Which?", "Both.") },
    settings: {
      max_live_runs: 1,
      routines: { both: { steps: steps("asker", "slow").map((step) => ({ ...step, after: [] })) } },
    },
  });
  await w.person(w.team.commands.startRoutine({ routine: "both", detach: true }, { ...person, rights }));
  const { host } = await w.serve();
  await w.pass(5);
  const answer = { type: "message", runId: (await w.runs())[0].id, message: "Both" };
  expect(await w.person(w.panel.act("1", answer))).toMatchObject({ ok: true, status: "waiting" });
  host.children.at(-1).finish({ text: "Done" });
  await w.pass(5);
  expect(await w.runs({ kind: "answer" })).toMatchObject([{ summary: "Both." }]);
});

test("a service reads a waiting chain's cards when its turn comes, and not whenever a card moves", async () => {
  const w = await served({ settings: { max_service_runs: 1, routines: { one: { steps: steps("scout") } } } });
  const start = () => w.team.commands.startRoutine({ routine: "one", detach: true }, { ...person, rights });
  const waiting = [];
  while (waiting.length < 8) waiting.push(await w.person(start()));
  await w.serve();
  await w.pass(0.9);
  const getCard = vi.spyOn(w.board, "getCard");
  await w.pass(4);
  const started = (await w.runs()).map(({ cardId }) => cardId);
  expect(started.length).toBeGreaterThan(3);
  expect(getCard.mock.calls.filter(([{ id }]) => !started.includes(id))).toEqual([]);
});

test("a chain whose card lost its claim overnight goes on by the command that the inbox gives", async () => {
  const w = await served({ settings: { routines: { one: { steps: steps("scout") } } } });
  const started = await w.person(
    w.team.commands.startRoutine({ routine: "one", detach: true }, { ...person, rights }),
  );
  w.faults.board.failNext("requestReview", 1, { kind: "hang" });
  const first = await w.serve();
  await w.pass(3);
  first.kill();
  w.clock.jump(86_400);
  await w.serve();
  await w.pass(5);
  expect((await w.inbox()).at(-1).commands[0]).toBe(`resume ${started.chain_id}`);
  await w.panel.handOver(started.chain_id);
  await w.pass(15);
  expect(await w.inbox()).toMatchObject([{ kind: "review" }]);
  expect(w.launches()).toHaveLength(2);
});
