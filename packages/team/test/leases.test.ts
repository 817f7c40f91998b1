import { LEASE_SECONDS } from "@hermes-teammates/ledger";
import { createMockHost, type ScriptedChild } from "@hermes-teammates/mock-host";
import { createControlPanel, createTeam, type RunStore } from "@hermes-teammates/team";
import { describe, expect, onTestFinished, test } from "vitest";
import { CHAT, failure, world } from "./support/world.js";

const caller = { conversation: CHAT };

/** A run on a card, in a process on another machine, so that nothing but its lease says that it lives. */
async function remoteRun() {
  const w = await world();
  const host = createMockHost({ clock: w.clock, scripts: { slow: working } });
  let store: RunStore | undefined;
  let script: ScriptedChild | undefined;
  let held = null;
  function working(child) {
    script = child;
    child.ignoreCancels();
    return new Promise(() => {});
  }
  const team = createTeam({
    ...{ ledger: w.ledger, board: w.board, settings: w.settings, log() {} },
    host: {
      ...host,
      launch(request, given) {
        store = given;
        return host.launch(request);
      },
    },
    clock: {
      now: w.clock.now,
      after: (seconds, fire) => w.clock.after(seconds, () => (held ? held.push(fire) : fire())),
    },
  });
  onTestFinished(() => w.clock.run(team.close()));
  const kanban_task = await w.addCard();
  const { run_id } = await w.clock.run(team.commands.assign({ teammate: "slow", kanban_task }, caller));
  const panelWith = (liveness) =>
    createControlPanel({
      ledger: w.ledger,
      board: w.board,
      clock: w.clock,
      host: { ...w.host, ...liveness },
    });
  return {
    ...w,
    ...{ run_id, kanban_task, store, script, panelWith, remote: team, child: host.children[0] },
    read: (panel = panelWith()) => w.clock.run(panel.run(run_id)),
    /** Its timers stop, as in a frozen container. */
    pause() {
      held = [];
    },
    async wake() {
      const due = held;
      held = null;
      for (const fire of due) fire();
      await w.clock.advance(1);
    },
  };
}

test("an owner that cannot be probed keeps its runs for as long as it renews its lease", async () => {
  const w = await remoteRun();
  for (let look = 0; look < 10; look++) {
    await w.clock.advance(LEASE_SECONDS - 1);
    expect([(await w.read()).run.status, (await w.check(w)).status]).toEqual(["running", "running"]);
  }
});

test("an owner that is proven alive keeps its runs, however late its lease is", async () => {
  const w = await remoteRun();
  w.pause();
  await w.clock.advance(20 * LEASE_SECONDS);
  expect((await w.read(w.panelWith({ isProvenAlive: async () => true }))).run.status).toBe("running");
  await w.wake();
  w.child.finish({ text: "Done." });
  await w.clock.advance(1);
  expect(await w.read()).toMatchObject({ run: { status: "succeeded" }, card: { status: "review" } });
});

describe.each([
  ["a reader", (w) => w.read()],
  ["another team", (w) => w.check(w)],
])("a process that pauses past its lease, and is settled by %s", (_name, settle) => {
  async function dismissed() {
    const w = await remoteRun();
    await w.store.save("transcript", ["before"]);
    w.pause();
    await w.clock.advance(LEASE_SECONDS - 1);
    expect((await w.read()).run.status).toBe("running");
    await w.clock.advance(2);
    await settle(w);
    return w;
  }
  const SETTLED = { run: { status: "interrupted" }, result: null, card: { status: "blocked" } };

  test("writes no progress and no transcript", async () => {
    const w = await dismissed();
    const before = await w.ledger.get(w.run_id);
    await expect(w.store.save("transcript", ["after"])).rejects.toThrow();
    w.script.step({ text: "Still here" });
    await w.wake();
    // It has a new lease by now.
    await expect(w.store.save("transcript", ["after"])).rejects.toThrow();
    w.script.step({ text: "Still here" });
    await w.clock.advance(1);
    expect(await w.ledger.get(w.run_id)).toEqual(before);
    expect(await w.ledger.document(w.run_id, "transcript")).toEqual(["before"]);
  });

  test("cancels its child when it wakes, and can take new work", async () => {
    const w = await dismissed();
    await w.wake();
    expect(w.child.cancels).toHaveLength(1);
    const again = await w.clock.run(w.remote.commands.retry({ run_id: w.run_id }, caller));
    expect(again).toMatchObject({ ok: true, status: "running" });
  });

  test.each(["before", "after"])("writes no ending %s it notices, and keeps the text aside", async (when) => {
    const w = await dismissed();
    if (when === "after") await w.wake();
    w.child.finish({ text: "Too late." });
    await w.clock.advance(0);
    if (when === "before") await w.wake();
    await w.clock.advance(5);
    expect(await w.read()).toMatchObject({ ...SETTLED, late_text: "Too late." });
    expect(await w.check(w)).toMatchObject({ status: "interrupted", summary: null, late_text: "Too late." });
  });
});

test("a second process steers and stops a run through the library", async () => {
  const w = await remoteRun();
  const { run_id } = w;
  const { steer, stop } = w.team.commands;
  const stranger = { conversation: "another" };
  expect(await w.clock.run(stop({ run_id }, stranger))).toEqual(failure("unknown_run"));
  expect(await w.clock.run(steer({ run_id, message: "Left" }, caller))).toMatchObject({ ok: true });
  expect(await w.clock.run(stop({ run_id, reason: "Enough" }, caller))).toMatchObject({ accepted: true });
  expect([w.child.steers, w.child.cancels]).toEqual([["Left"], ["Enough"]]);
  w.child.finish({ status: "cancelled" });
  await w.clock.advance(1);
  expect(await w.read()).toMatchObject({ run: { status: "cancelled" }, card: { status: "blocked" } });
});
