import { openBoard } from "@hermes-teammates/board";
import { LedgerError, openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock, scriptedFaults, withFaults } from "@hermes-teammates/mock-host";
import { createTeam } from "@hermes-teammates/team";
import { describe, expect, onTestFinished, test } from "vitest";

const error = new LedgerError("ledger_busy", "The ledger failed.");
const PASS = { kind: "pass" };
const REFUSED = { kind: "throw", error };
const LANDS_AND_FAILS = { kind: "lose_reply", error };
const HANG = { kind: "hang" };

/** One process whose children work until the test ends them. `restart` replaces its team, as after a crash. */
async function setUp(settings = {}) {
  const clock = createVirtualClock();
  const ledger = await openLedger(":memory:", { now: clock.now });
  const board = await openBoard(":memory:", { now: clock.now });
  onTestFinished(() => Promise.all([ledger.close(), board.close()]));
  const faults = Object.fromEntries(
    ["ledger", "board", "host", "child"].map((port) => [port, scriptedFaults(clock)]),
  );
  const teammates = {
    scout: {},
    typed: { output_schema: { type: "object" }, limits: { seconds: 60 } },
    gated: { review: { check: ["test"] } },
  };
  const scripts = Object.fromEntries(
    Object.keys(teammates).map((name) => [name, () => new Promise(() => {})]),
  );
  const host = createMockHost({ clock, scripts, childFaults: faults.child });

  function teamOn(process) {
    let alive = true;
    const port = (target, plan, methods) =>
      withFaults(target, { clock, decide: (...call) => (alive ? plan.decide(...call) : HANG) }, methods);
    const team = createTeam({
      host: port(process, faults.host),
      ledger: port(
        ledger,
        faults.ledger,
        Object.keys(ledger).filter((name) => name !== "onAction"),
      ),
      board: port(board, faults.board),
      clock: { now: clock.now, after: (seconds, fire) => clock.after(seconds, () => alive && fire()) },
      settings: { teammates, claim_ttl_seconds: 86_400, ...settings },
      runCheck: async () => ({ passed: false, output: "Wrong" }),
      log: () => {},
    });
    const begin = (tool, args) => team.call(`teammate_${tool}`, args, { conversation: "chat" });
    const restart = () => {
      alive = false;
      return teamOn(process);
    };
    return { team, begin, restart, call: (tool, args) => clock.run(begin(tool, args)) };
  }

  const ref = { board: "default", id: "" };
  const card = () => board.getCard(ref);
  const first = teamOn(host);
  return {
    ...first,
    ...{ clock, ledger, board, host, faults, ref, card },
    peer: () => teamOn(host.spawnPeer()),
    statuses: async () => (await ledger.list({ order: "oldest" })).map(({ status }) => status),
    async onCard(teammate = "scout") {
      ref.id = await board.createCard({ ...ref, title: "Fix", body: "", assignee: "teammates", parents: [] });
      return { teammate, kanban_task: ref.id };
    },
    async chain() {
      const reply = await first.call("chain", {
        steps: [{ teammate: "scout", title: "Fix" }],
        advance: true,
      });
      ref.id = reply.cards[0].kanban_task;
      await clock.advance(1);
    },
    async finish(index, outcome = { text: "Done" }) {
      host.children[index].finish(outcome);
      await clock.advance(5);
    },
  };
}

const task = { teammate: "scout", goal: "Look" };
const typed = { teammate: "typed", goal: "Decide" };

describe("a ledger write that lands and still fails", () => {
  test("a run whose caller was told of the fault does not hold its place for ever", async () => {
    const w = await setUp();
    w.faults.ledger.failNext("create", 1, LANDS_AND_FAILS);
    expect(await w.call("assign", task)).toMatchObject({ error: "ledger_busy" });
    await w.clock.advance(1);
    expect([await w.statuses(), w.host.launches]).toEqual([["cancelled"], []]);
  });

  test.each(["create", "start"])("a queued run is launched once, although its %s failed", async (write) => {
    const w = await setUp();
    w.faults.ledger.failNext(write, 1, LANDS_AND_FAILS);
    await w.call("assign", { tasks: [task] });
    await w.clock.advance(5);
    expect(w.host.launches).toHaveLength(1);
  });

  test("an ending still leads to its hand-off", async () => {
    const w = await setUp();
    await w.call("assign", await w.onCard());
    w.faults.ledger.failNext("update", 1, LANDS_AND_FAILS);
    await w.finish(0);
    expect((await w.card()).status).toBe("review");
  });
});

describe("a board that is slow or refuses", () => {
  test("a claim that hangs fails the launch", async () => {
    const w = await setUp();
    w.faults.board.failNext("claim", 1, HANG);
    expect(await w.call("assign", await w.onCard())).toMatchObject({ error: "launch_failed" });
  });

  test("a claim that lands after its run has ended does not leave the card running", async () => {
    const w = await setUp();
    w.faults.board.failNext("claim", 1, { kind: "delay", seconds: 200 });
    await w.call("assign", await w.onCard());
    await w.clock.advance(200);
    expect((await w.card()).status).toBe("blocked");
  });

  test("a result that Review refuses leaves its card blocked, with the result as a comment", async () => {
    const w = await setUp();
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
    const w = await setUp();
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
    const w = await setUp();
    const { run_id } = await w.call("assign", task);
    w.faults.child.failNext("steer", 1, fault);
    expect(await w.call("message", { run_id, message: "Left" })).toMatchObject({ error: "steer_refused" });
  });

  test("the child of a launch that could not be recorded is cancelled until the host answers", async () => {
    const w = await setUp();
    w.faults.ledger.failNext("update", 1, PASS);
    w.faults.ledger.failNext("update", 1, REFUSED);
    w.faults.child.failNext("cancel", 2, HANG);
    await w.call("assign", task);
    await w.clock.advance(30);
    expect(w.host.children[0]).toMatchObject({ cancels: [expect.any(String)], released: true });
  });
});

