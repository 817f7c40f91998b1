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
