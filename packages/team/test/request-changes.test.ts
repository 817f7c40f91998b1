import { expect, test } from "vitest";
import { CHAT, failure, inTurn, world } from "./support/world.js";

async function inReview(options) {
  const w = await world({ scripts: { scout: inTurn("DRAFT-1", "DRAFT-2", "DRAFT-3") }, ...options });
  const id = await w.addCard();
  const first = await w.run("scout", { kanban_task: id, goal: "Mend it" });
  const sendBack = (args, caller) =>
    w.call("teammate_request_changes", { kanban_task: id, feedback: "Add tests", ...args }, caller);
  return { ...w, id, first, sendBack };
}

test("the same teammate redoes the same goal, with the feedback and its last result", async () => {
  const w = await inReview();
  const reply = await w.sendBack({ wait_seconds: 9 });
  expect(reply).toMatchObject({
    summary: "DRAFT-2",
    kanban_outcome: "review",
    reopened: true,
    previous_run_id: w.first.run_id,
  });
  expect(reply).not.toHaveProperty("comment_saved");
  expect(w.host.launches[1]).toMatchObject({
    teammate: "scout",
    goal: "Mend it",
    context: expect.stringMatching(/DRAFT-1.*Add tests/s),
  });
  expect((await w.card(w.id)).comments).toEqual([
    { author: "teammates", body: "CHANGES REQUESTED: Add tests" },
  ]);
});

test("errors come in the documented order, before any change", async () => {
  const w = await inReview({ teammates: { bad: 1 }, settings: { max_live_runs: 1 } });
  await w.assign("slow");
  const [foreign, ready, manual] = [await w.addCard({ assignee: "x" }), await w.addCard(), await w.addCard()];
  await w.board.requestReview(w.ref(manual), await w.board.claim(w.ref(manual), "ann", 60), {
    summary: "By hand",
    metadata: {},
  });
  const args = { wait_seconds: 301, feedback: " ", kanban_task: " ", board: "!" };
  const set = (change) => () => Object.assign(args, change);
  let isProfile = true;
  w.board.isDispatched = async () => isProfile;
  w.host.setConversation(CHAT, { refusal: "spawn_paused" });
  w.faults.board.failNext("reopen");

  for (const [code, mend] of [
    ["invalid_assign", set({ wait_seconds: null })],
    ["invalid_feedback", set({ feedback: "x".repeat(4001) })],
    ["invalid_feedback", set({ feedback: "More" })],
    ["invalid_kanban_task", set({ kanban_task: "t_none" })],
    ["invalid_board", set({ board: "none" })],
    ["unknown_board", set({ board: null })],
    ["lane_is_profile", () => (isProfile = false)],
    ["too_many_live_runs", () => Object.assign(w.settings, { max_live_runs: 2 })],
    ["spawn_paused", () => w.host.setConversation(CHAT, { refusal: null })],
    ["kanban_task_not_found", set({ kanban_task: foreign })],
    ["kanban_task_not_in_lane", set({ kanban_task: ready })],
    ["kanban_task_not_in_review", set({ kanban_task: manual })],
    ["teammate_required", set({ teammate: "bad" })],
    ["config_error", set({ teammate: "nobody" })],
    ["unknown_teammate", set({ teammate: "writer" })],
    ["kanban_reopen_failed", set({})],
  ]) {
    expect(await w.sendBack(args)).toEqual(failure(code));
    expect(await w.card(manual)).toMatchObject({ status: "review", comments: [] });
    mend();
  }
  expect(await w.sendBack(args)).toMatchObject({ teammate: "writer", from_card: true });
  expect(w.host.launches.at(-1).context).toContain("By hand");
});

test("another conversation works from the card, and the first then gets the card's newest result", async () => {
  const w = await inReview();
  const reply = await w.sendBack({ wait_seconds: 9 }, { conversation: "s2" });
  expect(reply).toMatchObject({ teammate: "scout", from_card: true });
  expect(reply).not.toHaveProperty("previous_run_id");
  expect(w.host.launches[1].goal).toContain("Fix the parser");
  await w.sendBack();
  expect(w.host.launches[2].context).toContain("DRAFT-2");
  expect(w.host.launches[2].context).not.toContain("DRAFT-1");
});

test.each([0, 9])(
  "a comment that cannot be saved does not stop the rework (wait %i)",
  async (wait_seconds) => {
    const w = await inReview();
    w.faults.board.failNext("comment");
    expect(await w.sendBack({ wait_seconds })).toMatchObject({ ok: true, comment_saved: false });
    expect(w.host.launches[1].context).toContain("Add tests");
  },
);

test("a rework that fails to start says where the card is and what to do", async () => {
  const w = await inReview({ teammates: { ghost: {} } });
  expect(await w.sendBack({ teammate: "ghost" })).toMatchObject(
    failure("launch_failed", {
      reopened: true,
      card_status: "blocked",
      note: expect.stringContaining("retry_run_id"),
    }),
  );
  w.scripts.ghost = "Done";
  await w.call("teammate_assign", { retry_run_id: (await w.roster()).runs[0].run_id });
  expect(w.host.launches[1].context).toMatch(/DRAFT-1.*Add tests/s);
});

test("a rework stays on the board of its run", async () => {
  const w = await inReview();
  await w.board.createBoard("side");
  const id = await w.addCard({ board: "side" });
  await w.run("scout", { kanban_task: id, board: "side" });
  expect((await w.sendBack({ kanban_task: id })).ok).toBe(true);
  expect((await w.card(id, "side")).status).toBe("running");
});

test("a card's metadata cannot unlock the result of a run on another card", async () => {
  const w = await inReview();
  const id = await w.addCard();
  const metadata = { hermes_teammates: { run_id: w.first.run_id, teammate: "scout" } };
  await w.board.requestReview(w.ref(id), await w.board.claim(w.ref(id), "ann", 60), {
    summary: "Mine",
    metadata,
  });
  await w.sendBack({ kanban_task: id }, { conversation: "s2" });
  expect(w.host.launches[1].context).not.toContain("DRAFT-1");
});

test("a repeated request starts one rework", async () => {
  const w = await inReview();
  const first = await w.sendBack({}, { requestId: "q" });
  expect(await w.sendBack({}, { requestId: "q" })).toEqual(first);
});

test.each([true, false])(
  "with lessons: %s, feedback reaches later runs in any conversation",
  async (lessons) => {
    const w = await inReview({ teammates: { scout: { lessons }, writer: { lessons: true } } });
    await w.sendBack({ wait_seconds: 9 });
    await w.assign("scout", {}, { conversation: "s2" });
    await w.assign("writer");
    expect(w.host.launches.slice(2).map(({ context }) => context.includes("Add tests"))).toEqual([
      lessons,
      false,
    ]);
  },
);
