import { createControlPanel } from "@hermes-teammates/team";
import { describe, expect, test } from "vitest";
import { CHAT, failure, world } from "./support/world.js";

/** A one-card chain in Review whose process has gone, so that only a reader can notice a change. */
async function inReview() {
  const w = await world();
  const steps = [{ teammate: "writer", title: "Write" }];
  const { chain_id, cards } = await w.call("teammate_chain", { steps, advance: true, wait_seconds: 60 });
  const [{ run_id, kanban_task }] = cards;
  await w.clock.run(w.team.close());
  const panel = createControlPanel({ ledger: w.ledger, board: w.board, clock: w.clock });
  return { ...w, ...w.peer(), panel, chain_id, run_id, kanban_task };
}

const READERS = {
  check: (w) => w.check(w),
  wait: async (w) => (await w.call("teammate_wait", { run_ids: [w.run_id] })).done[0],
  roster: async (w) => (await w.roster()).runs[0],
  "the panel's list": async (w) => (await w.panel.runs())[0],
  "the panel's run": async (w) => (await w.panel.run(w.run_id)).run,
};
const chainCard = async (w) =>
  (await w.call("teammate_wait", { chain_id: w.chain_id, wait_seconds: 0 })).cards[0];
const reopen = (w) => w.board.reopen(w.ref(w.kanban_task));
const moved = (to) => ({ state: "moved", note: expect.stringContaining(to) });

describe.each([
  ["approved", (w) => w.approve(w.kanban_task), { state: "approved", by: "someone on the board" }],
  ["reopened", reopen, moved("ready")],
  ["archived", (w) => w.board.archive(w.ref(w.kanban_task)), moved("archived")],
])("a card that is %s on the board", (how, move, review) => {
  // A chain starts a reopened card again, and then shows the new run.
  const readers = how === "reopened" ? READERS : { ...READERS, chain: chainCard };

  test.each(Object.keys(readers))("shows in %s, and is recorded", async (reader) => {
    const w = await inReview();
    await move(w);
    expect((await readers[reader](w)).review).toEqual(review);
    const { run, approval } = await createControlPanel({ ledger: w.ledger }).run(w.run_id);
    expect(run.review).toEqual(review);
    expect(approval).toEqual(
      how === "approved" ? { at: expect.any(Number), by: review.by, result_hash: run.result_hash } : null,
    );
  });
});

test("a chain reworks a card that was reopened on the board", async () => {
  const w = await inReview();
  await reopen(w);
  const { cards } = await w.call("teammate_wait", { chain_id: w.chain_id });
  expect(cards[0].state).toBe("needs_review");
  expect(await w.check(cards[0])).toMatchObject({ kind: "rework", previous_run_id: w.run_id });
  expect((await w.check(w)).review).toEqual(moved("ready"));
});

test("the approval of a rework is not taken for that of the result before it", async () => {
  const w = await inReview();
  const args = { kanban_task: w.kanban_task, feedback: "More", wait_seconds: 60 };
  const rework = await w.call("teammate_request_changes", args);
  await w.approve(w.kanban_task);
  expect((await w.check(w)).review).toEqual({ state: "sent_back", next_run_id: rework.run_id });
  expect((await w.panel.run(w.run_id)).approval).toBeNull();
  expect((await w.check(rework)).review.state).toBe("approved");
});

test.each([
  ["one process", (w) => w.team],
  ["two processes", (w) => w.peer().team],
])("of two people who approve at once in %s, one is told who was first", async (_name, secondTeam) => {
  const w = await inReview();
  const people = ["Ada", "Grace"];
  const approve = (team, index) =>
    team.commands.approve({ run_id: w.run_id }, { conversation: CHAT, person: people[index] });
  const replies = await w.clock.run(Promise.all([w.team, secondTeam(w)].map(approve)));
  const first = people[replies.findIndex(({ ok }) => ok)];
  expect(replies.filter(({ ok }) => !ok)).toEqual([
    failure("kanban_task_not_in_review", { approved_by: first, message: expect.stringContaining(first) }),
  ]);
  expect(await w.panel.run(w.run_id)).toMatchObject({
    approval: { by: first },
    run: { review: { by: first } },
  });
});

test("stopping a chain's run that still waits blocks its card, and a retry carries on", async () => {
  const w = await world({ settings: { max_live_runs: 1 } });
  await w.assign("slow");
  const { chain_id } = await w.call("teammate_chain", {
    steps: [{ teammate: "scout", title: "Look" }],
    advance: true,
  });
  await w.clock.advance(1);
  const [{ id, cardId }] = await w.ledger.list({ statuses: ["waiting"] });
  expect(await w.call("teammate_stop", { run_id: id, reason: "Not now" })).toMatchObject({ ok: true });
  expect(await w.call("teammate_wait", { chain_id })).toMatchObject({
    status: "needs_you",
    cards: [{ status: "blocked", state: "blocked", reason: expect.stringContaining("Not now") }],
  });

  w.host.children[0].finish({ text: "Done" });
  await w.clock.advance(1);
  await w.call("teammate_assign", { retry_run_id: id, wait_seconds: 60 });
  expect((await w.card(cardId)).status).toBe("review");
});
