import { expect, test } from "vitest";
import { CHAT, world } from "./support/world.js";

const VIA = { conversation: CHAT, viaService: true };

async function withService() {
  const w = await world();
  const service = w.peer();
  await w.clock.run(service.team.serve());
  const assign = (args, caller) =>
    w.team.call("teammate_assign", { goal: "Look", ...args }, { ...VIA, ...caller });
  return { w, service, assign };
}

test("the service does the work of a passed call, and the caller hears of it", async () => {
  const { w, service, assign } = await withService();
  const heard = [];
  w.team.on("changed", ({ id }) => heard.push(id));
  const reply = await w.clock.run(assign({ teammate: "slow", wait_seconds: 3 }));
  expect(reply).toMatchObject({ ok: true, status: "running" });
  expect([w.host.launches.length, service.host.launches.length]).toEqual([0, 1]);
  expect(heard).toContain(reply.run_id);
  expect(await w.clock.run(assign({ teammate: "nobody" }))).toMatchObject({ error: "unknown_teammate" });
});

test("cancelling a passed call ends its wait, and the run goes on", async () => {
  const { w, assign } = await withService();
  const cancel = new AbortController();
  const waiting = assign({ teammate: "slow", wait_seconds: 300 }, { signal: cancel.signal });
  await w.clock.advance(2);
  cancel.abort();
  expect(await w.clock.run(waiting)).toMatchObject({ ok: true, status: "running" });
});

test("a call whose service dies is answered all the same, and starts nothing twice", async () => {
  const { w, service, assign } = await withService();
  const waiting = assign({ teammate: "slow", wait_seconds: 300 });
  await w.clock.advance(2);
  service.kill();
  expect(await w.clock.run(waiting)).toMatchObject({ status: "interrupted" });
  expect(w.host.launches).toEqual([]);
  // With no service left, the caller does the work.
  expect(await w.clock.run(assign({ teammate: "scout", wait_seconds: 300 }))).toMatchObject({
    status: "succeeded",
  });
  expect(w.host.launches).toHaveLength(1);
});
