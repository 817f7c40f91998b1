import { describe, expect, test } from "vitest";
import { failure, world } from "./support/world.js";

async function running(options) {
  const w = await world(options);
  const id = await w.addCard();
  const run = await w.assign("slow", { kanban_task: id });
  return {
    ...w,
    id,
    child: w.host.children[0],
    row: () => w.check(run, { wait_seconds: 5 }),
    say: (message) => w.call("teammate_message", { run_id: run.run_id, message }),
    stop: (reason) => w.call("teammate_stop", { run_id: run.run_id, reason }),
  };
}

describe("teammate_message", () => {
  test("reaches the child", async () => {
    const w = await running();
    expect(await w.say("😀".repeat(4000))).toEqual({ ok: true, via: "mock", status: "queued" });
    expect(w.child.steers).toEqual(["😀".repeat(4000)]);
  });

  test("errors come in the documented order", async () => {
    const w = await running({ capabilities: { steer: null } });
    expect(await w.call("teammate_message", {})).toEqual(failure("unknown_run"));
    for (const bad of [null, " ", 5, "x".repeat(4001)])
      expect(await w.say(bad)).toEqual(failure("invalid_message"));
    expect(await w.say("Hi")).toEqual(failure("unsupported"));
    w.child.finish({ text: "Done" });
    await w.row();
    expect(await w.say("")).toEqual(failure("not_running"));
  });

  test.each([
    ["is refused", (w) => w.child.refuse("steer")],
    ["throws", (w) => w.faults.child.failNext("steer")],
    ["hangs", (w) => w.faults.child.failNext("steer", 1, { kind: "hang" })],
  ])("a steer that %s has a code", async (_how, arrange) => {
    const w = await running();
    arrange(w);
    expect(await w.say("Hi")).toMatchObject(failure("steer_refused"));
  });
});

describe("teammate_stop", () => {
  test.each([
    ["Enough", "Enough"],
    [42, "42"],
    ["😀".repeat(501), "😀".repeat(500)],
    [null, "Child's own"],
  ])("cancels the run and blocks its card (case %#)", async (reason, error) => {
    const w = await running();
    expect(await w.stop(reason)).toEqual({
      ok: true,
      accepted: true,
      already_terminal: false,
      unknown_handle: false,
      unsupported: false,
      state: "cancel_requested",
    });
    w.child.finish({ status: "cancelled", error: "Child's own" });
    expect(await w.row()).toMatchObject({ status: "cancelled", error, kanban_outcome: "blocked" });
    expect(await w.stop()).toEqual(failure("already_terminal"));
  });

  test.each([
    [-1, "succeeded", "review"],
    [0, "cancelled", "blocked"],
    [null, "cancelled", "blocked"],
  ])("a success dated %s seconds from the stop is %s", async (offset, status, kanban_outcome) => {
    const w = await running();
    await w.clock.advance(10);
    await w.stop("Enough");
    w.child.finish({ text: "Done", completedAt: offset === null ? null : w.clock.now() + offset });
    expect(await w.row()).toMatchObject({ status, kanban_outcome, summary: expect.stringMatching(/^Done/) });
  });

  test.each([
    [7950, false],
    [7951, true],
  ])("a late answer of %i characters gains a note, and is clipped: %s", async (size, summary_clipped) => {
    const w = await running();
    await w.stop();
    w.child.finish({ text: "x".repeat(size) });
    expect(await w.row()).toMatchObject({
      summary: expect.stringMatching(/^x{7950}\n.*stop/),
      summary_clipped,
    });
  });

  test.each([
    ["is refused", (w) => w.child.refuse("cancel")],
    ["throws", (w) => w.faults.child.failNext("cancel")],
    ["hangs", (w) => w.faults.child.failNext("cancel", 1, { kind: "hang" })],
  ])("a stop that %s has a code, and the success stands", async (_how, arrange) => {
    const w = await running();
    arrange(w);
    expect(await w.stop("No")).toMatchObject(failure("stop_refused"));
    w.child.finish({ text: "Done" });
    expect(await w.row()).toMatchObject({ status: "succeeded", summary: "Done" });
  });

  test("a stop that is refused because the child finished first leaves the success", async () => {
    const w = await running();
    w.faults.child.failNext("cancel", 1, { kind: "delay", seconds: 2 });
    w.clock.after(1, () => w.child.finish({ text: "Done" }));
    expect(await w.stop()).toMatchObject(failure("already_terminal", { accepted: false }));
    expect((await w.row()).status).toBe("succeeded");
  });

  test("the first accepted stop fixes the time and the reason", async () => {
    const w = await running();
    await w.stop("First");
    await w.clock.advance(5);
    await w.stop("Second");
    w.child.refuse("cancel");
    await w.stop("Third");
    w.child.finish({ text: "Done", completedAt: w.clock.now() - 3 });
    expect(await w.row()).toMatchObject({ status: "cancelled", error: "First" });
  });
});

test("a run in another process is steered and stopped there, but only from its conversation", async () => {
  const w = await world();
  const peer = w.peer();
  const { run_id } = await peer.assign("slow");
  expect(await w.call("teammate_stop", { run_id }, { conversation: "s2" })).toEqual(failure("unknown_run"));
  expect(await w.call("teammate_message", { run_id, message: "Hi" })).toMatchObject({
    ok: true,
    via: "mock",
  });
  expect(await w.call("teammate_stop", { run_id, reason: "Enough" })).toMatchObject({ accepted: true });
  expect(peer.host.children[0]).toMatchObject({ steers: ["Hi"], cancels: ["Enough"] });
});

test("an owner that does not answer is reported, and never acts late", async () => {
  const w = await world();
  const { run_id } = await w.assign("slow");
  const peer = w.peer();
  w.faults.ledger.failNext("openActions", 4);
  expect(await peer.call("teammate_stop", { run_id })).toMatchObject(
    failure("stop_refused", { unknown_handle: true }),
  );
  expect(await peer.call("teammate_message", { run_id, message: "Hi" })).toMatchObject(
    failure("steer_refused"),
  );
  expect(w.host.children[0]).toMatchObject({ steers: [], cancels: [] });
});

test("a steer that another process takes too late is not taken for the answer to a question", async () => {
  const w = await world({ teammates: { slow: { can_ask: true } } });
  const { run_id } = await w.assign("slow");
  w.faults.ledger.failNext("postAction", 1, { kind: "delay", seconds: 1 });
  const steering = w.peer().begin("teammate_message", { run_id, message: "Be brief." });
  await w.clock.advance(0.5);
  w.host.children[0].finish({ text: "QUESTION: Delete it all?" });
  expect(await w.clock.run(steering)).toMatchObject(failure("not_running"));
  expect(await w.ledger.count()).toBe(1);
});
