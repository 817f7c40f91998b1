import { expect, onTestFinished, test } from "vitest";
import { openLedger } from "./index.js";

async function ledgerAt(time) {
  const ledger = await openLedger(":memory:", { now: () => time.now });
  onTestFinished(() => ledger.close());
  return ledger;
}

test("only open entries are listed, and only old closed ones are pruned", async () => {
  const time = { now: 100 };
  const ledger = await ledgerAt(time);
  const put = (kind, key, closed) => ledger.updateEntry(kind, key, () => ({ value: { key }, closed }));
  await Promise.all([put("a", "open", false), put("a", "old", true), put("b", "other", false)]);
  time.now = 300;
  await put("a", "new", true);
  await ledger.prune(200);
  expect(await ledger.openEntries("a")).toEqual([{ key: "open", value: { key: "open" }, closed: false }]);
  expect([await ledger.entry("a", "old"), await ledger.entry("a", "new")]).toMatchObject([
    null,
    { closed: true },
  ]);
});

test("of two who decide on one entry or chain, the second sees the first's write", async () => {
  const ledger = await ledgerAt({ now: 1 });
  const take = (value) => ledger.updateEntry("a", "b", (entry) => (entry ? null : { value, closed: false }));
  expect(await Promise.all([take(1), take(2)])).toEqual([true, false]);
  await ledger.saveChain({ id: "c", conversation: "s", owner: null, plan: {} });
  const own = (owner) => ledger.updateChain("c", (chain) => (chain.owner ? null : { owner }));
  expect(await Promise.all([own("x"), own("y")])).toMatchObject([{ owner: "x" }, { owner: "x" }]);
  expect(await ledger.openChains()).toHaveLength(1);
  await ledger.updateChain("c", () => ({ closed: true }));
  expect(await ledger.openChains()).toEqual([]);
});

test("a revoked lease writes no entry and no chain", async () => {
  const ledger = await ledgerAt({ now: 1 });
  await ledger.saveChain({ id: "c", conversation: "s", owner: null, plan: {} });
  const lease = await ledger.takeLease("x");
  await ledger.revokeLease("x");
  const lost = { code: "lease_lost" };
  await expect(
    ledger.updateEntry("a", "b", () => ({ value: 1, closed: false }), { lease }),
  ).rejects.toMatchObject(lost);
  await expect(ledger.updateChain("c", () => ({ owner: "x" }), { lease })).rejects.toMatchObject(lost);
});
