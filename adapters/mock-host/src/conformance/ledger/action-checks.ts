import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { assertHas, assertIds, assertRefused, soleWinner } from "../store-assertions.js";
import { RACERS, ROUNDS, START, times } from "../store-trial.js";
import { draft, type LedgerCheck } from "./fixtures.js";

export const actionChecks: LedgerCheck[] = [
  {
    name: "an action is posted once, and is open until it is taken",
    async verify(ledger, { clock }) {
      await ledger.create([draft("r")]);
      const posted = { id: "c", runId: "r", createdAt: START, takenBy: null, request: "first", answer: null };
      assert.deepEqual(await ledger.postAction({ id: "c", runId: "r", request: "first" }), posted);
      for (const id of ["a", "b"]) {
        clock.time -= 10;
        await ledger.postAction({ id, runId: "r", request: 1 });
      }
      assert.deepEqual(await ledger.postAction({ id: "c", runId: "r", request: "second" }), posted);
      await assertIds(ledger.openActions(0), ["c", "a", "b"]);
      assert.deepEqual(
        [await ledger.openActions(START), await ledger.openActions(START + 0.5)],
        [[posted], []],
      );
      assert.deepEqual(
        [await ledger.takeAction("c", "me"), await ledger.takeAction("c", "me")],
        [true, false],
      );
      await ledger.answerAction("c", { ok: true });
      assert.deepEqual(await ledger.action("c"), { ...posted, takenBy: "me", answer: { ok: true } });
      await assertIds(ledger.openActions(0), ["a", "b"]);
      await assertRefused(ledger.postAction({ id: "x", runId: "none", request: 1 }), "invalid_argument");
      await ledger.answerAction("x", 1);
      assert.deepEqual([await ledger.takeAction("x", "me"), await ledger.action("x")], [false, null]);
    },
  },
  {
    name: "a listener hears of actions from any connection, until it stops",
    async verify(ledger, { open }) {
      const hearer = await open();
      await ledger.create([draft("r")]);
      let [stoppedCalls, wake] = [0, (): void => {}];
      const stopFirst = hearer.onAction(() => stoppedCalls++);
      const stop = hearer.onAction(() => wake());
      try {
        // As a caller does: it reads the open actions when it is woken, and at no other time.
        const post = async (sender: typeof ledger, id: string): Promise<void> => {
          const found = new Promise<void>((resolve, reject) => {
            wake = () =>
              void hearer
                .openActions(0)
                .then((open) => open.some((one) => one.id === id) && resolve(), reject);
          });
          await Promise.all([found, sender.postAction({ id, runId: "r", request: 1 })]);
        };
        await post(ledger, "first");
        await post(hearer, "own");
        assert(stoppedCalls > 0, "Only one of two listeners was called.");
        stopFirst();
        stoppedCalls = 0;
        await post(ledger, "last");
        await sleep(20);
        assert.equal(stoppedCalls, 0);
      } finally {
        stop();
      }
    },
  },
  {
    name: "racing posts of one action agree, and one taker wins it",
    async verify(ledger, { race }) {
      await ledger.create([draft("r")]);
      for (const id of times(ROUNDS).map(String)) {
        const posted = await race(RACERS, (racer, request) => racer.postAction({ id, runId: "r", request }));
        assert.deepEqual(posted, Array(RACERS).fill(await ledger.action(id)));
        const winner = soleWinner(await race(RACERS, (racer, index) => racer.takeAction(id, `p${index}`)));
        assertHas(await ledger.action(id), { takenBy: `p${winner}` });
      }
    },
  },
];
