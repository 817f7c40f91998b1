import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openLedger } from "./index.js";

const run = { id: "r", conversation: "chat", teammate: "scout", goal: "Look", owner: "me" };

test("an action sent twice is posted once, and has one taker", async () => {
  const ledger = await openLedger(":memory:", { now: () => 100 });
  await ledger.create([run]);
  await ledger.postAction({ id: "a", runId: "r", request: "first" });
  expect(await ledger.postAction({ id: "a", runId: "r", request: "second" })).toMatchObject({
    request: "first",
  });
  expect(await ledger.openActions(100)).toHaveLength(1);
  expect(await ledger.openActions(101)).toEqual([]);
  expect([await ledger.takeAction("a", "me"), await ledger.takeAction("a", "you")]).toEqual([true, false]);
  await ledger.answerAction("a", { ok: true });
  expect(await ledger.action("a")).toMatchObject({ takenBy: "me", answer: { ok: true } });
  expect(await ledger.openActions(0)).toEqual([]);
  await expect(ledger.postAction({ id: "b", runId: "x", request: 1 })).rejects.toThrow("no run x");
});

test("another user of the file hears each action", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ledger-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [sender, hearer] = [await openLedger(join(folder, "l.db")), await openLedger(join(folder, "l.db"))];
  await sender.create([run]);
  for (const id of ["a", "b"]) {
    const heard = new Promise((resolve) => onTestFinished(hearer.onAction(() => resolve(id))));
    await sender.postAction({ id, runId: "r", request: 1 });
    expect(await heard).toBe(id);
  }
  expect(await hearer.lastSequence()).toBe((await hearer.events(0)).at(-1).sequence);
  await Promise.all([sender.close(), hearer.close()]);
});
