import assert from "node:assert/strict";
import type { NewStep } from "@hermes-teammates/ledger";
import { assertHas, assertRefused, assertSameJson, JSON_VALUES, RAW_TEXT } from "../store-assertions.js";
import { change, draft, type LedgerCheck, SUCCESS } from "./fixtures.js";

function step(key: string, value: unknown = key): NewStep {
  return { key, value };
}

export const stepChecks: LedgerCheck[] = [
  {
    name: "steps count from 1 in each run, take each key once, and come in pages",
    needs: ["steps", "countSteps"],
    async verify(ledger, { open }) {
      const other = await open();
      await ledger.create([draft("a"), draft(RAW_TEXT)]);
      await change(ledger, "a", { steps: [step("a"), step("b"), step("a", "again"), step("c")] });
      await change(other, "a", { steps: [step("b", "again"), step("d")], ending: SUCCESS });
      const sequence = await ledger.lastSequence();
      await change(other, "a", { steps: [step("e")] });
      assertHas(await ledger.events(sequence), [{ runId: "a", type: "updated" }]);
      const all = [..."abcde"].map((value, index) => ({ number: index + 1, value }));
      assert.deepEqual(await ledger.steps("a"), all);
      assert.deepEqual(await ledger.steps("a", { limit: 2 }), all.slice(0, 2));
      assert.deepEqual(await ledger.steps("a", { after: 2, limit: 2 }), all.slice(2, 4));
      assert.deepEqual(await ledger.steps("a", { after: 4, limit: 2 }), all.slice(4));
      for (const page of [{ after: 5 }, { limit: 0 }]) assert.deepEqual(await ledger.steps("a", page), []);
      for (const bad of [{ after: -1 }, { after: 0.5 }, { limit: -1 }, { limit: Number.NaN }])
        await assertRefused(ledger.steps("a", bad), "invalid_argument");

      const odd = JSON_VALUES.map((value, index) => step(index ? RAW_TEXT + index : "a", value));
      await change(ledger, RAW_TEXT, { steps: odd });
      assertSameJson(
        (await ledger.steps(RAW_TEXT)).map(({ number, value }) => [number, value]),
        JSON_VALUES.map((value, index) => [index + 1, value]),
      );
      const counts = ["a", RAW_TEXT, "none"].map((id) => ledger.countSteps(id));
      assert.deepEqual(await Promise.all(counts), [5, odd.length, 0]);
      assert.deepEqual(await ledger.steps("none"), []);
    },
  },
];
