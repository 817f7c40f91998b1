import { expect, test, vi } from "vitest";
import { CHAT, failure, inTurn, verdict, world } from "./support/world.js";

const auto = { review: { approve: true } };
const stepsOf = (...names) => names.map((teammate, n) => ({ teammate, title: `Step ${n}` }));
const advance = (w, steps, args) =>
  w.call("teammate_chain", { steps, advance: true, wait_seconds: 300, ...args });
const waitFor = (w, { chain_id }, caller) => w.call("teammate_wait", { chain_id }, caller);
const states = ({ cards }) => cards.map(({ state }) => state);

test("one call runs three cards to the end, though the reviewer sends one back", async () => {
  const w = await world({
    teammates: { scout: auto, writer: { review: { by: "critic", approve: true } }, critic: {} },
    scripts: {
      writer: inTurn("DRAFT", "FINAL"),
      critic: inTurn(verdict("blocker", "Too thin"), verdict("none")),
    },
  });
  const reply = await advance(w, stepsOf("scout", "writer", "scout"));
  expect(reply).toMatchObject({
    ok: true,
    chain_id: expect.any(String),
    status: "finished",
    timed_out: false,
    relay_instruction: expect.any(String),
    cards: [{ summary: "Found it." }, { summary: "FINAL", reworks: 1 }, { status: "done" }],
  });
  expect(w.host.launches.map(({ teammate }) => teammate).join(" ")).toBe(
    "scout writer critic writer critic scout",
  );
  expect(w.host.launches.at(-1).context).toContain("FINAL");
  expect(await waitFor(w, reply)).toMatchObject({ status: "finished", cards: reply.cards });
  expect(w.clock.pendingTimers).toBe(0);
});

test("after makes roots and joins", async () => {
  const w = await world({ teammates: { scout: auto, writer: auto } });
  const [a, b, c] = stepsOf("scout", "writer", "scout");
  const before = w.clock.now();
  expect((await advance(w, [a, { ...b, after: [] }, { ...c, after: [0, 1] }])).status).toBe("finished");
  expect(w.clock.now() - before).toBe(2);
  expect(w.host.launches[2].context).toMatch(/Found it.*Wrote it|Wrote it.*Found it/s);
});

test("it returns at Review, and goes on unprompted once someone approves", async () => {
  const w = await world();
  const reply = await advance(w, stepsOf("scout", "writer"));
  expect(reply).toMatchObject({
    status: "needs_you",
    timed_out: false,
    cards: [
      { state: "needs_review", summary: "Found it.", next: expect.stringContaining("Approve") },
      { state: "held" },
    ],
  });
  await w.call("teammate_request_changes", { kanban_task: reply.cards[0].kanban_task, feedback: "More" });
  expect(states(await waitFor(w, reply))).toEqual(["needs_review", "held"]);
  await w.approve(reply.cards[0].kanban_task);
  await w.clock.advance(5);
  expect(w.host.launches.map(({ teammate }) => teammate)).toEqual(["scout", "scout", "writer"]);
});

test("a blocked card holds only what depends on it, and is started again only when asked", async () => {
  const w = await world({
    teammates: { scout: auto, writer: auto },
    scripts: { scout: inTurn({ status: "failed", error: "No network" }, "Found it.") },
  });
  const [a, b, c] = stepsOf("scout", "writer", "writer");
  const reply = await advance(w, [a, b, { ...c, after: [] }]);
  expect(states(reply)).toEqual(["blocked", "held", "done"]);
  expect(reply.cards[0]).toMatchObject({
    reason: expect.stringContaining("No network"),
    next: expect.stringContaining("retry_run_id"),
  });
  await w.clock.advance(60);
  expect(states(await waitFor(w, reply))).toEqual(["blocked", "held", "done"]);
  await w.call("teammate_assign", { retry_run_id: reply.cards[0].run_id });
  expect((await waitFor(w, reply)).status).toBe("finished");
});

test("a wait that runs out says so, and an identical call starts nothing twice", async () => {
  const w = await world();
  const reply = await advance(w, stepsOf("slow"), { wait_seconds: 5 });
  expect(reply).toMatchObject({ status: "running", timed_out: true, cards: [{ state: "working" }] });
  expect(await advance(w, stepsOf("slow"), { wait_seconds: 0 })).toEqual(reply);
  expect(w.host.launches).toHaveLength(1);
});

test("a chain belongs to its conversation", async () => {
  const w = await world();
  const { chain_id } = await advance(w, stepsOf("scout"));
  expect(await waitFor(w, { chain_id }, { conversation: "s2" })).toEqual(failure("unknown_chain"));
  expect((await w.call("teammate_wait", { chain_id, run_ids: [] })).ok).toBe(true);
});

