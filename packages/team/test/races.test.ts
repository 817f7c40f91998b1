import { createControlPanel } from "@hermes-teammates/team";
import { describe, expect, test } from "vitest";
import { REFUSED, restartableTeam, task, typed } from "./support/restartable-team.js";

describe("the correction round", () => {
  test("does not start unless the ledger knows of it, and the first answer is kept", async () => {
    const w = await restartableTeam();
    const { run_id } = await w.call("assign", typed);
    w.faults.ledger.failNext("update", 1, REFUSED);
    await w.finish(0, { text: "Prose" });
    expect(await w.call("check", { run_id })).toMatchObject({ status: "failed", summary: "Prose" });
    expect(w.host.launches).toHaveLength(1);
  });

  test("does not start after an accepted stop, whatever the clock says", async () => {
    const w = await restartableTeam();
    await w.call("stop", { run_id: (await w.call("assign", typed)).run_id });
    w.clock.jump(-100);
    await w.finish(0, { text: "Prose" });
    expect([await w.statuses(), w.host.launches.length]).toEqual([["cancelled"], 1]);
  });

  test("does not start while spawning is paused, on a host whose launch does not check", async () => {
    const w = await restartableTeam();
    const { run_id } = await w.call("assign", typed);
    w.host.refusal = async () => "spawn_paused";
    await w.finish(0, { text: "Prose" });
    expect(await w.call("check", { run_id })).toMatchObject({ status: "failed", summary: "Prose" });
    expect(w.host.launches).toHaveLength(1);
  });

  test("does not start with new tool rules that the host cannot enforce", async () => {
    const w = await restartableTeam();
    const can = await w.host.capabilities();
    w.host.capabilities = async () => ({ ...can, toolRules: false });
    const { run_id } = await w.call("assign", typed);
    w.teammates.typed.tools = { deny: ["terminal"] };
    await w.finish(0, { text: "Prose" });
    expect(await w.call("check", { run_id })).toMatchObject({ status: "failed", summary: "Prose" });
    expect(w.host.launches).toHaveLength(1);
  });

  test("is stopped by a time limit that passes during its launch", async () => {
    const w = await restartableTeam();
    await w.call("assign", typed);
    w.faults.host.failNext("launch", 1, { kind: "delay", seconds: 100 });
    await w.finish(0, { text: "Prose" });
    await w.clock.advance(100);
    expect(w.host.children[1].cancels).toEqual([expect.stringContaining("limits.seconds")]);
  });
});

describe("races", () => {
  test("a stop that comes while a queued run is being started reaches its child", async () => {
    const w = await restartableTeam();
    w.faults.ledger.failNext("start", 1, { kind: "delay_reply", seconds: 20 });
    const { pending } = await w.call("assign", { tasks: [task] });
    expect(await w.call("stop", { run_id: pending[0].run_id })).toMatchObject({ accepted: true });
    expect(w.host.children[0].cancels).toHaveLength(1);
  });

  test("another process stops a waiting run through its owner", async () => {
    const w = await restartableTeam({ max_live_runs: 1 });
    const { pending } = await w.call("assign", { tasks: [task, task] });
    expect(await w.peer().call("stop", { run_id: pending[1].run_id })).toMatchObject({ accepted: true });
    await w.finish(0);
    expect([await w.statuses(), w.host.launches.length]).toEqual([["succeeded", "cancelled"], 1]);
  });

  test("a card run that loses the race for the cap does not hold up its chain", async () => {
    const w = await restartableTeam({ max_live_runs: 1 });
    const steps = [{ teammate: "scout", title: "Fix" }];
    const { cards } = await w.call("chain", { steps });
    w.faults.ledger.failNext("create", 1, { kind: "delay", seconds: 2 });
    const loser = w.begin("assign", { ...task, kanban_task: cards[0].kanban_task });
    await w.clock.advance(1);
    await w.call("assign", task);
    expect(await w.clock.run(loser)).toMatchObject({ error: "too_many_live_runs" });
    await w.finish(0);
    await w.call("chain", { steps, advance: true });
    await w.clock.advance(5);
    expect(w.host.launches).toHaveLength(2);
  });

  test.each([
    ["needs_review", { text: "Done" }],
    ["blocked", { status: "failed" }],
  ])("a card that is %s shows the run that worked on it, not one that lost it", async (state, outcome) => {
    const w = await restartableTeam();
    const steps = [{ teammate: "scout", title: "Fix" }];
    const [{ kanban_task }] = (await w.call("chain", { steps })).cards;
    const both = [1, 2].map(() => w.begin("assign", { ...task, kanban_task }));
    const [winner, loser] = await w.clock.run(Promise.all(both));
    expect(loser).toMatchObject({ error: "kanban_claim_failed" });
    await w.finish(0, outcome);
    const { run_id } = winner;
    expect((await w.call("chain", { steps, advance: true })).cards).toMatchObject([{ state, run_id }]);
    expect((await createControlPanel(w).run(run_id)).card.run).toMatchObject({ run_id });
  });

  test("a chain starts an unblocked card once, although the clock was set back", async () => {
    const w = await restartableTeam({ max_live_runs: 1 });
    await w.chain();
    await w.finish(0, { status: "failed" });
    await w.call("assign", task);
    w.clock.jump(-1000);
    await w.board.unblock(w.ref);
    await w.clock.advance(20);
    expect((await w.statuses()).sort()).toEqual(["failed", "running", "waiting"]);
  });
});

test("a chain that another process takes over while its start is on the way starts its card once", async () => {
  const w = await restartableTeam();
  w.faults.ledger.failNext("create", 1, { kind: "delay", seconds: 5 });
  const steps = [{ teammate: "scout", title: "Fix" }];
  const { chain_id } = await w.call("chain", { steps, advance: true });
  await w.clock.advance(1);
  await w.peer().call("wait", { chain_id, wait_seconds: 0 });
  await w.clock.advance(10);
  expect(await w.statuses()).toEqual(["running"]);
});
