import { createControlPanel } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { inTurn, world } from "./support/world.js";

const HOUR = 3600;

test("the queue starts runs in the order in which they were asked for", async () => {
  const w = await world({ settings: { max_live_runs: 1 } });
  await w.assign("slow");
  for (const goal of ["First", "Second", "Third"]) {
    await w.call("teammate_assign", { tasks: [{ teammate: "scout", goal }] });
    w.clock.jump(-HOUR);
  }
  w.host.children[0].finish({ text: "Done" });
  await w.clock.advance(10);
  expect(w.host.launches.map(({ goal }) => goal)).toEqual(["Look", "First", "Second", "Third"]);
});

test("a follow-up and the roster have the runs in the order in which they happened", async () => {
  const answers = ["Answer one", "Answer two", "Answer three"];
  const seen = [];
  for (const jump of [0, -HOUR]) {
    const w = await world({ scripts: { scout: inTurn(...answers) } });
    const ids = [];
    for (const _ of answers) {
      ids.unshift((await w.run("scout")).run_id);
      w.clock.jump(jump);
    }
    expect((await w.roster()).runs.map(({ run_id }) => run_id)).toEqual(ids);
    await w.run("scout", { follow_up: true });
    seen.push(w.host.launches.at(-1).context.match(/Answer \w+/g));
  }
  expect(seen[0]).toHaveLength(answers.length);
  expect(seen[1]).toEqual(seen[0]);
});

test("a card's rounds stay in order, and its last result is the one in Review", async () => {
  const w = await world();
  const kanban_task = await w.addCard();
  const ids = [(await w.run("writer", { kanban_task })).run_id];
  for (const feedback of ["More", "Less"]) {
    w.clock.jump(-HOUR);
    ids.push((await w.call("teammate_request_changes", { kanban_task, feedback, wait_seconds: 60 })).run_id);
  }
  const panel = createControlPanel({ ledger: w.ledger, board: w.board, clock: w.clock });
  for (const id of ids) {
    const { rounds, card } = await panel.run(id);
    expect([rounds.map(({ run_id }) => run_id), card.run.run_id]).toEqual([ids, ids.at(-1)]);
  }
});
