import { withFaults } from "@hermes-teammates/mock-host";
import { createApproveTool, createControlPanel, readConfig } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { CHAT, failure, world } from "./support/world.js";

async function inReview() {
  const w = await world();
  const { run_id } = await w.run("writer", { kanban_task: await w.addCard() });
  const board = withFaults(w.board, w.faults.board);
  const tool = createApproveTool({ ...w, board, config: () => readConfig(w.settings, ".") });
  return { ...w, run_id, approve: () => w.clock.run(tool.call({ run_id }, { conversation: CHAT })) };
}

test("the ledger records that the agent approved, and which result", async () => {
  const w = await inReview();
  const { result_hash } = await w.approve();
  expect(await createControlPanel(w).run(w.run_id)).toMatchObject({
    run: { result_hash, review: { state: "approved", by: "the parent agent" } },
    approval: { result_hash },
    card: { status: "done" },
  });
});

test.each(["throw", "hang"])(
  "a board that meets a %s is unavailable, as in the other tools",
  async (kind) => {
    const w = await inReview();
    w.faults.board.failNext("approve", 1, { kind });
    expect(await w.approve()).toEqual(failure("kanban_unavailable"));
    expect((await w.approve()).ok).toBe(true);
  },
);

test("with a wait, each approval answers with the chain's next card alone", async () => {
  const w = await world({ settings: { parent_approves: true } });
  const tool = createApproveTool({ ...w, config: () => readConfig(w.settings, ".") });
  const approve = ({ run_id }) =>
    w.clock.run(tool.call({ run_id, wait_seconds: "60" }, { conversation: CHAT }));
  const steps = ["scout", "writer", "scout"].map((teammate, index) => ({ teammate, title: `Step ${index}` }));
  const first = await w.call("teammate_chain", { steps, advance: true, wait_seconds: 60 });
  expect(first.cards[0].next).toContain("teammate_approve");
  const second = await approve(first.cards[0]);
  expect(second).toMatchObject({ status: "needs_you", cards: [{ title: "Step 1", summary: "Wrote it." }] });
  const third = await approve(second.cards[0]);
  expect(third.cards).toMatchObject([{ title: "Step 2", state: "needs_review" }]);
  expect(await approve(third.cards[0])).toMatchObject({ ok: true, status: "finished", cards: [] });
  expect(await approve(third.cards[0])).toEqual(
    failure("kanban_task_not_in_review", { approved_by: "the parent agent" }),
  );
});
