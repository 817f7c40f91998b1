import { expect, test } from "vitest";
import { openLedger } from "./index.js";

test("a chain is found by its id, and by its owner while it has one", async () => {
  const ledger = await openLedger(":memory:");
  const chain = { id: "ch_1", conversation: "chat", owner: "me", plan: { steps: [1] } };
  await ledger.saveChain(chain);
  expect(await ledger.chainsOf("me")).toEqual([chain]);
  await ledger.saveChain({ ...chain, owner: null });
  expect(await ledger.chainsOf("me")).toEqual([]);
  expect(await ledger.chain("ch_1")).toEqual({ ...chain, owner: null });
  expect(await ledger.chain("ch_2")).toBeNull();
});

test("lessons come newest first, are not repeated, and can be forgotten", async () => {
  const ledger = await openLedger(":memory:");
  for (const text of ["cite lines", "be brief", "cite lines"])
    await ledger.addLesson({ teammate: "scout", text });
  await ledger.addLesson({ teammate: "writer", text: "no jargon" });
  const scouts = await ledger.lessons({ teammate: "scout" });
  expect(scouts.map(({ text }) => text)).toEqual(["cite lines", "be brief"]);
  expect(await ledger.forgetLessons([scouts[0].id, 999])).toBe(1);
  expect((await ledger.lessons({ limit: 5 })).map(({ text }) => text)).toEqual(["no jargon", "be brief"]);
});
