import { expect, test, vi } from "vitest";
import { startTeam } from "./testing/bench.js";
import { says, startProvider } from "./testing/provider.js";

async function inReview() {
  const team = await startTeam({ model: (await startProvider(says("A result."))).model });
  const steps = ["Research", "Plan"].map((title) => ({ title, teammate: "scout" }));
  const { chain_id, cards } = await team.call("teammate_chain", { steps, advance: true, wait_seconds: 50 });
  const [{ run_id, kanban_task }] = cards as [{ run_id: string; kanban_task: string }];
  const approve = (args: unknown, conversation = "chat") => team.approve.call(args, { conversation });
  return { ...team, approve, chain_id, run_id, card: { board: "default", id: kanban_task } };
}

test("an approval completes the card, is credited to the agent, and lets the chain go on", async () => {
  const { tools, call, board, chain_id, run_id, card } = await inReview();
  const reply = await tools("chat").teammate_approve?.execute?.(
    { run_id },
    { toolCallId: "1", messages: [] },
  );
  expect(reply).toMatchObject({ ok: true, run_id, kanban_task: card.id });
  expect((await board.getCard(card))?.attempts.at(-1)?.summary).toContain("the parent agent");
  expect((await call("teammate_wait", { chain_id, wait_seconds: 50 })).cards).toMatchObject([
    { status: "done", review: { state: "approved", by: "the parent agent" } },
    { status: "review" },
  ]);
});

test("only the result that is in Review can be approved, and only once", async () => {
  const { approve, call, run_id, card } = await inReview();
  const rework = await call("teammate_request_changes", {
    kanban_task: card.id,
    feedback: "More.",
    wait_seconds: 50,
  });
  expect((await approve({ run_id })).error).toBe("result_changed");
  expect((await approve({ run_id: rework.run_id })).ok).toBe(true);
  expect((await approve({ run_id: rework.run_id })).error).toBe("kanban_task_not_in_review");
});

test("a card that has left the lane, another conversation's run and bad arguments are refused", async () => {
  const { approve, assign, board, run_id, card } = await inReview();
  expect((await approve({ run_id }, "other")).error).toBe("unknown_run");
  for (const args of [null, "text", {}, { run_id: 7 }])
    expect((await approve(args)).error).toBe("unknown_run");
  expect((await approve({ run_id: (await assign()).run_id })).error).toBe("kanban_task_not_found");
  await board.reassign(card, "someone");
  expect((await approve({ run_id })).error).toBe("kanban_task_not_in_lane");
  expect((await board.getCard(card))?.status).toBe("review");
});

test("an agent cannot approve past a reviewer that is still reading", async () => {
  const { model, requests } = await startProvider(says("A result."), () => {});
  const settings = { teammates: { scout: { review: { by: "critic" } }, critic: {} } };
  const { call, approve, ledger } = await startTeam({ model, settings });
  await call("teammate_chain", { steps: [{ title: "Research", teammate: "scout" }], advance: true });
  await vi.waitUntil(() => requests.length === 2, 30_000);
  const [run] = await ledger.list({ teammate: "scout" });
  expect((await approve.call({ run_id: run?.id }, { conversation: "chat" })).error).toBe("not_finished");
});
