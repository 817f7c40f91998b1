import assert from "node:assert/strict";
import { assertHas, assertIds, assertRefused, present } from "../store-assertions.js";
import { START } from "../store-trial.js";
import { change, draft, finish, type LedgerCheck, waiting } from "./fixtures.js";

const GIVEN = {
  kind: "retry",
  previousRunId: "plain",
  requestId: "request",
  board: "ops",
  cardId: "card",
  roleHash: "hash",
  provider: "provider",
  model: "model",
  requestedRoute: "route",
  requestedEffort: "high",
  unsupported: ["steer", "route"],
  cardOutcome: "review",
  progress: { queued: true, tools: ["read", "write"], latestText: "So far" },
  readAt: START + 1,
  notifiedAt: START + 2,
  state: { step: 1 },
};

/** Creating, starting and restoring runs. */
export const createChecks: LedgerCheck[] = [
  {
    name: "a new run has its defaults or what it was given, on every connection",
    async verify(ledger, { open }) {
      const full = waiting("full", { ...GIVEN, documents: { brief: ["x"] } });
      const runs = await ledger.create([draft("plain"), full]);
      const plain = {
        ...Object.fromEntries(Object.keys(GIVEN).map((field) => [field, null])),
        ...draft("plain"),
        status: "running",
        kind: "task",
        unsupported: [],
        createdAt: START,
        completedAt: null,
        summary: null,
        summaryChars: null,
        summaryClipped: false,
        error: null,
        resultHash: null,
        receipt: {
          apiCalls: null,
          durationSeconds: null,
          tokensInput: null,
          tokensOutput: null,
          tokensCacheRead: null,
          tokensCacheWrite: null,
          tokensReasoning: null,
        },
      };
      assert.deepEqual(runs, [plain, { ...plain, ...GIVEN, id: "full", status: "waiting" }]);
      const other = await open();
      assert.deepEqual([await other.get("plain"), await other.get("full")], runs);
      assert.deepEqual(await other.list({ order: "oldest" }), runs);
      assert.deepEqual(await other.document("full", "brief"), ["x"]);
      assert.equal(await other.document("full", "other"), null);
      assert.equal(await other.document("plain", "brief"), null);
      assert.equal(await other.get("none"), null);
    },
  },
  {
    name: "a create records all or none",
    async verify(ledger) {
      await assertRefused(ledger.create([draft("a"), draft("a")]), "duplicate_run");
      const ended = draft("b", { status: "failed" as never });
      await assertRefused(ledger.create([draft("a"), ended]), "invalid_argument");
      const sharing = [draft("a", { key: "k" }), draft("b", { key: "k" })];
      await assertRefused(ledger.create(sharing), "invalid_argument");
      assert.deepEqual([await ledger.create([]), await ledger.list(), await ledger.events(0)], [[], [], []]);
      await ledger.create([draft("a")]);
      await assertRefused(ledger.create([draft("b", { documents: { d: 1 } }), draft("a")]), "duplicate_run");
      assert.deepEqual([await ledger.count(), await ledger.document("b", "d")], [1, null]);
    },
  },
  {
    name: "a taken key gives its holder, and onlyIf holds a create back",
    async verify(ledger) {
      const [first] = await ledger.create([draft("a", { key: "k" }), draft("b")]);
      assert(first && !("key" in first));
      for (const options of [{}, { onlyIf: { filter: {}, count: 0 }, maxRunning: 1 }]) {
        const again = [draft("c", { key: "new" }), draft("d", { key: "k" })];
        assert.deepEqual(await ledger.create(again, options), [first]);
      }
      assert.deepEqual(await ledger.create([draft("a", { key: "k" })]), [first]);
      await assertIds(ledger.create([draft("c", { key: "new" }), draft("d")]), ["c", "d"]);
      await assertIds(ledger.create([draft("x", { key: "new" }), draft("y", { key: "k" })]), ["c", "a"]);

      const ifCount = (id: string, count: number): ReturnType<typeof ledger.create> =>
        ledger.create([draft(id, { cardId: "card" })], { onlyIf: { filter: { cardId: "card" }, count } });
      await assertIds(ifCount("e", 1), []);
      await assertIds(ifCount("e", 0), ["e"]);
      await assertIds(ifCount("f", 0), []);
      await assertIds(ifCount("f", 1), ["f"]);
      assert.equal(await ledger.count(), 6);
    },
  },
  {
    name: "maxRunning cancels a running run, and holds back a waiting one",
    async verify(ledger) {
      const cap = { maxRunning: 1 };
      const drafts = [waiting("w"), draft("a"), draft("b"), draft("c", { conversation: "other" })];
      assertHas(await ledger.create(drafts, cap), [
        { status: "waiting" },
        { status: "running" },
        { status: "cancelled", completedAt: START, error: "Not started: at most 1 may run at once." },
        { status: "running" },
      ]);
      assert.equal(await ledger.start("w", cap), null);
      await change(ledger, "a", { ending: { status: "failed" } });
      const started = await ledger.start("w", cap);
      assert.equal(started?.status, "running");
      assert.deepEqual(await ledger.get("w"), started);
      for (const id of ["w", "b", "none"]) assert.equal(await ledger.start(id), null);

      await ledger.create([waiting("queued")]);
      const more = [waiting("d"), waiting("e"), waiting("f", { conversation: "other" })];
      const runs = await ledger.create(more, { maxRunning: 2, start: true });
      assertHas(runs, [{ status: "running" }, { status: "waiting" }, { status: "running" }]);
      assert.deepEqual(await ledger.get("d"), runs[0]);
      assertHas(await ledger.start("queued"), { status: "running" });
      const alone = draft("g", { conversation: "empty" });
      assertHas(await ledger.create([alone], { maxRunning: 0 }), [{ status: "cancelled" }]);
    },
  },
  {
    name: "a run is restored as given, but never over one that is present",
    async verify(ledger, { clock }) {
      const ended = await finish(ledger, "a", { result: "x".repeat(9000), resultHash: "h" }, GIVEN);
      const run = { ...ended, id: "b", receipt: { ...ended.receipt, apiCalls: 2, costUsd: 0.5 } };
      const sequence = await ledger.lastSequence();
      clock.time += 50;
      await ledger.restore(run);
      await ledger.restore({ ...run, summary: "changed" });
      assert.deepEqual(await ledger.get("b"), run);
      assert.deepEqual(await ledger.result("b"), { text: "x".repeat(8000), truncated: true });
      assertHas(await ledger.events(sequence), [{ runId: "b", type: "created" }]);
      await assertRefused(ledger.restore({ ...run, id: "c", status: "lost" as never }), "invalid_argument");

      const [live] = await ledger.create([waiting("live")]);
      await ledger.restore({ ...present(live), id: "copy", owner: "you" });
      await assertIds(ledger.unsettled("you"), ["copy"]);
    },
  },
  {
    name: "a closed ledger refuses calls, and leaves the others open",
    async verify(ledger, { open }) {
      const other = await open();
      await ledger.create([draft("a")]);
      await ledger.close();
      await ledger.close();
      await assertRefused(ledger.get("a"), "ledger_closed");
      await assertRefused(ledger.list(), "ledger_closed");
      await assertRefused(ledger.create([draft("b")]), "ledger_closed");
      await assertRefused(change(ledger, "a", {}), "ledger_closed");
      await other.create([draft("c")]);
      await other.close();
      await assertIds((await open()).list(), ["c", "a"]);
    },
  },
];
