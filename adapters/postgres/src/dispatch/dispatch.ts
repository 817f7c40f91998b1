import {
  type Alarm,
  type Dispatch,
  LedgerError,
  type QueuedCard,
  queueOwner,
  type Run,
} from "@hermes-teammates/ledger";
import { storable } from "@hermes-teammates/text";
import { queueReadyCards } from "../board/claims.js";
import type { Store } from "../database/open-database.js";
import { ALARMS, CARDS, inSession, LOST_RUNS, SUPERVISE_SECONDS } from "./jobs.js";
import { beat, queuesWithRuns, takeRuns } from "./runs.js";

const BATCH = 100;

export function postgresDispatch(store: Store, givenMachine: string): Dispatch {
  const { database, clock, line, jobs } = store;
  const machine = storable(givenMachine);
  let supervisedAt = Number.NEGATIVE_INFINITY;

  /** A job that is not deleted times out, and is given out again. */
  async function handleEach<Data>(queue: string, handle: (data: Data) => Promise<unknown>): Promise<void> {
    const due = await database.read((session) =>
      jobs.boss.fetch<Data>(queue, { batchSize: BATCH, ...inSession(session) }),
    );
    for (const { id, data } of due) {
      await handle(data);
      await jobs.boss.deleteJob(queue, id);
    }
  }

  async function supervise(): Promise<void> {
    if (Math.abs(clock.now() - supervisedAt) < SUPERVISE_SECONDS) return;
    supervisedAt = clock.now();
    const { hasJustStarted } = await database.read((session) => clock.measure(session));
    if (!hasJustStarted) await jobs.boss.supervise();
  }

  return {
    machine,
    now: () => clock.now(),
    hold: (key, work) => line.hold(storable(key), work),
    async takeRuns({ lease, ...limits }): Promise<Run[]> {
      if (!lease)
        throw new LedgerError("invalid_argument", "Taking runs needs a lease, which names their new owner.");
      const queues = await database.read((session) => queuesWithRuns(session, machine));
      if (queues.length === 0) return [];
      await jobs.prepareFor([queueOwner(machine)]);
      return database.write((session) => takeRuns(session, store, queues, { ...limits, lease }));
    },
    beat: (runIds) => database.write((session) => beat(session, store, runIds)),
    async handleLostRuns(handle) {
      await supervise();
      await handleEach<{ runId: string }>(LOST_RUNS, ({ runId }) => handle(runId));
    },
    takeCards: (batchSize) =>
      database.write(async (session) => {
        const taken = await jobs.boss.fetch<QueuedCard>(CARDS, { batchSize, ...inSession(session) });
        if (taken.length > 0)
          await jobs.boss.deleteJob(
            CARDS,
            taken.map(({ id }) => id),
            inSession(session),
          );
        return taken.map(({ data }) => data);
      }),
    restCard: ({ board, id }, seconds) =>
      database.write((session) => jobs.queueCards(session, [{ board, id, hasRested: true }], seconds)),
    queueReadyCards: (board, assignee) =>
      database.write((session) => queueReadyCards(session, store, board, assignee)),
    async setAlarm(alarm) {
      const startAfter = new Date(alarm.at * 1000);
      await jobs.boss.send(ALARMS, alarm, {
        singletonKey: JSON.stringify([alarm.name, alarm.at]),
        startAfter,
      });
    },
    handleAlarms: (handle) => handleEach<Alarm>(ALARMS, handle),
  };
}
