import { describe, expect, test } from "vitest";
import { ledgerError, PASS, REFUSED, restartableTeam, task, typed } from "./support/restartable-team.js";

describe("a restarted team", () => {
  test("does not count the time that a child spent in the host's queue towards its limit", async () => {
    const w = await restartableTeam();
    w.scripts.typed = (child) => child.queue(100).then(() => child.sleep(999));
    await w.call("assign", typed);
    await w.clock.advance(110);
    await w.clock.run(w.restart().team.recover());
    await w.clock.advance(49);
    expect(await w.statuses()).toEqual(["running"]);
    await w.clock.advance(2);
    expect(await w.statuses()).toEqual(["failed"]);
  });

  test("gives a child that is still in the host's queue all of its time", async () => {
    const w = await restartableTeam();
    w.scripts.typed = (child) => child.queue(100).then(() => child.sleep(999));
    await w.call("assign", typed);
    await w.clock.advance(90);
    await w.clock.run(w.restart().team.recover());
    await w.clock.advance(69);
    expect(await w.statuses()).toEqual(["running"]);
    await w.clock.advance(2);
    expect(await w.statuses()).toEqual(["failed"]);
  });

  test("adopts its children without another call, although the first try failed midway", async () => {
    const w = await restartableTeam();
    await w.call("assign", { tasks: [task, task] });
    w.faults.ledger.failNext("document", 1, PASS);
    w.faults.ledger.failNext("document", 2, REFUSED);
    await expect(w.restart().team.recover()).rejects.toThrow(ledgerError);
    await w.finish(0);
    await w.finish(1);
    expect(await w.statuses()).toEqual(["succeeded", "succeeded"]);
  });

  test("that is closed before any call keeps a result that was delivered", async () => {
    const w = await restartableTeam();
    await w.call("assign", task);
    const { team } = w.restart();
    await w.finish(0);
    await w.clock.run(team.close());
    expect(await w.statuses()).toEqual(["succeeded"]);
  });

  test("knows the block that its predecessor made while the ledger was down", async () => {
    const w = await restartableTeam();
    w.faults.ledger.failNext("update", Infinity, REFUSED);
    const { run_id } = await w.call("assign", await w.onCard());
    const next = w.restart();
    w.faults.ledger.clear();
    await w.board.unblock(w.ref);
    expect(await next.call("check", { run_id })).toMatchObject({ kanban_outcome: "blocked" });
    expect((await w.card()).status).toBe("ready");
  });
});

test("the next use waits for its own try at a hand-off that a dead process failed", async () => {
  const w = await restartableTeam();
  await w.call("assign", await w.onCard());
  w.faults.board.failNext("block");
  w.host.children[0].finish({ status: "failed" });
  await w.clock.advance(0);
  w.restart();
  w.host.kill();
  w.faults.board.failNext("block", 1, { kind: "delay", seconds: 2 });
  await w.clock.run(w.peer().team.recover());
  expect((await w.card()).status).toBe("blocked");
});

describe("closing", () => {
  test("during a slow claim launches nothing, blocks the card and answers the call", async () => {
    const w = await restartableTeam();
    w.faults.board.failNext("claim", 1, { kind: "delay_reply", seconds: 60 });
    const reply = w.begin("assign", await w.onCard());
    await w.clock.advance(1);
    await w.clock.run(w.team.close());
    expect(await reply).toMatchObject({ error: "team_closed" });
    expect([await w.statuses(), (await w.card()).status]).toEqual([["interrupted"], "blocked"]);
    await w.clock.advance(100);
    expect([w.host.launches, w.clock.pendingTimers]).toEqual([[], 0]);
  });

  test("during a slow launch cancels the child when it appears", async () => {
    const w = await restartableTeam();
    w.faults.host.failNext("launch", 1, { kind: "delay_reply", seconds: 60 });
    void w.begin("assign", task);
    await w.clock.advance(1);
    await w.clock.run(w.team.close());
    await w.clock.advance(100);
    expect([await w.statuses(), w.host.children[0].cancels.length]).toEqual([["interrupted"], 1]);
  });
});
