import { expect, it } from "vitest";
import { draft, ids, open } from "./testing/fixtures.js";

it("gives the holders of taken keys and records nothing, whatever else would refuse", async () => {
  const ledger = await open();
  const [first] = await ledger.create([draft("a", { key: "k" }), draft("b")]);
  expect(first).not.toHaveProperty("key");
  const refusals = { onlyIf: { filter: {}, count: 0 }, maxRunning: 1, orRefuse: true };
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

it("refuses waiting drafts that could not all start, counting each conversation's running runs", async () => {
  const ledger = await open();
  const waiting = (id, conversation = "chat") => draft(id, { status: "waiting", conversation });
  const options = { maxRunning: 2, orRefuse: true };
  await ledger.create([draft("running"), waiting("queued")]);
  expect(await ledger.create([waiting("a"), waiting("b"), waiting("c", "other")], options)).toEqual([]);
  const fitting = [waiting("a"), waiting("b", "other"), waiting("c", "other")];
  expect(await ids(ledger.create(fitting, options))).toEqual(["a", "b", "c"]);
});
