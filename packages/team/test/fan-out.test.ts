import { expect, test } from "vitest";
import { CHAT, failure, times, world } from "./support/world.js";

const tasksFor = (teammate, count) => times(count, (n) => ({ teammate, goal: `Task ${n}` }));
const statuses = ({ pending }) => pending.map(({ status }) => status);

test("sixteen tasks run in order within the cap, and one call gives every result", async () => {
  const scout = async (child) => child.sleep(10).then(() => `Did ${child.request.goal}`);
  const w = await world({ scripts: { scout } });
  const [before, tasks] = [w.clock.now(), tasksFor("scout", 16)];
  const reply = await w.call("teammate_assign", { tasks, wait_seconds: 300 });
  expect(reply).toMatchObject({ ok: true, pending: [], timed_out: false });
  expect(reply.done.map(({ summary }) => summary)).toEqual(tasks.map(({ goal }) => `Did ${goal}`));
  expect(w.host.launches.map(({ goal }) => goal)).toEqual(tasks.map(({ goal }) => goal));
  expect(w.clock.now() - before).toBe(40);
});

test.each([
  ["unknown_teammate", []],
  ["invalid_assign", tasksFor("scout", 17)],
  ["invalid_assign", ["scout"]],
  ...[
    ["unknown_teammate", { teammate: "nobody" }],
    ["invalid_goal", { goal: null }],
    ["source_run_not_found", { source_run_ids: ["tm_none"] }],
    ["invalid_assign", { kanban_task: "t_1" }],
  ].map(([code, change]) => [code, [...tasksFor("scout", 1), { teammate: "scout", goal: "Go", ...change }]]),
])("%s starts no task (case %#)", async (code, tasks) => {
  const w = await world();
  expect(await w.call("teammate_assign", { tasks })).toEqual(failure(code));
  expect(await w.ledger.count()).toBe(0);
});

test("tasks take the place of teammate and goal, but empty arguments beside them pass", async () => {
  const w = await world();
  const tasks = tasksFor("scout", 1);
  expect(await w.assign("scout", { tasks })).toEqual(failure("invalid_assign"));
  expect((await w.assign("", { tasks, goal: "", follow_up: false, source_run_ids: [] })).ok).toBe(true);
  w.host.setConversation(CHAT, { refusal: "nested_teammate" });
  expect(await w.call("teammate_assign", { tasks })).toEqual(failure("nested_teammate"));
});

test("tasks beyond the cap wait, can be stopped, and do not let a single assign through", async () => {
  const w = await world({ settings: { max_live_runs: 1 } });
  const reply = await w.call("teammate_assign", { tasks: tasksFor("slow", 3) });
  expect(statuses(reply)).toEqual(["running", "waiting", "waiting"]);
  expect(await w.assign("scout")).toEqual(failure("too_many_live_runs"));
  const { run_id } = reply.pending[1];
  expect(await w.call("teammate_message", { run_id, message: "Hi" })).toEqual(failure("not_running"));
  expect((await w.call("teammate_stop", { run_id, reason: "No" })).ok).toBe(true);
  w.host.children[0].finish({ text: "Done" });
  await w.clock.advance(0);
  expect(w.host.launches.map(({ goal }) => goal)).toEqual(["Task 0", "Task 2"]);
  expect(await w.check({ run_id })).toMatchObject({ status: "cancelled", error: "No" });
});

test("waiting tasks are interrupted when their owner dies", async () => {
  const w = await world({ settings: { max_live_runs: 1 } });
  const peer = w.peer();
  await peer.call("teammate_assign", { tasks: tasksFor("slow", 2) });
  peer.host.kill();
  expect((await w.roster()).runs).toMatchObject([{ status: "interrupted" }, { status: "interrupted" }]);
  expect(w.host.launches).toEqual([]);
});

test("a task that fails to launch does not hold up the others", async () => {
  const w = await world({ teammates: { ghost: {} }, settings: { max_live_runs: 1 } });
  const tasks = [...tasksFor("ghost", 1), ...tasksFor("scout", 1)];
  const { done } = await w.call("teammate_assign", { tasks, wait_seconds: 9 });
  expect(done).toMatchObject([{ status: "failed" }, { status: "succeeded" }]);
});

test("a waiting task gets the teammate as it is at its launch", async () => {
  const w = await world({ settings: { max_live_runs: 1 } });
  await w.call("teammate_assign", { tasks: tasksFor("scout", 2) });
  w.settings.teammates.scout = { tools: { allow: [] } };
  await w.clock.advance(1);
  expect(w.host.launches.map(({ tools }) => tools?.allow)).toEqual([undefined, []]);
});

test("a repeated request starts its tasks once", async () => {
  const w = await world();
  const send = () => w.call("teammate_assign", { tasks: tasksFor("slow", 2) }, { requestId: "q" });
  expect(await send()).toEqual(await send());
  expect(w.host.launches).toHaveLength(2);
});
