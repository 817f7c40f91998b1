import assert from "node:assert/strict";
import { assertHas, assertIds, RAW_TEXT } from "../store-assertions.js";
import { START } from "../store-trial.js";
import { change, draft, finish, type LedgerCheck, SUCCESS, seed } from "./fixtures.js";

const LATER = START + 100;

export const pruneChecks: LedgerCheck[] = [
  {
    name: "a prune takes the runs that ended before the time and owe nothing, with all that is theirs",
    async verify(ledger) {
      await finish(ledger, "old", { result: "needle ".repeat(2000) }, { documents: { brief: 1 }, key: "k" });
      await ledger.postAction({ id: "action", runId: "old", request: 1 });
      await seed(ledger, {
        undated: { ending: { ...SUCCESS, completedAt: null } },
        recent: { ending: { ...SUCCESS, completedAt: LATER } },
        owing: { ending: SUCCESS, effects: ["review"] },
        live: {},
      });
      assert.equal(await ledger.prune(START), 0);
      assert.deepEqual([await ledger.prune(LATER, { dryRun: true }), await ledger.count()], [2, 5]);
      assert.deepEqual([await ledger.prune(LATER), await ledger.prune(LATER)], [2, 0]);
      await assertIds(ledger.list(), ["live", "owing", "recent"]);
      await assertIds(ledger.create([draft("old"), draft("new", { key: "k" })]), ["old", "new"]);
      assert.deepEqual(
        [await ledger.result("old"), await ledger.document("old", "brief"), await ledger.action("action")],
        [null, null, null],
      );
      assert.equal(await ledger.count({ search: "needle" }), 0);
    },
  },
  {
    name: "a pin moves from run to run, and keeps its run from a prune",
    needs: ["pinned"],
    async verify(ledger) {
      await seed(ledger, {
        c: { ending: SUCCESS },
        a: { ending: SUCCESS, pin: "tree" },
        b: { ending: SUCCESS, pin: "tree" },
      });
      await change(ledger, "c", { pin: RAW_TEXT });
      await assertIds(ledger.pinned(), ["c", "b"]);
      await change(ledger, "c", { pin: "second" });
      await assertIds(ledger.pinned(), ["c", "b"]);
      assert.deepEqual(await ledger.pinned("tree"), [await ledger.get("b")]);
      await assertIds(ledger.pinned(RAW_TEXT), ["c"]);
      await assertIds(ledger.pinned("none"), []);
      await change(ledger, "c", { unpin: true });
      await assertIds(ledger.pinned(), ["b"]);
      assert.equal(await ledger.prune(Number.MAX_SAFE_INTEGER), 2);
      await assertIds(ledger.list(), ["b"]);
    },
  },
  {
    name: "a prune takes old closed entries, and spares a run that an open entry names",
    needs: ["entry", "updateEntry"],
    async verify(ledger, { clock }) {
      const put = (key: string, closed: boolean): Promise<boolean> =>
        ledger.updateEntry("kind", key, () => ({ value: 1, closed }));
      await seed(ledger, { open: { ending: SUCCESS }, old: { ending: SUCCESS } });
      await Promise.all([put("open", false), put("old", true), put("new", false)]);
      clock.time = LATER;
      await put("new", true);
      assert.equal(await ledger.prune(LATER, { dryRun: true }), 1);
      assertHas(await ledger.entry("kind", "old"), { closed: true });
      assert.equal(await ledger.prune(LATER), 1);
      await assertIds(ledger.list(), ["open"]);
      const entries = await Promise.all(["open", "old", "new"].map((key) => ledger.entry("kind", key)));
      assertHas(entries, [{ closed: false }, null, { closed: true }]);
    },
  },
  {
    name: "pruneSteps takes the steps and transcripts of old runs, and keeps the runs",
    needs: ["pruneSteps", "countSteps", "pinned"],
    async verify(ledger) {
      const ending = { ...SUCCESS, result: "Done." };
      const documents = { transcript: [1], "transcript.2": [2], Transcript: "kept", "my transcript": "kept" };
      const steps = [{ key: "s", value: 1 }];
      const changes = {
        old: { steps, documents, ending },
        stepsOnly: { steps, ending },
        transcriptOnly: { documents, ending },
        bare: { ending },
        live: { steps, documents },
        owing: { steps, documents, ending, effects: [1] },
        pinned: { steps, documents, ending, pin: "p" },
        recent: { steps, documents, ending: { ...ending, completedAt: LATER } },
      };
      await seed(ledger, changes);
      const before = await ledger.list();
      const having = async (read: (id: string) => Promise<unknown>): Promise<string[]> => {
        const found = await Promise.all(Object.keys(changes).map(read));
        return Object.keys(changes).filter((_, index) => found[index]);
      };
      assert.deepEqual(
        [await ledger.pruneSteps(LATER, { dryRun: true }), await ledger.countSteps("old")],
        [3, 1],
      );
      assert.deepEqual([await ledger.pruneSteps(LATER), await ledger.pruneSteps(LATER)], [3, 0]);
      const spared = ["live", "owing", "pinned", "recent"];
      assert.deepEqual(await having((id) => ledger.countSteps(id)), spared);
      for (const name of ["transcript", "transcript.2"])
        assert.deepEqual(await having((id) => ledger.document(id, name)), spared);
      for (const name of ["Transcript", "my transcript"])
        assert.equal(await ledger.document("old", name), "kept");
      assert.deepEqual(await ledger.list(), before);
      await ledger.prune(LATER + 1);
      assert.equal(await ledger.countSteps("recent"), 0);
    },
  },
];
