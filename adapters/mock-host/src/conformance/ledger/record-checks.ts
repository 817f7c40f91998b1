import assert from "node:assert/strict";
import type { StoredChain } from "@hermes-teammates/ledger";
import {
  assertHas,
  assertIds,
  assertRising,
  assertSameJson,
  JSON_VALUES,
  present,
  RAW_TEXT,
  SHOWN_TEXT,
} from "../store-assertions.js";
import { START } from "../store-trial.js";
import type { LedgerCheck } from "./fixtures.js";

const UNDECIDED = new Error("Undecided");

function undecided(): never {
  throw UNDECIDED;
}

function chain(id: string): StoredChain {
  return { id, conversation: "chat", owner: "me", plan: { steps: [1] } };
}

/** What belongs to no run: chains, entries and lessons. */
export const recordChecks: LedgerCheck[] = [
  {
    name: "a chain is replaced whole, and found by its id and its owner",
    async verify(ledger) {
      await ledger.saveChain(chain("a"));
      assert.deepEqual([await ledger.chainsOf("me"), await ledger.chainsOf("you")], [[chain("a")], []]);
      const replaced = { id: "a", conversation: "other", owner: null, plan: 2, closed: true };
      await ledger.saveChain(replaced);
      assert.deepEqual([await ledger.chain("a"), await ledger.chainsOf("me")], [replaced, []]);
      await ledger.saveChain(chain("a"));
      assert.deepEqual([await ledger.chain("a"), await ledger.chain("b")], [chain("a"), null]);
    },
  },
  {
    name: "a chain is updated in part, and listed in its place until it is closed",
    needs: ["updateChain", "openChains"],
    async verify(ledger) {
      for (const id of ["c", "a", "b", "c"]) await ledger.saveChain(chain(id));
      const changed = await ledger.updateChain("c", ({ plan }) => ({ owner: null, plan: [plan] }));
      assert.deepEqual(changed, { ...chain("c"), owner: null, plan: [chain("c").plan] });
      assert.deepEqual(await ledger.updateChain("c", () => null), changed);
      await assert.rejects(ledger.updateChain("c", undecided), (error) => error === UNDECIDED);
      assert.equal(await ledger.updateChain("none", undecided), null);
      assert.deepEqual(await ledger.openChains(), [changed, chain("a"), chain("b")]);
      assertHas(await ledger.updateChain("a", () => ({ closed: true })), { closed: true });
      await assertIds(ledger.openChains(), ["c", "b"]);
    },
  },
  {
    name: "an entry is kept by kind and key, and listed in its place until it is closed",
    needs: ["entry", "openEntries", "updateEntry"],
    async verify(ledger, { clock }) {
      const put = (kind: string, key: string, value: unknown, closed = false): Promise<boolean> =>
        ledger.updateEntry(kind, key, () => ({ value, closed }));
      assert.equal(await ledger.updateEntry("kind", "b", () => null), false);
      await assert.rejects(ledger.updateEntry("kind", "b", undecided), (error) => error === UNDECIDED);
      assert.deepEqual([await ledger.entry("kind", "b"), await ledger.openEntries("kind")], [null, []]);
      for (const key of ["c", "a", "b"]) {
        assert.equal(await put("kind", key, 1), true);
        clock.time -= 1;
      }
      await put("other", "c", 2);
      await put("kind", "a", 3, true);
      await ledger.updateEntry("kind", "c", (entry) => ({ value: entry, closed: false }));
      assert.deepEqual(await ledger.openEntries("kind"), [
        { key: "c", value: { key: "c", value: 1, closed: false }, closed: false },
        { key: "b", value: 1, closed: false },
      ]);
      assert.deepEqual(await ledger.entry("kind", "a"), { key: "a", value: 3, closed: true });
      for (const value of JSON_VALUES) {
        await put(RAW_TEXT, RAW_TEXT, value);
        assertSameJson((await ledger.entry(RAW_TEXT, RAW_TEXT))?.value, value);
      }
      assertHas(await ledger.openEntries(RAW_TEXT), [{ key: SHOWN_TEXT }]);
    },
  },
  {
    name: "lessons come newest first, are not repeated, and can be forgotten",
    async verify(ledger, { clock }) {
      // Too long and too varied for a row of an index.
      const long = Array.from({ length: 4000 }, (_, index) => Math.sin(index).toFixed(4)).join();
      for (const text of ["cite lines", long, "cite lines"]) {
        clock.time -= 1;
        await ledger.addLesson({ teammate: "scout", text });
      }
      await ledger.addLesson({ teammate: "writer", text: "cite lines" });
      const scouts = await ledger.lessons({ teammate: "scout" });
      assertHas(scouts, [{ teammate: "scout", text: "cite lines", createdAt: START - 3 }, { text: long }]);
      assertRising((await ledger.lessons()).map(({ id }) => id).toReversed());
      assertHas(await ledger.lessons({ limit: 2 }), [{ teammate: "writer" }, scouts[0]]);
      assert.deepEqual(await ledger.lessons({ limit: 0 }), []);
      const { id } = present(scouts[0]);
      assert.deepEqual(
        [await ledger.forgetLessons([]), await ledger.forgetLessons([id, id, 2 ** 40])],
        [0, 1],
      );
      assertHas(await ledger.lessons(), [{ teammate: "writer" }, { text: long }]);
    },
  },
];
