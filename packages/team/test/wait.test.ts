import { expect, test } from "vitest";
import { failure, times, world } from "./support/world.js";

test.each([
  ...[undefined, [], [""], [null], times(17, String)].map((run_ids) => [{ run_ids }]),
  [{ mode: "first" }],
  [{ wait_seconds: 301 }],
  [{ wait_seconds: "1m" }],
  [{ chain_id: "ch_1" }],
])("%j is an invalid wait", async (args) => {
  const w = await world();
  expect(await w.call("teammate_wait", { run_ids: ["tm_none"], ...args })).toEqual(failure("invalid_wait"));
});

test.each([
  [{}, 1, false],
  [{ mode: null, wait_seconds: null }, 1, false],
  [{ mode: "all" }, 30, true],
  [{ mode: "all", wait_seconds: 2.5 }, 2.5, true],
])("a wait with %j lasts %d seconds, and lists runs in the order asked", async (args, lasts, timed_out) => {
  const w = await world({ scripts: { writer: () => "At once." } });
  const before = w.clock.now();
  const [a, slow] = [await w.assign("scout"), await w.assign("slow")];
  const reply = await w.call("teammate_wait", { run_ids: [slow.run_id, a.run_id], ...args });
  expect(w.clock.now() - before).toBe(lasts);
  expect(reply).toMatchObject({ ok: true, timed_out, done: [{ run_id: a.run_id, summary: "Found it." }] });
  expect(reply.pending).toEqual([{ run_id: slow.run_id, status: "running" }]);
  expect(reply).not.toHaveProperty("interrupted");
  expect(reply.done[0]).not.toHaveProperty("goal");
});

test.each([
  [1, 8000],
  [4, 6000],
  [16, 1500],
])("%i ended runs count at once, with %i characters each", async (count, room) => {
  const w = await world({ scripts: { scout: "x".repeat(8000) } });
  const run_ids = [];
  while (run_ids.length < count) run_ids.unshift((await w.run("scout")).run_id);
  const { done } = await w.begin("teammate_wait", { run_ids });
  expect(done.map((row) => [row.run_id, row.summary.length, row.summary_clipped])).toEqual(
    run_ids.map((id) => [id, room, room < 8000]),
  );
});

test("a child that ends between a wait's look and its sleep ends the wait", async () => {
  const w = await world();
  const { run_id } = await w.assign("slow");
  w.faults.ledger.failNext("get", 1, { kind: "delay_reply", seconds: 1 });
  const [before, waiting] = [w.clock.now(), w.begin("teammate_wait", { run_ids: [run_id] })];
  await w.clock.advance(0.5);
  w.host.children[0].finish({ text: "Done" });
  expect((await w.clock.run(waiting)).done).toHaveLength(1);
  expect(w.clock.now() - before).toBe(1);
});

test("a wait sees a run end in another process", async () => {
  const w = await world();
  const { run_id } = await w.peer().assign("scout");
  expect(await w.call("teammate_wait", { run_ids: [run_id] })).toMatchObject({
    timed_out: false,
    pending: [],
  });
});

const step = { teammate: "slow", title: "Go", goal: "Go" };
test.each([
  ["teammate_wait", (id) => ({ run_ids: [id] })],
  ["teammate_check", (run_id) => ({ run_id })],
  ["teammate_assign", () => step],
  ["teammate_assign", () => ({ tasks: [step] })],
  ["teammate_chain", () => ({ steps: [step], advance: true })],
])("an interrupt ends the wait of %s, and the runs go on (case %#)", async (tool, argsFor) => {
  const w = await world();
  const { run_id } = await w.assign("slow");
  const interrupt = new AbortController();
  const waiting = w.begin(tool, { ...argsFor(run_id), wait_seconds: 60 }, { signal: interrupt.signal });
  await w.clock.advance(1);
  interrupt.abort();
  const reply = await waiting;
  expect(reply).toMatchObject({ ok: true, interrupted: true });
  expect(reply.timed_out).toBeFalsy();
  expect(w.host.children.filter(({ state }) => state !== "running")).toEqual([]);
});
