import assert from "node:assert/strict";
import { assertHas } from "../store-assertions.js";
import { START } from "../store-trial.js";
import { change, draft, type LedgerCheck, SUCCESS } from "./fixtures.js";

export const statsChecks: LedgerCheck[] = [
  {
    name: "stats sum each teammate's runs, and leave unknown durations out of the median",
    async verify(ledger, { clock }) {
      assert.deepEqual(await ledger.stats(), []);
      await ledger.create([draft("w", { teammate: "writer" })]);
      for (const [status, durationSeconds] of [
        ["unknown", 100],
        ["succeeded", 1],
        ["interrupted", 5],
        ["failed", 2],
        ["cancelled", null],
        ["needs_input", null],
      ] as const) {
        clock.time += 1;
        await ledger.create([draft(status)]);
        const receipt = {
          durationSeconds,
          tokensInput: 10,
          tokensOutput: durationSeconds,
          tokensCacheRead: 0,
        };
        await change(ledger, status, { ending: { status }, receipt });
      }
      const none = { tokensInput: null, tokensOutput: null, tokensCacheRead: null, tokensCacheWrite: null };
      const scout = {
        ...{ teammate: "scout", runs: 6, succeeded: 1, failed: 3, cancelled: 1 },
        ...{ medianDurationSeconds: 3.5, lastRunAt: START + 6 },
        ...{ ...none, tokensInput: 60, tokensOutput: 108, tokensCacheRead: 0 },
      };
      const writer = {
        ...{ teammate: "writer", runs: 1, succeeded: 0, failed: 0, cancelled: 0 },
        ...{ medianDurationSeconds: null, lastRunAt: START, ...none },
      };
      assert.deepEqual(await ledger.stats(), [scout, writer]);
      assert.deepEqual(await ledger.stats({ teammate: "writer" }), [writer]);
      assertHas(await ledger.stats({ since: START + 2 }), [{ runs: 5, medianDurationSeconds: 2 }]);
      assert.deepEqual(await ledger.stats({ search: "nothing" }), []);

      for (const id of ["a", "b", "c"]) {
        await ledger.create([draft(id, { conversation: "huge" })]);
        await change(ledger, id, { receipt: { tokensInput: 2 ** 62, tokensCacheWrite: 2 }, ending: SUCCESS });
      }
      assert.deepEqual(await ledger.stats({ conversation: "chat" }), [scout, writer]);
      const huge = { tokensInput: 3 * 2 ** 62, tokensCacheWrite: 6 };
      assertHas(await ledger.stats({ conversation: "huge" }), [huge]);
      await ledger.prune(START + 2);
      assertHas(await ledger.stats(), [{ runs: 8, failed: 2, medianDurationSeconds: 2 }, writer]);
    },
  },
];
