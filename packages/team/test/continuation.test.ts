import { expect, test, vi } from "vitest";
import { inTurn, verdict, world } from "./support/world.js";

async function continuing(options = {}) {
  const w = await world({ teammates: { scout: { instructions: "Be brief." } }, ...options });
  w.host.canContinue = vi.fn(async () => true);
  return w;
}

test("a host that cannot continue runs is told nothing of them", async () => {
  const w = await world();
  await w.run("scout");
  await w.run("scout", { follow_up: true });
  expect(w.host.launches[1]).not.toHaveProperty("runId");
  expect(w.host.launches[1]).not.toHaveProperty("continues");
  expect((await w.roster()).features.follow_up).toBe("digest");
});

test("a follow-up names the teammate's latest run, and is told only what is new", async () => {
  const w = await continuing();
  await w.run("scout");
  const latest = await w.run("scout");
  await w.run("writer");
  await w.run("scout", {}, { conversation: "other" });
  const { run_id } = await w.run("scout", { follow_up: true, context: "New notes" });
  const launch = w.host.launches.at(-1);
  expect(launch).toMatchObject({ runId: run_id, continues: { runId: latest.run_id, sameTask: false } });
  expect(launch.context).toContain("New notes");
  expect(launch.context).not.toMatch(/Be brief|Found it/);
  expect(w.host.canContinue).toHaveBeenCalledExactlyOnceWith(launch);
  expect((await w.roster()).features.follow_up).toBe("native");
});

test.each([
  ["the host declines", (w) => w.host.canContinue.mockResolvedValue(false)],
  ["the role has changed", (w) => Object.assign(w.settings.teammates.scout, { toolsets: ["web"] })],
])("a follow-up gets the digest if %s", async (_why, change) => {
  const w = await continuing();
  await w.run("scout");
  change(w);
  await w.run("scout", { follow_up: true });
  expect(w.host.launches[1].continues).toBeUndefined();
  expect(w.host.launches[1].context).toMatch(/Be brief.*Found it/s);
});

test("a follow-up budget of 0 turns continuing off too", async () => {
  const w = await continuing({ settings: { followup_context_chars: 0 } });
  await w.run("scout");
  await w.run("scout", { follow_up: true });
  expect(w.host.launches[1].continues).toBeUndefined();
});

test("a retry continues its task, with the new feedback and without the previous work", async () => {
  const w = await continuing({ scripts: { scout: inTurn({ status: "failed", text: "Halfway" }, "Done") } });
  const { run_id } = await w.run("scout");
  await w.call("teammate_assign", { retry_run_id: run_id, context: "Mind the tabs" });
  expect(w.host.launches[1].continues).toEqual({ runId: run_id, sameTask: true });
  expect(w.host.launches[1].context).toContain("Mind the tabs");
  expect(w.host.launches[1].context).not.toContain("Halfway");
});

test("a rework continues the author's run, but a review or another teammate's rework does not", async () => {
  const w = await continuing({
    teammates: { scout: { review: { by: "critic" } }, critic: {} },
    scripts: { critic: verdict("none") },
  });
  const kanban_task = await w.addCard();
  const { run_id } = await w.run("scout", { kanban_task });
  for (const teammate of ["scout", "writer"])
    await w.call("teammate_request_changes", { kanban_task, teammate, feedback: "More", wait_seconds: 300 });
  expect(w.host.launches.map(({ teammate, continues }) => [teammate, continues?.runId])).toEqual([
    ["scout", undefined],
    ["critic", undefined],
    ["scout", run_id],
    ["critic", undefined],
    ["writer", undefined],
  ]);
});
