import { expect, test, vi } from "vitest";
import { failure, world } from "./support/world.js";

async function onCard(teammate, options, args) {
  const w = await world(options);
  const id = await w.addCard({ title: " Fix the parser " });
  const run = await w.assign(teammate, { kanban_task: id, ...args });
  const finish = async (outcome) => {
    w.host.children[0].finish(outcome);
    await w.clock.advance(0);
  };
  return { ...w, id, started: run, finish, row: () => w.check(run) };
}

test.each([[null], [" "]])(
  "a goal of %j becomes the card's title, and the run claims the card",
  async (goal) => {
    const w = await onCard("slow", {}, { goal });
    expect(w.host.launches[0].goal).toBe("Fix the parser");
    expect((await w.card(w.id)).claim.claimer).toBe(`hermes-teammates:${w.started.run_id}`);
    expect(await w.assign("scout", { kanban_task: w.id })).toEqual(failure("kanban_task_not_ready"));
    expect((await w.roster()).runs[0].kanban_outcome).toBeNull();
  },
);

test("a success is in Review when the wait returns, and is never completed unasked", async () => {
  const w = await world({ scripts: { scout: "😀".repeat(4001) } });
  const id = await w.addCard();
  w.faults.board.failNext("requestReview", 1, { kind: "delay", seconds: 2 });
  const run = await w.run("scout", { kanban_task: id });
  expect(run.kanban_outcome).toBe("review");
  expect((await w.card(id)).attempts).toMatchObject([{ outcome: "review", summary: "😀".repeat(4000) }]);
  expect((await w.card(id)).attempts[0].metadata.hermes_teammates).toEqual({
    run_id: run.run_id,
    teammate: "scout",
    result_hash: (await w.check(run)).result_hash,
    summary_chars: 4001,
    summary_clipped: true,
    relay_instruction: expect.any(String),
  });
  await w.clock.advance(86_400);
  expect((await w.card(id)).status).toBe("review");
});

test.each([
  ["failed", /failed: e{500}$/],
  ["interrupted", /interrupted/],
  ["unknown", /unavailable/],
])("a run that ends %s blocks its card once", async (status, reason) => {
  const w = await onCard("slow");
  await w.finish({ status, error: "e".repeat(600) });
  expect(await w.row()).toMatchObject({ status, kanban_outcome: "blocked" });
  const { attempts } = await w.card(w.id);
  expect(attempts).toMatchObject([{ outcome: "blocked", summary: expect.stringMatching(reason) }]);
  expect(attempts[0].summary).toContain(w.started.run_id);
});

test.each([
  [60, 30],
  [900, 300],
  [86_400, 1200],
])("with a TTL of %i the claim is renewed every %i seconds until the run ends", async (ttl, every) => {
  const w = await onCard("slow", { settings: { claim_ttl_seconds: ttl } });
  const heartbeat = vi.spyOn(w.board, "heartbeat");
  await w.clock.advance(every * 10);
  await w.finish({ text: "Done" });
  await w.clock.advance(every * 10);
  expect(heartbeat).toHaveBeenCalledTimes(10);
  expect((await w.row()).kanban_outcome).toBe("review");
});

test("a refused claim starts nothing", async () => {
  const w = await world();
  w.board.claim = async () => null;
  expect(await w.assign("scout", { kanban_task: await w.addCard() })).toMatchObject(
    failure("kanban_claim_failed"),
  );
  expect(w.host.launches).toEqual([]);
});

test("after a lost claim the run goes on, and its result becomes a comment", async () => {
  const w = await onCard("slow");
  w.clock.jump(1000);
  await w.clock.advance(300);
  expect(await w.row()).toMatchObject({ status: "running", kanban_outcome: "claim_lost" });
  await w.finish({ text: "Late result" });
  expect(await w.row()).toMatchObject({ status: "succeeded", kanban_outcome: "claim_lost" });
  expect((await w.card(w.id)).status).toBe("ready");
  expect(await w.comments(w.id)).toContain("Late result");
});

test("a heartbeat that is refused after the run ended is no lost claim", async () => {
  const w = await onCard("slow");
  w.faults.board.failNext("heartbeat", 1, { kind: "delay", seconds: 10 });
  await w.clock.advance(305);
  await w.finish({ text: "Done" });
  await w.clock.advance(10);
  expect((await w.row()).kanban_outcome).toBe("review");
});

test.each([
  ["succeeded", "review_refused:ownership lost"],
  ["failed", "block_refused"],
])("a run that %s on a card that was taken away records %s", async (status, kanban_outcome) => {
  const w = await onCard("slow");
  await w.board.archive(w.ref(w.id));
  await w.finish({ status, text: "Kept" });
  expect(await w.row()).toMatchObject({ summary: "Kept", kanban_outcome });
});

test("a locked board delays the hand-off, which lands unprompted", async () => {
  const w = await onCard("slow");
  w.faults.board.failNext("requestReview", 15);
  await w.finish({ text: "Done" });
  expect(await w.row()).toMatchObject({ status: "succeeded", kanban_outcome: "error:InjectedFault" });
  await w.clock.advance(800);
  expect((await w.card(w.id)).status).toBe("review");
});

test("a hand-off whose reply is lost is not taken for a refusal", async () => {
  const w = await onCard("slow");
  w.faults.board.failNext("requestReview", 1, { kind: "lose_reply" });
  await w.finish({ text: "Done" });
  await w.clock.advance(5);
  expect((await w.row()).kanban_outcome).toBe("review");
});

test("a board call that hangs holds a wait for five seconds, and nothing else", async () => {
  const w = await world();
  w.faults.board.failNext("requestReview", 1, { kind: "hang" });
  const before = w.clock.now();
  expect(await w.run("scout", { kanban_task: await w.addCard() })).toMatchObject({
    kanban_outcome: null,
    timed_out: false,
  });
  expect(w.clock.now() - before).toBe(6);
  expect((await w.run("scout", { kanban_task: await w.addCard() })).kanban_outcome).toBe("review");
});

test.each([
  ["switched", (board) => board.switchBoard("default"), "review"],
  ["archived", (board) => board.archiveBoard("side"), "review_refused:board missing"],
])("a run stays with its board when that is %s", async (_how, change, kanban_outcome) => {
  const w = await world();
  await w.board.createBoard("side");
  await w.board.switchBoard("side");
  const run = await w.assign("scout", { kanban_task: await w.addCard({ board: "side" }) });
  await change(w.board);
  expect(await w.check(run, { wait_seconds: 9 })).toMatchObject({ summary: "Found it.", kanban_outcome });
});

test("closing interrupts the runs, blocks their cards and leaves no timer", async () => {
  const w = await onCard("slow");
  await w.clock.run(w.team.close());
  expect((await w.ledger.get(w.started.run_id)).status).toBe("interrupted");
  expect([(await w.card(w.id)).status, w.clock.pendingTimers]).toEqual(["blocked", 0]);
  expect(await w.roster()).toEqual(failure("team_closed"));
});
