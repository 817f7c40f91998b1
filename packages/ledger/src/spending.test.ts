import { expect, it } from "vitest";
import { draft, open } from "./testing/fixtures.js";

/** A ledger with a live run for scout and one for writer, each named after its teammate. */
async function books() {
  const ledger = await open();
  await ledger.create(["scout", "writer"].map((name) => draft(name, { teammate: name })));
  let sent = 0;
  const charge = (fields, id = "scout", key = `k${sent++}`) =>
    ledger.update(id, () => ({ steps: [{ key, value: null, charge: { at: 0, usd: 1, ...fields } }] }));
  return { ledger, charge };
}

it("makes ten times 0.1 exactly 1, for the run, the period and the job", async () => {
  const { ledger, charge } = await books();
  for (let call = 0; call < 10; call++) await charge({ usd: 0.1, job: "card", at: call * 500 });
  const [{ usd }] = await ledger.spending();
  expect([(await ledger.get("scout")).receipt.costUsd, usd, await ledger.costOfJob("card")]).toEqual([
    1, 1, 1,
  ]);
});

it("charges a step that is sent again only once, and a job across its runs", async () => {
  const { ledger, charge } = await books();
  for (const id of ["scout", "scout", "writer"]) await charge({ job: "card", tokensInput: 5 }, id, "same");
  await charge({ job: "other", usd: 4 });
  expect(await ledger.spending()).toMatchObject([{ calls: 3, usd: 6, tokensInput: 10 }]);
  expect(await Promise.all(["card", "other", "none"].map(ledger.costOfJob))).toEqual([2, 4, 0]);
  expect((await ledger.get("scout")).receipt.costUsd).toBe(5);
});

it("counts each call in the quarter of an hour in which it ended", async () => {
  const { ledger, charge } = await books();
  for (const [at, usd] of Object.entries({ 899.9: 1, 900: 2, 1799: 4, 1800: 8 }))
    await charge({ at: Number(at), usd });
  expect(await ledger.spending({ by: ["quarter"] })).toMatchObject([
    { quarter: 0, usd: 1 },
    { quarter: 900, usd: 6 },
    { quarter: 1800, usd: 8 },
  ]);
  const spent = async (query) => (await ledger.spending(query))[0]?.usd;
  const spans = [
    { since: 900, until: 1800 },
    { since: 1799 },
    { until: 900 },
    { until: 901 },
    { since: 2700 },
  ];
  expect(await Promise.all(spans.map(spent))).toEqual([6, 14, 1, 7, undefined]);
});

it("groups by teammate, model and routine, with null for none", async () => {
  const { ledger, charge } = await books();
  const tokens = {
    tokensInput: 1,
    tokensOutput: 2,
    tokensCacheRead: 3,
    tokensCacheWrite: 4,
    tokensReasoning: 5,
  };
  await charge({ model: "m", routine: "nightly", ...tokens });
  await charge({ model: "m", usd: 2, ...tokens }, "writer");
  await charge({ usd: 4 }, "writer");
  expect(await ledger.spending({ by: ["model"] })).toMatchObject([
    { model: null, teammate: null, usd: 4, tokensInput: 0 },
    {
      model: "m",
      usd: 3,
      tokensInput: 2,
      tokensOutput: 4,
      tokensCacheRead: 6,
      tokensCacheWrite: 8,
      tokensReasoning: 10,
    },
  ]);
  expect(await ledger.spending({ by: ["routine", "teammate"] })).toMatchObject([
    { teammate: "scout", routine: "nightly", usd: 1 },
    { teammate: "writer", routine: null, usd: 6 },
  ]);
  expect(await ledger.spending({ teammate: "writer" })).toMatchObject([{ calls: 2, usd: 6 }]);
  expect(await ledger.spending({ teammate: "nobody" })).toEqual([]);
});

it.each([null, -1, Number.NaN, Infinity])("takes a cost of %s as unknown, never as free", async (usd) => {
  const { ledger, charge } = await books();
  await charge({ estimated: true, job: "card" });
  await charge({ usd, calls: 3, job: "card" });
  expect((await charge({})).receipt).toMatchObject({ costUsd: null, estimatedCalls: 1 });
  expect(await ledger.spending()).toMatchObject([{ calls: 5, usd: 2, unpricedCalls: 3, estimatedCalls: 1 }]);
  expect(await ledger.costOfJob("card")).toBe(1);
});

it("refuses a charge without a time, and stores nothing of it", async () => {
  const { ledger, charge } = await books();
  await expect(charge({ at: Number.NaN })).rejects.toMatchObject({ code: "invalid_argument" });
  expect([await ledger.spending(), await ledger.countSteps("scout")]).toEqual([[], 0]);
});

it("counts a call that ends after its run, and keeps all spending through pruning", async () => {
  const { ledger, charge } = await books();
  await charge({ job: "card" });
  await ledger.update("scout", () => ({ ending: { status: "cancelled" } }));
  await charge({ job: "card" });
  for (const prune of [ledger.pruneSteps, ledger.prune]) {
    expect(await prune(Infinity)).toBe(1);
    expect(await ledger.spending({ by: ["teammate"] })).toMatchObject([{ teammate: "scout", usd: 2 }]);
    expect(await ledger.costOfJob("card")).toBe(2);
  }
});

it("charges a restored run's receipt once", async () => {
  const { ledger, charge } = await books();
  await charge({ estimated: true });
  const run = await ledger.update("scout", () => ({
    ending: { status: "succeeded" },
    receipt: { apiCalls: 1 },
  }));
  const replaced = await open();
  await replaced.restore(run);
  await replaced.restore(run);
  expect(await replaced.spending()).toEqual(await ledger.spending());
});
