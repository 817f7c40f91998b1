import { expect, it } from "vitest";
import { draft, ids, open } from "./testing/fixtures.js";

it("gives the holders of taken keys and records nothing, whatever else would refuse", async () => {
  const ledger = await open();
  const [first] = await ledger.create([draft("a", { key: "k" }), draft("b")]);
  expect(first).not.toHaveProperty("key");
  const refusals = { onlyIf: { filter: {}, count: 0 }, maxRunning: 1 };
  for (const options of [{}, refusals])
    expect(await ledger.create([draft("c", { key: "new" }), draft("d", { key: "k" })], options)).toEqual([
      first,
    ]);
  expect(await ids(ledger.create([draft("c", { key: "new" }), draft("d")]))).toEqual(["c", "d"]);
});

it("refuses drafts that share a key", async () => {
  const ledger = await open();
  const drafts = [draft("a", { key: "k" }), draft("b", { key: "k" })];
  await expect(ledger.create(drafts)).rejects.toMatchObject({ code: "invalid_argument" });
  expect(await ledger.count()).toBe(0);
});

it("starts the waiting drafts that have room, in the same write", async () => {
  const ledger = await open();
  const waiting = (id, conversation = "chat") => draft(id, { status: "waiting", conversation });
  await ledger.create([draft("running"), waiting("queued")]);
  const drafts = [waiting("a"), waiting("b"), waiting("c", "other")];
  const runs = await ledger.create(drafts, { maxRunning: 2, start: true });
  expect(runs.map(({ status }) => status)).toEqual(["running", "waiting", "running"]);
  expect(await ledger.get("a")).toEqual(runs[0]);
});

it("moves a pin from run to run, and prunes no run that has one", async () => {
  const ledger = await open();
  await ledger.create([draft("a"), draft("b"), draft("c")]);
  for (const [id, pin] of [
    ["a", "tree"],
    ["b", "tree"],
    ["c", "other"],
  ])
    await ledger.update(id, () => ({ pin, ending: { status: "succeeded" } }));
  expect([await ids(ledger.pinned()), await ids(ledger.pinned("tree"))]).toEqual([["b", "c"], ["b"]]);
  await ledger.update("c", () => ({ unpin: true }));
  await ledger.prune(Number.MAX_SAFE_INTEGER);
  expect(await ids(ledger.list())).toEqual(["b"]);
});
