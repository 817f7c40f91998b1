import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Charge, Ledger, Run } from "@hermes-teammates/ledger";
import { assertHas, assertRefused, RAW_TEXT, SHOWN_TEXT } from "../store-assertions.js";
import { START, times } from "../store-trial.js";
import { change, draft, type LedgerCheck, SUCCESS } from "./fixtures.js";

/** The start of a quarter of an hour. */
const QUARTER = Math.floor(START);
const TOKENS = {
  tokensInput: 1,
  tokensOutput: 2,
  tokensCacheRead: 3,
  tokensCacheWrite: 4,
  tokensReasoning: 5,
};

type Charger = (fields: Partial<Charge>, id?: string, key?: string) => Promise<Run>;

/** Creates a live run for scout and one for writer, each named after its teammate. */
async function books(ledger: Ledger): Promise<Charger> {
  await ledger.create(["scout", "writer"].map((name) => draft(name, { teammate: name })));
  return (fields, id = "scout", key = randomUUID()) =>
    change(ledger, id, { steps: [{ key, value: null, charge: { at: QUARTER, usd: 1, ...fields } }] });
}

export const spendingChecks: LedgerCheck[] = [
  {
    name: "a step is charged once, and an unknown cost is never free",
    needs: ["spending", "costOfJob"],
    async verify(ledger) {
      const charge = await books(ledger);
      await assertRefused(charge({ at: Number.NaN }, "scout", "k0"), "invalid_argument");
      assert.deepEqual([await ledger.spending(), await ledger.costOfJob("card")], [[], 0]);
      for (const call of [...times(10), 0])
        await charge({ usd: 0.1, job: "card", at: QUARTER + call * 500 }, "scout", `k${call}`);
      assertHas(await ledger.get("scout"), { receipt: { costUsd: 1 } });
      assertHas(await ledger.spending(), [{ calls: 10, usd: 1 }]);
      assert.equal(await ledger.costOfJob("card"), 1);

      await charge({ estimated: true, calls: 2, job: "card" }, "writer", "k0");
      for (const usd of [null, -1, Number.NaN, Infinity])
        await charge({ usd, calls: 3, job: "card" }, "writer");
      const run = await charge({ usd: 4, job: RAW_TEXT }, "writer");
      assertHas(run.receipt, { costUsd: null, estimatedCalls: 2 });
      assertHas(await ledger.spending(), [{ calls: 25, usd: 6, unpricedCalls: 12, estimatedCalls: 2 }]);
      assert.deepEqual([await ledger.costOfJob("card"), await ledger.costOfJob(RAW_TEXT)], [2, 4]);
    },
  },
  {
    name: "spending is grouped by quarter, teammate, model and routine",
    needs: ["spending"],
    async verify(ledger) {
      const charge = await books(ledger);
      await charge({ at: QUARTER + 899.9, model: RAW_TEXT, routine: RAW_TEXT, ...TOKENS });
      await charge({ at: QUARTER + 900, usd: 2, model: RAW_TEXT }, "writer");
      await charge({ at: QUARTER + 1799, usd: 4 }, "writer");
      await charge({ at: QUARTER + 1800, usd: 8, model: null }, "writer");
      const ungrouped = { quarter: null, teammate: null, model: null, routine: null };
      assert.deepEqual(await ledger.spending(), [
        { ...ungrouped, ...TOKENS, calls: 4, usd: 15, unpricedCalls: 0, estimatedCalls: 0 },
      ]);
      assertHas(await ledger.spending({ by: ["quarter"] }), [
        { quarter: QUARTER, usd: 1 },
        { quarter: QUARTER + 900, usd: 6 },
        { quarter: QUARTER + 1800, usd: 8 },
      ]);
      assertHas(await ledger.spending({ by: ["model"] }), [
        { ...ungrouped, usd: 12, tokensInput: 0 },
        { ...ungrouped, model: SHOWN_TEXT, usd: 3, ...TOKENS },
      ]);
      assertHas(await ledger.spending({ by: ["routine", "teammate"] }), [
        { teammate: "scout", routine: SHOWN_TEXT, usd: 1 },
        { teammate: "writer", routine: null, usd: 14 },
      ]);
      for (const [query, usd] of [
        [{ since: QUARTER + 900, until: QUARTER + 1800 }, 6],
        [{ since: QUARTER + 1799.5 }, 14],
        [{ until: QUARTER + 900 }, 1],
        [{ until: QUARTER + 900.5 }, 7],
        [{ teammate: "writer" }, 14],
      ] as const)
        assertHas(await ledger.spending(query), [{ ...ungrouped, usd }]);
      for (const query of [{ since: QUARTER + 2700 }, { teammate: RAW_TEXT }])
        assert.deepEqual(await ledger.spending(query), []);
      for (const id of ["scout", "writer"]) await charge({ tokensInput: 2 ** 40 }, id);
      assertHas(await ledger.spending(), [{ tokensInput: 2 ** 41 + 1 }]);
    },
  },
  {
    name: "spending outlives its run, and a restored run's receipt is charged once",
    needs: ["spending", "costOfJob", "pruneSteps"],
    async verify(ledger) {
      const charge = await books(ledger);
      await charge({ job: "card", estimated: true });
      await change(ledger, "scout", { ending: SUCCESS, receipt: { apiCalls: 3, ...TOKENS } });
      const run = await charge({ job: "card" });
      assert.equal(run.receipt.costUsd, 1);
      for (const prune of ["pruneSteps", "prune"] as const) {
        assert.equal(await ledger[prune](Infinity), 1);
        assertHas(await ledger.spending({ by: ["teammate"] }), [{ teammate: "scout", usd: 2 }]);
        assert.equal(await ledger.costOfJob("card"), 2);
      }
      for (const _again of times(2)) await ledger.restore({ ...run, teammate: "guest", model: "m" });
      assertHas(await ledger.spending({ teammate: "guest", by: ["quarter", "model"] }), [
        { quarter: QUARTER, model: "m", calls: 3, estimatedCalls: 3, usd: 1, ...TOKENS },
      ]);
    },
  },
];
