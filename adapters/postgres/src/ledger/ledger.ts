import type { Dispatch, Lease, Ledger } from "@hermes-teammates/ledger";
import type { Store } from "../database/open-database.js";
import type { Session } from "../database/session.js";
import { answerAction, postAction, readAction, readOpenActions, takeAction } from "./actions.js";
import { lockChain, readChain, readChainsOf, readOpenChains, saveChain } from "./chains.js";
import { createRuns, restoreRun, startRun } from "./create.js";
import { lockEntry, readEntry, readOpenEntries, saveEntry } from "./entries.js";
import { readEvents, readLastSequence } from "./events.js";
import { checkLease, leaseState, revokeLease, takeLease } from "./leases.js";
import { addLesson, forgetLessons, readLessons } from "./lessons.js";
import { pruneRuns, pruneSteps } from "./prune.js";
import { countRuns, listRuns, teammateStats } from "./queries.js";
import { readBusyOwners, readDocument, readEffects, readPinned, readResult, readUnsettled } from "./reads.js";
import { RunReader } from "./run-reader.js";
import { readCostOfJob, readSpending } from "./spending.js";
import { countSteps, readSteps } from "./steps.js";
import { updateRun } from "./update.js";

type Work<Value> = (session: Session) => Promise<Value>;

export function postgresLedger(store: Store, dispatch: Dispatch): Required<Ledger> {
  const { database, clock, line, jobs } = store;
  const read = <Value>(work: Work<Value>): Promise<Value> => database.read(work);
  const write = <Value>(work: Work<Value>): Promise<Value> => database.write(work);
  const writeUnder = <Value>(lease: Lease | undefined, work: Work<Value>): Promise<Value> =>
    write((session) => {
      checkLease(session, clock, lease);
      return work(session);
    });
  const isLong = { isLong: true };
  const runReader = new RunReader(database);
  const lastUpdates = new Map<string, Promise<unknown>>();

  /** A process's updates of one run land in the order in which it made them, as they do on one connection. */
  async function inOrder<Value>(id: string, work: Work<Value>): Promise<Value> {
    const next = (): Promise<Value> => write(work);
    const turn = lastUpdates.get(id)?.then(next, next) ?? next();
    lastUpdates.set(id, turn);
    return turn.finally(() => lastUpdates.get(id) === turn && lastUpdates.delete(id));
  }

  return {
    dispatch,
    async create(drafts, options) {
      await jobs.prepareFor(drafts.map(({ owner }) => owner));
      return writeUnder(options?.lease, (session) => createRuns(session, store, drafts, options));
    },
    start: (id, options) => write((session) => startRun(session, store, id, options)),
    update: (id, decide, options) =>
      inOrder(id, (session) => updateRun(session, store, id, decide, options?.lease)),
    restore: (run, options) => writeUnder(options?.lease, (session) => restoreRun(session, store, run)),
    takeLease: (owner) => write((session) => takeLease(session, clock, owner)),
    async revokeLease(owner, { onlyIfExpired = false } = {}) {
      const state = onlyIfExpired && (await read((session) => leaseState(session, clock, owner)));
      if (state === "revoked" || state === "running") return state === "revoked";
      return write((session) => revokeLease(session, clock, owner, onlyIfExpired));
    },
    get: (id) => runReader.get(id),
    list: (query = {}) => read((session) => listRuns(session, query)),
    count: (filter = {}) => read((session) => countRuns(session, filter)),
    stats: (filter = {}) => read((session) => teammateStats(session, filter)),
    result: (id) => read((session) => readResult(session, id)),
    document: (id, name) => read((session) => readDocument(session, id, name)),
    steps: (id, page = {}) => read((session) => readSteps(session, id, page)),
    countSteps: (id) => read((session) => countSteps(session, id)),
    spending: (query = {}) => read((session) => readSpending(session, query)),
    costOfJob: (job) => read((session) => readCostOfJob(session, job)),
    pendingEffects: (id) => read((session) => readEffects(session, id)),
    busyOwners: (except) => read((session) => readBusyOwners(session, except)),
    unsettled: (owner, conversation) => read((session) => readUnsettled(session, owner, conversation)),
    pinned: (name) => read((session) => readPinned(session, name)),
    events: (sequence, limit) => read((session) => readEvents(session, sequence, limit)),
    lastSequence: () => read(readLastSequence),
    postAction: (action) => write((session) => postAction(session, action, clock.now())),
    action: (id) => read((session) => readAction(session, id)),
    openActions: (since) => read((session) => readOpenActions(session, since)),
    takeAction: (id, taker) => write((session) => takeAction(session, id, taker)),
    answerAction: (id, answer) => write((session) => answerAction(session, id, answer)),
    onAction: (listener) => line.listen(listener),
    saveChain: (chain, options) => writeUnder(options?.lease, (session) => saveChain(session, chain)),
    chain: (id) => read((session) => readChain(session, id)),
    chainsOf: (owner) => read((session) => readChainsOf(session, owner)),
    openChains: () => read(readOpenChains),
    updateChain: (id, decide, options) =>
      write(async (session) => {
        const chain = await lockChain(session, id);
        const change = chain && decide(chain);
        if (!chain || !change) return chain;
        checkLease(session, clock, options?.lease);
        await saveChain(session, { ...chain, ...change });
        return readChain(session, id);
      }),
    entry: (kind, key) => read((session) => readEntry(session, kind, key)),
    openEntries: (kind) => read((session) => readOpenEntries(session, kind)),
    updateEntry: (kind, key, decide, options) =>
      write(async (session) => {
        const change = decide(await lockEntry(session, kind, key));
        if (!change) return false;
        checkLease(session, clock, options?.lease);
        saveEntry(session, kind, { ...change, key }, clock.now());
        return true;
      }),
    addLesson: (lesson, options) =>
      writeUnder(options?.lease, (session) => addLesson(session, lesson, clock.now())),
    lessons: (query = {}) => read((session) => readLessons(session, query)),
    forgetLessons: (ids) => write((session) => forgetLessons(session, ids)),
    prune: (before, { dryRun = false } = {}) =>
      database.write((session) => pruneRuns(session, before, dryRun, clock.now()), isLong),
    pruneSteps: (before, { dryRun = false } = {}) =>
      database.write((session) => pruneSteps(session, before, dryRun), isLong),
    close: store.close,
  };
}
