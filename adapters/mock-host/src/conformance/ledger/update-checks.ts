import assert from "node:assert/strict";
import type { RunChange } from "@hermes-teammates/ledger";
import { assertHas, assertIds, assertRefused, assertRising, present } from "../store-assertions.js";
import { START } from "../store-trial.js";
import { change, draft, finish, type LedgerCheck, SUCCESS, waiting } from "./fixtures.js";

/** Changes to a run: details, endings, receipts and effects. */
export const updateChecks: LedgerCheck[] = [
  {
    name: "an update changes only what it names, and nothing if decide gives null or throws",
    async verify(ledger) {
      const fields = { model: "m", provider: "p", documents: { kept: 1, replaced: 1 } };
      const [run] = await ledger.create([draft("a", fields)]);
      const changed = await ledger.update("a", (seen) => {
        assert.deepEqual(seen, run);
        const details = { owner: "you", model: null, provider: undefined, state: [1] };
        return { details, conversation: "moved", documents: { kept: undefined, replaced: 2, added: 3 } };
      });
      assert.deepEqual(changed, { ...run, owner: "you", model: null, state: [1], conversation: "moved" });
      const documents = ["kept", "replaced", "added"].map((name) => ledger.document("a", name));
      assert.deepEqual(await Promise.all(documents), [1, 2, 3]);
      await assertIds(ledger.unsettled("you", "moved"), ["a"]);

      const events = await ledger.events(0);
      assert.deepEqual(await ledger.update("a", () => null), changed);
      assert.equal(await ledger.update("none", () => assert.fail("There is no run to decide on.")), null);
      // With a code as a driver's errors have, which a store must not take for its own.
      const thrown = Object.assign(new Error("Undecided"), { code: "ECONNRESET" });
      const failing = ledger.update("a", () => {
        throw thrown;
      });
      await assert.rejects(failing, (error) => error === thrown);
      assert.deepEqual([await ledger.get("a"), await ledger.events(0)], [changed, events]);
      assertHas(await change(ledger, "a", { ending: SUCCESS }), SUCCESS);
    },
  },
  {
    name: "a run ends once, and then takes only details",
    async verify(ledger, { clock }) {
      await ledger.create([waiting("a")]);
      await assertRefused(
        change(ledger, "a", { ending: { status: "running" as never } }),
        "invalid_argument",
      );
      clock.time += 5;
      const ending = { status: "failed", result: "first", error: "why", resultHash: "h" } as const;
      const run = await change(ledger, "a", { ending, receipt: { apiCalls: 1 } });
      assertHas(run, { status: "failed", summary: "first", error: "why", resultHash: "h" });
      assertHas(run, { createdAt: START, completedAt: START + 5, receipt: { apiCalls: 1 } });

      const late: RunChange = { ending: SUCCESS, details: { model: "m" }, effects: [1], documents: { d: 1 } };
      await assertRefused(change(ledger, "a", late), "already_ended");
      assert.deepEqual(
        [await ledger.get("a"), await ledger.pendingEffects("a"), await ledger.document("a", "d")],
        [run, [], null],
      );
      const after = await ledger.update("a", (seen) => {
        seen.status = "running";
        seen.receipt.apiCalls = 9;
        const details = { ...seen, summary: "second", readAt: 5, owner: undefined };
        return { details, receipt: { apiCalls: 3 } };
      });
      assert.deepEqual(after, { ...run, readAt: 5 });
      for (const completedAt of [null, 7.5])
        assertHas(await finish(ledger, `at ${completedAt}`, { completedAt }), { completedAt });
    },
  },
  {
    name: "a receipt is merged, and a figure out of range becomes null",
    async verify(ledger) {
      const receipt = { apiCalls: 1, durationSeconds: 0.1, tokensInput: 2 ** 40, costUsd: 0.000000123 };
      for (const [index, bad] of [Number.NaN, true, [1], 1e100, -1, "3", 2 ** 63].entries()) {
        await ledger.create([draft(`r${index}`)]);
        assertHas(await change(ledger, `r${index}`, { receipt }), { receipt });
        const run = await change(ledger, `r${index}`, {
          receipt: { apiCalls: bad, durationSeconds: bad, tokensOutput: 1.5 },
          ending: { ...SUCCESS, result: "ok" },
        });
        const left = { ...receipt, apiCalls: null, durationSeconds: null, tokensOutput: null };
        assertHas(run, { summary: "ok", receipt: left });
      }
    },
  },
  {
    name: "effects keep an owner busy until each is completed, once",
    async verify(ledger) {
      const busy = async (except?: string): Promise<string[]> => (await ledger.busyOwners(except)).toSorted();
      assert.deepEqual(await busy(), []);
      await ledger.create([
        draft("a"),
        waiting("b", { owner: "you" }),
        draft("c", { conversation: "other" }),
      ]);
      await finish(ledger, "settled", {}, { owner: "idle" });
      await change(ledger, "a", { ending: SUCCESS, effects: ["block", "comment"] });
      await assertIds(ledger.unsettled("me"), ["a", "c"]);
      await assertIds(ledger.unsettled("me", "chat"), ["a"]);
      await change(ledger, "c", { ending: SUCCESS });
      await change(ledger, "a", { effects: ["tell"] });
      const owed = await ledger.pendingEffects("a");
      assertHas(
        owed,
        ["block", "comment", "tell"].map((effect) => ({ runId: "a", effect })),
      );
      assertRising(owed.map(({ id }) => id));

      const completes = present(owed[0]).id;
      assertHas(await change(ledger, "b", { completes, ending: SUCCESS }), { status: "waiting" });
      await change(ledger, "a", { completes, details: { cardOutcome: "blocked" } });
      const sequence = await ledger.lastSequence();
      await change(ledger, "a", { completes, details: { cardOutcome: "refused" }, effects: ["again"] });
      assert.deepEqual(
        [await ledger.pendingEffects("a"), await ledger.events(sequence)],
        [owed.slice(1), []],
      );
      assertHas(await ledger.unsettled("me"), [{ id: "a", cardOutcome: "blocked" }]);
      assert.deepEqual([await busy(), await busy("you")], [["me", "you"], ["me"]]);
      for (const { id } of owed.slice(1)) await change(ledger, "a", { completes: id });
      assert.deepEqual([await busy(), await ledger.unsettled("me")], [["you"], []]);
      await change(ledger, "settled", { effects: ["late"] });
      assert.deepEqual(await busy("you"), ["idle"]);
    },
  },
];
