import { expect, test } from "vitest";
import { failure, world } from "./support/world.js";

const GO = { teammate: "scout", goal: "Go", wait_seconds: 9 };

test.each([
  { ...GO, tasks: [], board: "", kanban_task: " ", source_run_ids: [""], retry_run_id: "", context: {} },
  { ...GO, tasks: [{ teammate: "", goal: "" }], notes: "" },
  { ...GO, wait_seconds: "9", follow_up: "False" },
  { teammate: " @Scout", Goal: "Go", waitSeconds: 9 },
  JSON.stringify(GO),
  { arguments: JSON.stringify(GO) },
])("the assign %j has one meaning", async (args) => {
  const reply = await (await world()).call("teammate_assign", args);
  expect([reply.summary, reply.warnings]).toEqual(["Found it.", undefined]);
});

test("lists are read as strings of JSON, and as their only item", async () => {
  const w = await world();
  const task = { teammate: "scout", goal: "Go", context: { file: "a.ts" } };
  const { done } = await w.call("teammate_assign", { tasks: JSON.stringify([task, task]), wait_seconds: 9 });
  const [first, second] = done.map(({ run_id }) => run_id);
  expect(w.host.launches[0].context).toContain('"file":"a.ts"');
  expect((await w.call("teammate_assign", { tasks: task, wait_seconds: 9 })).done).toHaveLength(1);
  expect((await w.call("teammate_wait", { run_id: first, chain_id: "" })).done).toHaveLength(1);
  expect(
    (await w.call("teammate_wait", { run_ids: `${first}, ${second},${first}`, mode: "ALL" })).done,
  ).toHaveLength(2);
  expect((await w.call("teammate_check", { run_ids: [first], offset: "" })).ok).toBe(true);
  expect((await w.roster({ search: "", teammate: "", board: "", status: "" })).runs).toHaveLength(3);
});

test("a step's goal and context reach its teammate, and other text is not dropped in silence", async () => {
  const w = await world();
  const steps = [
    { teammate: "scout", title: "Read", goal: "GOAL", context: "CONTEXT", notes: "NOTES" },
    { teammate: "writer", goal: "Write it up\nIN FRENCH", after: [] },
  ];
  const reply = await w.call("teammate_chain", { steps, context: "FOR ALL", advance: true, wait_seconds: 9 });
  expect(w.host.launches).toMatchObject([
    { context: expect.stringMatching(/GOAL.*CONTEXT/s) },
    { goal: "Write it up", context: expect.stringContaining("IN FRENCH") },
  ]);
  expect(reply.warnings).toEqual([expect.stringContaining("steps.0.notes, context")]);
});

test("a call that cannot be read is shown the right one, and the names", async () => {
  const reply = await (await world()).call("teammate_assign", { name: "scout", task: "Go" });
  expect(reply).toEqual(failure("unknown_teammate"));
  expect(reply.message).toMatch(/name, task.*\{"teammate":"NAME","goal":.*scout/);
});