describe("a restarted team", () => {
  test("adopts its children without another call, although the first try failed midway", async () => {
    const w = await setUp();
    await w.call("assign", { tasks: [task, task] });
    w.faults.ledger.failNext("document", 1, PASS);
    w.faults.ledger.failNext("document", 2, REFUSED);
    await expect(w.restart().team.recover()).rejects.toThrow(error);
    await w.finish(0);
    await w.finish(1);
    expect(await w.statuses()).toEqual(["succeeded", "succeeded"]);
  });

  test("that is closed before any call keeps a result that was delivered", async () => {
    const w = await setUp();
    await w.call("assign", task);
    const { team } = w.restart();
    await w.finish(0);
    await w.clock.run(team.close());
    expect(await w.statuses()).toEqual(["succeeded"]);
  });

  test("knows the block that its predecessor made while the ledger was down", async () => {
    const w = await setUp();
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
  const w = await setUp();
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

describe("the correction round", () => {
  test("does not start unless the ledger knows of it, and the first answer is kept", async () => {
    const w = await setUp();
    const { run_id } = await w.call("assign", typed);
    w.faults.ledger.failNext("update", 1, REFUSED);
    await w.finish(0, { text: "Prose" });
    expect(await w.call("check", { run_id })).toMatchObject({ status: "failed", summary: "Prose" });
    expect(w.host.launches).toHaveLength(1);
  });

  test("does not start after an accepted stop, whatever the clock says", async () => {
    const w = await setUp();
    await w.call("stop", { run_id: (await w.call("assign", typed)).run_id });
    w.clock.jump(-100);
    await w.finish(0, { text: "Prose" });
    expect([await w.statuses(), w.host.launches.length]).toEqual([["cancelled"], 1]);
  });

  test("is stopped by a time limit that passes during its launch", async () => {
    const w = await setUp();
    await w.call("assign", typed);
    w.faults.host.failNext("launch", 1, { kind: "delay", seconds: 100 });
    await w.finish(0, { text: "Prose" });
    await w.clock.advance(100);
    expect(w.host.children[1].cancels).toEqual([expect.stringContaining("limits.seconds")]);
  });
});

describe("closing", () => {
  test("during a slow claim launches nothing, blocks the card and answers the call", async () => {
    const w = await setUp();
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
    const w = await setUp();
    w.faults.host.failNext("launch", 1, { kind: "delay_reply", seconds: 60 });
    void w.begin("assign", task);
    await w.clock.advance(1);
    await w.clock.run(w.team.close());
    await w.clock.advance(100);
    expect([await w.statuses(), w.host.children[0].cancels.length]).toEqual([["interrupted"], 1]);
  });
});

describe("races", () => {
  test("a stop that comes while a queued run is being started reaches its child", async () => {
    const w = await setUp();
    w.faults.ledger.failNext("start", 1, { kind: "delay_reply", seconds: 20 });
    const { pending } = await w.call("assign", { tasks: [task] });
    expect(await w.call("stop", { run_id: pending[0].run_id })).toMatchObject({ accepted: true });
    expect(w.host.children[0].cancels).toHaveLength(1);
  });

  test("the child of a failed launch is cancelled before its place under the cap is given up", async () => {
    const w = await setUp();
    w.faults.ledger.failNext("update", 1, PASS);
    w.faults.ledger.failNext("update", 1, REFUSED);
    const cancelsAtEachWrite = [];
    const { update } = w.ledger;
    w.ledger.update = (...args) => {
      cancelsAtEachWrite.push(w.host.children[0]?.cancels.length);
      return update(...args);
    };
    await w.call("assign", task);
    expect(cancelsAtEachWrite).toEqual([undefined, 1]);
  });

  test("another process cannot end a waiting run behind its owner's back", async () => {
    const w = await setUp({ max_live_runs: 1 });
    const { pending } = await w.call("assign", { tasks: [task, task] });
    expect(await w.peer().call("stop", { run_id: pending[1].run_id })).toMatchObject({
      error: "stop_refused",
    });
    expect(await w.statuses()).toEqual(["running", "waiting"]);
  });

  test("a card run that loses the race for the cap does not hold up its chain", async () => {
    const w = await setUp({ max_live_runs: 1 });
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

  test("a chain starts an unblocked card once, although the clock was set back", async () => {
    const w = await setUp({ max_live_runs: 1 });
    await w.chain();
    await w.finish(0, { status: "failed" });
    await w.call("assign", task);
    w.clock.jump(-1000);
    await w.board.unblock(w.ref);
    await w.clock.advance(20);
    expect((await w.statuses()).sort()).toEqual(["failed", "running", "waiting"]);
  });
});
