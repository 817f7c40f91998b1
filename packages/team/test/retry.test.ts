import { expect, test } from "vitest";
import { failure, inTurn, world } from "./support/world.js";

const retry = (w, run, args) =>
  w.call("teammate_assign", { retry_run_id: run.run_id, wait_seconds: 9, ...args });

test.each(["failed", "interrupted", "cancelled"])(
  "a run that %s starts again with all that it had",
  async (status) => {
    function halfway(child) {
      child.useTool("patch");
      child.step({ text: "Halfway" });
      return { status };
    }
    const w = await world({ scripts: { scout: inTurn(halfway, "Done") } });
    const id = await w.addCard();
    const first = await w.run("scout", { kanban_task: id, goal: "Mend it", context: "Mind the tabs" });
    expect(await retry(w, first)).toMatchObject({
      summary: "Done",
      previous_run_id: first.run_id,
      kanban_task: id,
      kanban_outcome: "review",
    });
    expect(w.host.launches[1]).toMatchObject({
      goal: "Mend it",
      context: expect.stringMatching(/patch.*Halfway.*Mind the tabs/s),
    });
    expect((await w.check(first)).status).toBe(status);
  },
);

test("a card that fails twice can be retried twice", async () => {
  const w = await world({ scripts: { scout: inTurn({ status: "failed" }, { status: "failed" }, "Done") } });
  const first = await w.run("scout", { kanban_task: await w.addCard() });
  expect(await retry(w, await retry(w, first))).toMatchObject({ kanban_outcome: "review" });
  expect(await retry(w, first)).toEqual(failure("kanban_task_not_ready"));
});

test("a live or successful run is not retried", async () => {
  const w = await world();
  for (const run of [await w.run("scout"), await w.assign("slow")])
    expect(await retry(w, run)).toEqual(failure("not_retryable"));
});

test.each([
  ["invalid_assign", { goal: "Other" }],
  ["invalid_assign", { teammate: "writer" }],
  ["invalid_assign", { kanban_task: "t_1" }],
  ["too_many_live_runs", {}],
])("%s for %j leaves the card blocked", async (code, args) => {
  const w = await world({ scripts: { scout: () => ({ status: "failed" }) }, settings: { max_live_runs: 1 } });
  const id = await w.addCard();
  const run = await w.run("scout", { kanban_task: id });
  await w.assign("slow");
  expect(await retry(w, run, args)).toEqual(failure(code));
  expect((await w.card(id)).status).toBe("blocked");
});

test("an imported run that names no board is retried on its card, on the current board", async () => {
  const w = await world({ scripts: { scout: inTurn({ status: "failed" }, "Done") } });
  const id = await w.addCard();
  const failed = await w.ledger.get((await w.run("scout", { kanban_task: id })).run_id);
  await w.ledger.restore({ ...failed, id: "tm_imported", owner: "legacy", board: null, state: null });
  expect(await retry(w, { run_id: "tm_imported" })).toMatchObject({
    kanban_task: id,
    kanban_outcome: "review",
  });
});
