import { describe, expect, test } from "vitest";
import { HANG, LANDS_AND_FAILS, restartableTeam, task } from "./support/restartable-team.js";

describe("a ledger write that lands and still fails", () => {
  test("a run whose caller was told of the fault does not hold its place for ever", async () => {
    const w = await restartableTeam();
    w.faults.ledger.failNext("create", 1, LANDS_AND_FAILS);
    expect(await w.call("assign", task)).toMatchObject({ error: "ledger_busy" });
    await w.clock.advance(1);
    expect([await w.statuses(), w.host.launches]).toEqual([["cancelled"], []]);
  });

  test.each(["create", "start"])("a queued run is launched once, although its %s failed", async (write) => {
    const w = await restartableTeam();
    w.faults.ledger.failNext(write, 1, LANDS_AND_FAILS);
    await w.call("assign", { tasks: [task] });
    await w.clock.advance(5);
    expect(w.host.launches).toHaveLength(1);
  });

  test("an ending still leads to its hand-off", async () => {
    const w = await restartableTeam();
    await w.call("assign", await w.onCard());
    w.faults.ledger.failNext("update", 1, LANDS_AND_FAILS);
    await w.finish(0);
    expect((await w.card()).status).toBe("review");
  });
});

describe("a board that is slow or refuses", () => {
  test("a claim that hangs fails the launch", async () => {
    const w = await restartableTeam();
    w.faults.board.failNext("claim", 1, HANG);
    expect(await w.call("assign", await w.onCard())).toMatchObject({ error: "launch_failed" });
  });

  test("a claim that lands after its run has ended does not leave the card running", async () => {
    const w = await restartableTeam();
    w.faults.board.failNext("claim", 1, { kind: "delay", seconds: 200 });
    await w.call("assign", await w.onCard());
    await w.clock.advance(200);
    expect((await w.card()).status).toBe("blocked");
  });

  test("a result that Review refuses leaves its card blocked, with the result as a comment", async () => {
    const w = await restartableTeam();
    w.board.requestReview = async () => ({ accepted: false, reason: "Not today" });
    const { run_id } = await w.call("assign", await w.onCard());
    w.faults.board.failNext("block", 1, { kind: "lose_reply" });
    await w.finish(0);
    expect(await w.card()).toMatchObject({
      status: "blocked",
      comments: [{ body: expect.stringContaining("Done") }],
    });
    expect(await w.call("check", { run_id })).toMatchObject({ kanban_outcome: "review_refused:Not today" });
  });

  test("a gate's reopen that lands between two tries still leads to the rework", async () => {
    const w = await restartableTeam();
    await w.call("assign", await w.onCard("gated"));
    w.faults.board.failNext("reopen", 1, { kind: "delay", seconds: 160 });
    w.faults.board.failNext("reopen", 1, { kind: "delay", seconds: 20 });
    await w.finish(0);
    await w.clock.advance(200);
    expect(await w.statuses()).toEqual(["succeeded", "running"]);
  });
});

describe("a host that does not answer", () => {
  test.each([HANG, { kind: "throw" }])("a message that meets a $kind is refused", async (fault) => {
    const w = await restartableTeam();
    const { run_id } = await w.call("assign", task);
    w.faults.child.failNext("steer", 1, fault);
    expect(await w.call("message", { run_id, message: "Left" })).toMatchObject({ error: "steer_refused" });
  });
});
