import assert from "node:assert/strict";
import type { ChildProgress, LaunchRequest } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import {
  createMockHost,
  createVirtualClock,
  InjectedFault,
  type MockHostOptions,
  type Script,
  scriptedFaults,
} from "./index.js";

const request: LaunchRequest = {
  key: "k1",
  conversation: "chat",
  teammate: "scout",
  goal: "Look",
  context: "",
  toolsets: null,
  tools: null,
  model: null,
  route: null,
  reasoningEffort: null,
};

async function start(scout: Script, options: Partial<MockHostOptions> = {}) {
  const clock = createVirtualClock(100);
  const faults = scriptedFaults(clock);
  const host = createMockHost({ clock, scripts: { scout }, childFaults: faults, ...options });
  const child = await host.launch(request);
  const [mock] = host.children;
  assert(mock);
  return { clock, faults, host, child, mock };
}

test("a string is the answer after one second", async () => {
  const { clock, host, child } = await start("Found it");
  expect(await clock.run(child.outcome)).toEqual({
    status: "succeeded",
    text: "Found it",
    error: null,
    completedAt: 101,
    resultHash: null,
    usage: { apiCalls: 1, durationSeconds: 1 },
  });
  expect(host.launches).toEqual([request]);
});

test("a script can shape its outcome, and tokens are left out without receipts", async () => {
  const script: Script = (child) => {
    child.step({ usage: { tokensInput: 5 } });
    return { status: "unknown", completedAt: null, usage: { durationSeconds: "odd" } };
  };
  const outcome = await (await start(script, { capabilities: { tokenReceipts: false } })).child.outcome;
  expect(outcome).toMatchObject({ status: "unknown", completedAt: null });
  expect(outcome.usage).toEqual({ apiCalls: 1, durationSeconds: "odd" });
});

test("a queued child says so, and each steering message comes once", async () => {
  const { clock, child } = await start(async (child) => {
    await child.queue(5);
    return JSON.stringify([child.step(), child.step()]);
  });
  const heard: ChildProgress[] = [];
  child.onProgress((progress) => heard.push(progress));
  await child.steer("left");
  expect((await clock.run(child.outcome)).text).toBe('[["left"],[]]');
  expect(heard.map((progress) => progress.queued)).toEqual([true, false, false, false]);
});

test("a cancel ends a sleeping script at once", async () => {
  const { clock, child, mock } = await start("Too late");
  await child.cancel("enough");
  expect(await child.outcome).toMatchObject({ status: "cancelled", text: null });
  expect([mock.cancels, clock.pendingTimers]).toEqual([["enough"], 0]);
});

test("a script that ignores cancels can still succeed", async () => {
  const { clock, child } = await start(async (child) => {
    child.ignoreCancels();
    await child.sleep(5);
    child.step();
    return `cancelled: ${child.cancelled}`;
  });
  expect((await child.cancel("enough")).accepted).toBe(true);
  expect(await clock.run(child.outcome)).toMatchObject({ status: "succeeded", text: "cancelled: true" });
});

test("steer and cancel can be faulted or refused, and a child can be ended by hand", async () => {
  const { clock, faults, child, mock } = await start("Scripted");
  faults.failNext("steer", 1, { kind: "lose_reply" });
  faults.failNext("cancel");
  await expect(child.steer("heard")).rejects.toThrow(InjectedFault);
  await expect(child.cancel("unheard")).rejects.toThrow(InjectedFault);
  mock.refuse("steer", "cancel");
  expect([(await child.steer("no")).accepted, (await child.cancel("no")).accepted]).toEqual([false, false]);
  mock.finish({ text: "By hand" });
  expect((await child.outcome).text).toBe("By hand");
  expect([mock.steers, mock.cancels, clock.pendingTimers]).toEqual([["heard"], [], 0]);
});

test("a killed process goes silent, and its peers know", async () => {
  const { clock, host, child } = await start("Never");
  const peer = host.spawnPeer();
  const survivor = await peer.launch(request);
  host.kill();
  await expect(clock.run(child.outcome)).rejects.toThrow("no timer is left");
  expect((await survivor.outcome).status).toBe("succeeded");
  expect([await peer.isAlive(host.owner), await peer.isAlive(peer.owner)]).toEqual([false, true]);
  expect(await child.cancel("hello?")).toMatchObject({ accepted: false, unknownHandle: true });
  expect((await host.adopt()).size).toBe(0);
  await expect(host.launch({ ...request, key: "k2" })).rejects.toThrow("killed");
  expect(() => peer.spawnPeer({ owner: host.owner })).toThrow("already names a process");
});

test("facts and notices belong to one conversation", async () => {
  const { host } = await start("");
  host.setConversation("old", { workingFolder: "/project" });
  host.setConversation("old", { refusal: "conversation_closed" });
  const facts = (id: string) =>
    Promise.all([host.refusal(id), host.workingFolder(id), host.notify(id, "Done")]);
  expect(await facts("old")).toEqual(["conversation_closed", "/project", false]);
  expect(await facts("chat")).toEqual([null, null, true]);
  expect(host.notices).toEqual([{ conversation: "chat", line: "Done" }]);
});

test.each<[Partial<LaunchRequest>, string]>([
  [{ teammate: "constructor" }, "no script"],
  [{ key: "k1" }, "used before"],
  [{ conversation: "paused" }, "spawn_paused"],
  [{ toolsets: [] }, "toolsets is empty"],
  [{ tools: { allow: null, deny: ["patch"] } }, "per-tool rules"],
  [{ route: "other" }, "route"],
  [{ reasoningEffort: "high" }, "effort"],
])("a launch with %o is rejected", async (change, cause) => {
  const { host } = await start("", {
    capabilities: { toolRules: false, route: null, reasoningEffort: false },
  });
  host.setConversation("paused", { refusal: "spawn_paused" });
  await expect(host.launch({ ...request, key: "k2", ...change })).rejects.toThrow(cause);
  expect(host.children).toHaveLength(1);
});

test("scripts run on a real clock too", async () => {
  const clock = {
    now: () => Date.now() / 1000,
    after(seconds: number, callback: () => void) {
      const timer = setTimeout(callback, seconds * 1000);
      return () => clearTimeout(timer);
    },
  };
  const { child } = await start((child) => child.sleep(0.001).then(() => "Awake"), { clock });
  expect((await child.outcome).text).toBe("Awake");
});
