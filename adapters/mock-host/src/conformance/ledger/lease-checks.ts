import assert from "node:assert/strict";
import { LEASE_SECONDS, type Lease, type Run } from "@hermes-teammates/ledger";
import { assertRefused, assertRising, present, RAW_TEXT } from "../store-assertions.js";
import { RACERS, ROUNDS, START, times } from "../store-trial.js";
import { draft, finish, type LedgerCheck, SUCCESS, type WholeLedger, waiting } from "./fixtures.js";

const IF_EXPIRED = { onlyIfExpired: true };
/** A store may leave out a renewal that would gain less than a second. */
const SURELY_HELD = LEASE_SECONDS - 1.125;

type Write = (ledger: WholeLedger, run: Run, options: { lease: Lease }) => Promise<unknown> | undefined;

/** Each is given a waiting run, and a chain has that run's id. It gives undefined if the method is missing. */
const WRITES: Record<string, Write> = {
  create: (ledger, { id }, options) => ledger.create([draft(`${id} next`)], options),
  start: (ledger, { id }, options) => ledger.start(id, options),
  update: (ledger, { id }, options) => ledger.update(id, () => ({ ending: SUCCESS, effects: [1] }), options),
  restore: (ledger, run, options) => ledger.restore({ ...run, id: `${run.id} copy` }, options),
  saveChain: (ledger, { id }, options) =>
    ledger.saveChain({ id, conversation: "chat", owner: null, plan: 2 }, options),
  addLesson: (ledger, { id }, options) => ledger.addLesson({ teammate: "scout", text: id }, options),
  updateChain: (ledger, { id }, options) => ledger.updateChain?.(id, () => ({ plan: 2 }), options),
  updateEntry: (ledger, { id }, options) =>
    ledger.updateEntry?.("kind", id, () => ({ value: 1, closed: false }), options),
};

async function prepare(ledger: WholeLedger, id: string): Promise<Run> {
  await ledger.saveChain({ id, conversation: "chat", owner: null, plan: 1 });
  return present((await ledger.create([waiting(id)]))[0]);
}

function contents(ledger: WholeLedger, id: string): Promise<unknown[]> {
  const ofRun = [ledger.pendingEffects(id), ledger.chain(id), ledger.entry?.("kind", id)];
  return Promise.all([ledger.list(), ledger.events(0), ledger.lessons(), ...ofRun]);
}

const needs: LedgerCheck["needs"] = ["takeLease", "revokeLease"];

