import assert from "node:assert/strict";
import type { LedgerEvent } from "@hermes-teammates/ledger";
import { assertHas, assertRefused, assertRising, present } from "../store-assertions.js";
import { RACERS, ROUNDS, START, times } from "../store-trial.js";
import { change, draft, finish, type LedgerCheck, SUCCESS, type WholeLedger, waiting } from "./fixtures.js";

function sequencesOf(events: LedgerEvent[]): number[] {
  return events.map(({ sequence }) => sequence);
}

export const eventChecks: LedgerCheck[] = [
  {
    name: "events tell of each write, keep only a run's newest update, and never reuse a sequence",
    async verify(ledger, { clock }) {
      assert.deepEqual([await ledger.lastSequence(), await ledger.events(0)], [0, []]);
      await ledger.create([waiting("a")]);
      await ledger.start("a");
      await change(ledger, "a", {});
      const replaced = await ledger.lastSequence();
      clock.time += 1;
      await change(ledger, "a", { conversation: "moved" });
      await change(ledger, "a", { ending: SUCCESS });
      await ledger.create([waiting("b"), draft("c")], { start: true, maxRunning: 1 });
      const events = await ledger.events(0);
      assert.deepEqual(
        events.map(({ runId, type }) => `${runId} ${type}`),
        ["a created", "a started", "a updated", "a ended", "b created", "b started", "c created", "c ended"],
      );
      assertRising(sequencesOf(events));
      assertHas(events[0], { at: START, conversation: "chat" });
      const { sequence } = present(events[2]);
      assert.deepEqual(await ledger.events(replaced, 1), [
        { sequence, at: START + 1, runId: "a", conversation: "moved", type: "updated" },
      ]);
      assert.deepEqual(await ledger.events(sequence), events.slice(3));
      const last = await ledger.lastSequence();
      assert.equal(last, events.at(-1)?.sequence);
      assert.deepEqual([await ledger.events(last), await ledger.events(0, 0)], [[], []]);
      await assertRefused(ledger.events(0, -1), "invalid_argument");

      await ledger.prune(Infinity);
      assertHas(await ledger.events(0), [{ runId: "b" }, { runId: "b" }]);
      await finish(ledger, "d");
      assertHas(await ledger.events(last), [{ type: "created" }, { type: "ended" }]);
    },
  },
  {
    name: "a follower misses no event and sees none twice while others write",
    async verify(ledger, { race, open }) {
      let writing = true;
      // Opened first, or the writers could be done before anyone follows.
      const [paging, eager, late] = [await open(), await open(), await open()];
      const follow = async (follower: WholeLedger, from: number, limit?: number): Promise<void> => {
        const seen: LedgerEvent[] = [];
        for (let more = true; more; ) {
          const wasWriting = writing;
          const page = await follower.events(seen.at(-1)?.sequence ?? from, limit);
          seen.push(...page);
          assertRising(sequencesOf(seen));
          more = wasWriting || page.length > 0;
          await new Promise(setImmediate);
        }
        assert.deepEqual(seen, await ledger.events(from));
      };
      // Some writes are long, so that one that began later can commit sooner.
      const writers = race(RACERS, async (writer, index) => {
        for (const round of times(ROUNDS)) {
          const [id, conversation] = [`r${index}.${round}`, `c${index}`];
          const batch = times(index % 3 ? 0 : 4).map((more) => draft(`${id}.${more}`, { conversation }));
          await writer.create([waiting(id, { conversation }), ...batch]);
          await writer.start(id);
          await change(writer, id, { ending: { ...SUCCESS, result: "x".repeat(index % 4 ? 1 : 20_000) } });
          await new Promise(setImmediate);
        }
      }).finally(() => {
        writing = false;
      });
      const joinMidway = async (): Promise<void> => {
        while (writing && (await late.count()) < RACERS) await new Promise(setImmediate);
        await follow(late, await late.lastSequence());
      };
      const everyone = [writers, follow(paging, 0, 7), follow(eager, 0), joinMidway()];
      await Promise.allSettled(everyone);
      await Promise.all(everyone);
      assert.equal((await ledger.events(0)).length, (await ledger.count()) + 2 * RACERS * ROUNDS);
    },
  },
];
