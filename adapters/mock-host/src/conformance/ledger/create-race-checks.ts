import assert from "node:assert/strict";
import { assertIds, idsOf, soleWinner } from "../store-assertions.js";
import { RACERS, ROUNDS, times } from "../store-trial.js";
import { draft, type LedgerCheck, waiting } from "./fixtures.js";

/** Writes that count or look before they insert. */
export const createRaceChecks: LedgerCheck[] = [
  {
    name: "racing creates and starts never pass maxRunning, and leave no place empty",
    async verify(ledger, { race }) {
      const maxRunning = 3;
      // One way of starting in each round, and then all three together.
      for (const round of times(3 + ROUNDS)) {
        const conversation = `c${round}`;
        await ledger.create(times(RACERS).map((index) => waiting(`w${round}.${index}`, { conversation })));
        const answers = await race(RACERS, async (racer, index) => {
          const [id, way] = [`${round}.${index}`, round < 3 ? round : (index + round) % 3];
          if (way === 0) return racer.start(`w${id}`, { maxRunning });
          const run = draft(id, { conversation, status: way === 1 ? "running" : "waiting" });
          return (await racer.create([run], { maxRunning, start: way === 2 }))[0];
        });
        const told = answers.flatMap((run) => (run?.status === "running" ? run.id : []));
        const stored = await ledger.list({ conversation, statuses: ["running"] });
        assert.equal(stored.length, maxRunning);
        assert.deepEqual(idsOf(stored).toSorted(), told.toSorted());
      }
    },
  },
  {
    name: "of racing starts of one run, one wins",
    async verify(ledger, { race }) {
      for (const id of times(ROUNDS).map(String)) {
        await ledger.create([waiting(id)]);
        soleWinner(await race(RACERS, (racer) => racer.start(id)));
      }
      assert.equal((await ledger.events(0)).length, 2 * ROUNDS);
    },
  },
  {
    name: "of racing creates with onlyIf, exactly one acts",
    async verify(ledger, { race }) {
      for (const field of ["cardId", "previousRunId", "requestId", "conversation", "teammate"]) {
        const filter = { [field]: "shared" };
        for (const count of times(2)) {
          // The racers have nothing else in common that a store could lock.
          const answers = await race(RACERS, (racer, index) => {
            const id = `${field} ${count} ${index}`;
            const run = draft(id, { conversation: id, teammate: id, owner: id, ...filter });
            return racer.create([run], { onlyIf: { filter, count } });
          });
          soleWinner(answers.map((runs) => runs.length));
          assert.equal(await ledger.count(filter), count + 1);
        }
      }
    },
  },
  {
    name: "racing creates of one key or one id make one run",
    async verify(ledger, { race }) {
      for (const key of times(ROUNDS).map(String)) {
        const answers = await race(RACERS, (racer, index) => {
          // In both orders, which would deadlock a store that locks keys as they come.
          const keys = index % 2 ? [`${key}a`, `${key}b`] : [`${key}b`, `${key}a`];
          const fields = { requestId: key, conversation: `c${index}` };
          return racer.create(keys.map((one) => draft(`${one}.${index}`, { ...fields, key: one })));
        });
        const stored = idsOf(await ledger.list({ requestId: key })).toSorted();
        assert.equal(stored.length, 2);
        for (const runs of answers) assert.deepEqual(idsOf(runs).toSorted(), stored);

        const made = await race(RACERS, (racer, index) =>
          racer
            .create([draft(key, { conversation: `c${index}`, cardId: key })])
            .catch((error) => assert.equal(error.code, "duplicate_run", error)),
        );
        const [run] = made[soleWinner(made)] ?? [];
        assert(run);
        await race(RACERS, (racer) => racer.restore({ ...run, id: `${key} copy` }));
        await assertIds(ledger.list({ cardId: key }), [`${key} copy`, key]);
      }
    },
  },
];