test.each([
  ["a restart", (owner) => owner.host.kill() ?? owner.team.close()],
  [
    "its conversation closed",
    (owner) => owner.host.setConversation(CHAT, { refusal: "conversation_closed" }),
  ],
])("after %s a chain waits to be asked again", async (_what, disrupt) => {
  const w = await world({ teammates: { writer: auto } });
  const owner = w.peer();
  const reply = await advance(owner, stepsOf("scout", "writer"));
  await disrupt(owner);
  await w.approve(reply.cards[0].kanban_task);
  await w.roster();
  await w.clock.advance(60);
  expect(await w.ledger.count()).toBe(1);
  expect((await waitFor(w, reply)).status).toBe("finished");
});

test("cards that approve themselves do not subscribe the chat", async () => {
  const w = await world({ teammates: { scout: auto } });
  const create = vi.spyOn(w.board, "createCard");
  await advance(w, stepsOf("scout", "writer"));
  expect(create.mock.calls.map(([card]) => card.subscriber)).toEqual([undefined, CHAT]);
});

test("nor do those that the parent waits for with teammate_approve", async () => {
  const w = await world({ settings: { parent_approves: true } });
  const create = vi.spyOn(w.board, "createCard");
  await w.call("teammate_chain", { steps: [{ teammate: "writer", title: "Write" }], advance: true });
  expect(create.mock.calls.map(([card]) => card.subscriber)).toEqual([undefined]);
});

test("long results share the reply, and are marked as clipped", async () => {
  const w = await world({ teammates: { scout: auto }, scripts: { scout: "x".repeat(9000) } });
  const reply = await advance(w, stepsOf("scout", "scout", "scout", "scout"));
  expect(reply.cards[3]).toMatchObject({
    summary: "x".repeat(6000),
    summary_clipped: true,
    run_id: expect.any(String),
  });
  expect(reply.relay_instruction).toContain("clipped");
});

test("of another conversation's rework it shows only what the card shows", async () => {
  const w = await world({ scripts: { scout: inTurn("Draft", "x".repeat(5000)) } });
  const reply = await advance(w, stepsOf("scout"));
  const args = { kanban_task: reply.cards[0].kanban_task, feedback: "More", wait_seconds: 9 };
  await w.call("teammate_request_changes", args, { conversation: "s2" });
  const [card] = (await waitFor(w, reply)).cards;
  expect(card).toMatchObject({ summary: "x".repeat(4000), summary_clipped: true });
  expect(card).not.toHaveProperty("run_id");
});

test("a step whose teammate left the roster stalls with the reason, until it is back", async () => {
  const w = await world();
  const reply = await advance(w, stepsOf("scout", "writer"));
  w.settings.teammates = { scout: {} };
  await w.approve(reply.cards[0].kanban_task);
  expect((await waitFor(w, reply)).cards[1]).toMatchObject({
    state: "stalled",
    reason: expect.stringContaining("writer"),
  });
  w.settings.teammates = { writer: auto };
  expect((await waitFor(w, reply)).status).toBe("finished");
});

test("a card archived without approval does not let the chain go on", async () => {
  const w = await world();
  const reply = await advance(w, stepsOf("scout", "writer"));
  await w.board.archive(w.ref(reply.cards[0].kanban_task));
  expect(states(await waitFor(w, reply))).toEqual(["stalled", "held"]);
  expect(w.host.launches).toHaveLength(1);
});

test("a question is answered by a comment and an unblock on the board", async () => {
  const w = await world({
    teammates: { scout: { ...auto, can_ask: true } },
    scripts: { scout: inTurn("QUESTION: Which?", "Done") },
  });
  const reply = await advance(w, stepsOf("scout"));
  expect(reply.cards).toMatchObject([
    { state: "blocked", summary: "QUESTION: Which?", next: expect.stringContaining("teammate_message") },
  ]);
  const card = w.ref(reply.cards[0].kanban_task);
  await w.board.comment(card, { author: "ann", body: "The blue one" });
  await w.board.unblock(card);
  await w.clock.advance(5);
  expect(w.host.launches[1].context).toMatch(/The blue one.*Which\?/s);
  expect((await waitFor(w, reply)).status).toBe("finished");
});

test.each([
  ["an interrupt", 300, { interrupted: true, timed_out: false }],
  ["its deadline", 10, { timed_out: true }],
])("a wait ends at %s although the board has stopped answering", async (_what, wait_seconds, ending) => {
  const w = await world();
  const { chain_id } = await advance(w, stepsOf("slow"), { wait_seconds: 1 });
  const interrupt = new AbortController();
  const before = w.clock.now();
  const reply = w.begin("teammate_wait", { chain_id, wait_seconds }, { signal: interrupt.signal });
  await w.clock.advance(5);
  w.faults.board.failNext("getCard", Infinity, { kind: "hang" });
  if (ending.interrupted) w.clock.after(5, () => interrupt.abort());
  expect(await w.clock.run(reply)).toMatchObject({ status: "running", ...ending });
  expect(w.clock.now() - before).toBe(11);
});
