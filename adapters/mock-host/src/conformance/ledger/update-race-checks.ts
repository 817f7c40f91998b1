import assert from "node:assert/strict";
import { assertHas, present, soleWinner } from "../store-assertions.js";
import { RACERS, ROUNDS, START, times } from "../store-trial.js";
import { change, draft, type LedgerCheck, SUCCESS } from "./fixtures.js";

function appended(list: unknown, index: number): number[] {
  return [...((list ?? []) as number[]), index];
}

function assertEveryRacer(list: unknown): void {
  assert.deepEqual(
    (list as number[]).toSorted((a, b) => a - b),
    times(RACERS),
  );
}

/** Writes that read what they change. */
export const updateRaceChecks: LedgerCheck[] = [
  {
    name: "racing updates of a run lose no write",
    async verify(ledger, { race }) {
      for (const id of times(ROUNDS).map(String)) {
        await ledger.create([draft(id)]);
        const sequence = await ledger.lastSequence();
        await race(RACERS, (racer, index) =>
          racer.update(id, ({ state }) => ({ details: { state: appended(state, index) }, effects: [index] })),
        );
        const { state } = present(await ledger.get(id));
        assertEveryRacer(state);
        assert.deepEqual(
          (await ledger.pendingEffects(id)).map(({ effect }) => effect),
          state,
        );
        assertHas(await ledger.events(sequence), [{ type: "updated" }]);
      }
    },
  },
  {
    name: "of racing endings one wins, and of racing completions of an effect",
    async verify(ledger, { race }) {
      for (const id of times(ROUNDS).map(String)) {
        await ledger.create([draft(id)]);
        const resultOf = (index: number): string => `${index} `.repeat(5000);
        const answers = await race(RACERS, (racer, index) =>
          change(racer, id, { ending: { ...SUCCESS, result: resultOf(index) }, effects: [index] }).catch(
            (error) => assert.equal(error.code, "already_ended", error),
          ),
        );
        const winner = soleWinner(answers);
        assert.deepEqual(await ledger.get(id), answers[winner]);
        assert.equal((await ledger.result(id))?.text, resultOf(winner));
        const owed = await ledger.pendingEffects(id);
        assertHas(owed, [{ effect: winner }]);

        await race(RACERS, (racer) => change(racer, id, { completes: owed[0]?.id, effects: times(RACERS) }));
        const next = await ledger.pendingEffects(id);
        assert.equal(next.length, RACERS);
        await race(RACERS, (racer, index) => change(racer, id, { completes: next[index]?.id }));
        assert.deepEqual(await ledger.busyOwners(), []);
      }
    },
  },
  {
    name: "racing updates of an entry lose no write, even if it is new",
    needs: ["entry", "updateEntry"],
    async verify(ledger, { race }) {
      for (const key of times(ROUNDS).map(String)) {
        await race(RACERS, (racer, index) =>
          racer.updateEntry("list", key, (entry) => ({
            value: appended(entry?.value, index),
            closed: false,
          })),
        );
        assertEveryRacer((await ledger.entry("list", key))?.value);
        const wrote = await race(RACERS, (racer, value) =>
          racer.updateEntry("first", key, (entry) => (entry ? null : { value, closed: false })),
        );
        assertHas(await ledger.entry("first", key), { value: soleWinner(wrote) });
      }
    },
  },
  {
    name: "racing updates of a chain lose no write",
    needs: ["updateChain"],
    async verify(ledger, { race }) {
      for (const id of times(ROUNDS).map(String)) {
        await race(RACERS, (racer) => racer.saveChain({ id, conversation: "chat", owner: null, plan: [] }));
        await race(RACERS, (racer, index) =>
          racer.updateChain(id, ({ plan }) => ({ plan: appended(plan, index) })),
        );
        assertEveryRacer((await ledger.chain(id))?.plan);
      }
    },
  },
  {
    name: "racing charges add up, and racing steps are numbered without a gap",
    needs: ["steps", "spending", "costOfJob"],
    async verify(ledger, { race }) {
      const ids = ["a", "b", "c"];
      await ledger.create(ids.map((id) => draft(id)));
      await race(RACERS, async (racer, index) => {
        for (const round of times(ROUNDS)) {
          // Two models and jobs in both orders, which would deadlock a store that locks sums as they come.
          const steps = (index % 2 ? ["x", "y"] : ["y", "x"]).map((name) => ({
            key: `${name} ${round} ${index}`,
            value: index,
            charge: { at: START, usd: 0.25, tokensInput: 1, model: name, job: name },
          }));
          const shared = { key: `shared ${round}`, value: null, charge: { at: START, usd: 1, model: "z" } };
          await change(racer, present(ids[index % ids.length]), { steps: [...steps, shared] });
        }
      });
      const [calls, sharedCalls] = [RACERS * ROUNDS, ids.length * ROUNDS];
      const each = { calls, usd: calls / 4, tokensInput: calls };
      assertHas(await ledger.spending({ by: ["model"] }), [
        each,
        each,
        { calls: sharedCalls, usd: sharedCalls },
      ]);
      assert.deepEqual([await ledger.costOfJob("x"), await ledger.costOfJob("y")], [each.usd, each.usd]);
      for (const id of ids) {
        assertHas(await ledger.get(id), { receipt: { costUsd: (2 * each.usd + sharedCalls) / ids.length } });
        assert.deepEqual(
          (await ledger.steps(id)).map(({ number }) => number - 1),
          times((2 * calls + sharedCalls) / ids.length),
        );
      }
    },
  },
  {
    name: "racing writers leave one copy of a lesson, and one holder of a pin",
    needs: ["pinned"],
    async verify(ledger, { race }) {
      await ledger.create(times(RACERS).map((index) => draft(`r${index}`)));
      for (const name of times(ROUNDS).map(String)) {
        await race(RACERS, (racer) => racer.addLesson({ teammate: name, text: "Be brief" }));
        assert.equal((await ledger.lessons({ teammate: name })).length, 1);
        await race(RACERS, (racer, index) => change(racer, `r${index}`, { pin: name }));
        assert.equal((await ledger.pinned(name)).length, 1);
      }
    },
  },
];