export const leaseChecks: LedgerCheck[] = [
  {
    name: "a lease keeps its epoch until it is revoked, and expires by the clock",
    needs,
    async verify(ledger, { clock, open }) {
      const other = await open();
      const lease = await ledger.takeLease(RAW_TEXT);
      clock.time += 1000;
      assert.deepEqual(await other.takeLease(RAW_TEXT), lease);
      assert.equal(await other.revokeLease(RAW_TEXT, IF_EXPIRED), false);
      for (const owner of [RAW_TEXT, "stranger"])
        for (const options of [undefined, undefined, IF_EXPIRED])
          assert.equal(await other.revokeLease(owner, options), true);
      const next = await ledger.takeLease(RAW_TEXT);
      assertRising([lease.epoch, next.epoch]);
      await assertRefused(ledger.create([draft("a")], { lease }), "lease_lost");
      await assertRefused(ledger.create([draft("a")], { lease: { ...next, owner: "you" } }), "lease_lost");
      await ledger.create([draft("a")], { lease: next });

      for (const [owner, firstAsked] of [
        ["took it", START],
        ["never had one", START + 5000],
        ["took it before the clock was set back", START - 90],
      ] as const) {
        clock.time = START;
        if (owner !== "never had one") await ledger.takeLease(owner);
        const answers: boolean[] = [];
        for (const later of [0, SURELY_HELD, LEASE_SECONDS, 0]) {
          clock.time = firstAsked + later;
          answers.push(await other.revokeLease(owner, IF_EXPIRED));
        }
        assert.deepEqual({ owner, answers }, { owner, answers: [false, false, true, true] });
      }
    },
  },
  {
    name: "every write renews its lease, even an expired one",
    needs,
    async verify(ledger, { clock }) {
      for (const [name, write] of Object.entries(WRITES)) {
        for (const gap of [2, 1000]) {
          const owner = `${name} after ${gap} s`;
          const [run, lease] = [await prepare(ledger, owner), await ledger.takeLease(owner)];
          const before = await contents(ledger, run.id);
          const writtenAt = clock.time + gap;
          clock.time = writtenAt;
          const writing = write(ledger, run, { lease });
          if (!writing) continue;
          await writing;
          assert.notDeepEqual(await contents(ledger, run.id), before, `${owner} wrote nothing.`);
          clock.time = writtenAt + SURELY_HELD;
          assert.equal(await ledger.revokeLease(owner, IF_EXPIRED), false, `${owner} did not renew.`);
          clock.time = writtenAt + LEASE_SECONDS;
          assert.equal(await ledger.revokeLease(owner, IF_EXPIRED), true, `${owner} renewed for too long.`);
        }
      }
    },
  },
  {
    name: "a revoked lease writes nothing",
    needs,
    async verify(ledger, { open }) {
      const lease = await ledger.takeLease("me");
      const [running] = await ledger.create([draft("running")], { lease });
      const run = await prepare(ledger, "a");
      const before = await contents(ledger, run.id);
      await (await open()).revokeLease("me");
      for (const [name, write] of Object.entries(WRITES)) {
        const writing = write(ledger, run, { lease });
        if (writing) await assert.rejects(writing, { code: "lease_lost" }, `${name} was not refused.`);
      }
      assert.deepEqual(await contents(ledger, run.id), before);
      // With nothing to write, no lease is asked for.
      assert.deepEqual(await ledger.update("running", () => null, { lease }), running);
      assert.equal(await ledger.start("running", { lease }), null);
    },
  },
  {
    name: "a prune takes only old leases that own nothing, and their epochs never come again",
    needs,
    async verify(ledger, { clock }) {
      const owners = ["busy", "chained", "fresh", "idle"];
      const takeAll = (): Promise<Lease[]> => Promise.all(owners.map((owner) => ledger.takeLease(owner)));
      const before = await takeAll();
      await ledger.create([draft("a", { owner: "busy" })]);
      await finish(ledger, "b", {}, { owner: "idle" });
      await ledger.saveChain({ id: "c", conversation: "chat", owner: "chained", plan: 1 });
      clock.time += 1000;
      await ledger.takeLease("fresh");
      await ledger.prune(Infinity);
      await assertRefused(ledger.create([draft("d")], { lease: before[3] }), "lease_lost");
      const after = await takeAll();
      assert.deepEqual(after.slice(0, 3), before.slice(0, 3));
      assertRising([present(before[3]).epoch, present(after[3]).epoch]);
    },
  },
  {
    name: "racing takers of a lease agree on its epoch",
    needs,
    async verify(ledger, { race }) {
      for (const owner of times(ROUNDS).map(String)) {
        const epochs: number[] = [];
        for (const _firstThenRevoked of times(2)) {
          const leases = await race(RACERS, (racer) => racer.takeLease(owner));
          const held = await ledger.takeLease(owner);
          assert.deepEqual(leases, Array(RACERS).fill(held));
          epochs.push(held.epoch);
          await ledger.revokeLease(owner);
        }
        assertRising(epochs);
      }
    },
  },
  {
    name: "no racing write lands after its lease was revoked, and a renewed lease is not taken as expired",
    needs,
    async verify(ledger, { race, clock }) {
      for (const round of times(2 * ROUNDS)) {
        const [owner, onlyIfExpired] = [`p${round}`, round % 2 === 0];
        const lease = await ledger.takeLease(owner);
        clock.time += 2 * LEASE_SECONDS;
        let seen: number | null = null;
        await race(RACERS, async (racer, index) => {
          if (index === round % RACERS) {
            if (await racer.revokeLease(owner, { onlyIfExpired })) seen = await racer.count({ owner });
            return;
          }
          const drafts = times(3).map((more) => draft(`${owner}.${index}.${more}`, { owner }));
          await racer
            .create(drafts, { lease })
            .catch((error) => assert.equal(error.code, "lease_lost", error));
        });
        const written = await ledger.count({ owner });
        if (onlyIfExpired) assert.equal(written, seen === null ? 3 * (RACERS - 1) : 0);
        else assert.equal(written, seen);
      }
    },
  },
];
