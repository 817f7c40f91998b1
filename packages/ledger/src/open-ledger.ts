import { realpathSync } from "node:fs";
import { storable } from "@hermes-teammates/text";
import { fileSignal, memorySignal } from "./action-signal.js";
import { answerAction, postAction, readAction, readOpenActions, takeAction } from "./actions.js";
import { readChain, readChainsOf, readOpenChains, saveChain } from "./chains.js";
import { claimRun, createRuns } from "./create.js";
import { readEntry, readOpenEntries, saveEntry } from "./entries.js";
import { fileStorage } from "./file-storage.js";
import { LEDGER_FORMAT } from "./format.js";
import type { Lease } from "./lease.js";
import { leaseState, renewLease, revokeLease, takeLease } from "./leases.js";
import type { Ledger } from "./ledger.js";
import { LedgerError } from "./ledger-error.js";
import { importRuns, needsImport } from "./legacy/import.js";
import { addLesson, forgetLessons, readLessons } from "./lessons.js";
import { memoryStorage } from "./memory-storage.js";
import { readPinned } from "./pins.js";
import { countRuns, listRuns, teammateStats } from "./queries.js";
import {
  readBusyOwners,
  readDocument,
  readEffects,
  readEvents,
  readLastSequence,
  readResult,
  readRun,
  readUnsettled,
} from "./reads.js";
import type { Session } from "./session.js";
import { readCostOfJob, readSpending } from "./spending.js";
import { checkVersion } from "./sqlite/format.js";
import { countSteps, readSteps } from "./steps.js";
import type { Access } from "./storage.js";
import { backUp, integrityProblems } from "./upkeep.js";
import { pruneRuns, pruneSteps, restoreRun, updateRun } from "./writes.js";

/** A ledger in one SQLite file. */
export interface SqliteLedger<State = unknown, Effect = unknown> extends Ledger<State, Effect> {
  /** Writes a consistent copy to `file`, which must not exist. Other processes may go on writing. */
  backup(file: string): Promise<void>;
  /** What SQLite's integrity check finds wrong. Empty if the ledger is sound. */
  verify(): Promise<string[]>;
  /** Adds the runs of the Python plugin's ledger at `path` that were not imported before, all or none. */
  importLegacy(path: string): Promise<{ imported: number }>;
}

/** A ledger as `openLedger` gives it: it has every optional method. */
export type FullLedger<State = unknown, Effect = unknown> = SqliteLedger<State, Effect> &
  Required<Omit<Ledger<State, Effect>, "dispatch">>;

/**
 * Opens the ledger at `path`, creating or migrating it if need be. ":memory:" gives a private, temporary one.
 * `now` gives fractional Unix seconds.
 */
export async function openLedger<State = unknown, Effect = unknown>(
  path: string,
  { now = () => Date.now() / 1000 }: { now?: () => number } = {},
): Promise<FullLedger<State, Effect>> {
  const storage = path === ":memory:" ? memoryStorage() : await fileStorage(path);
  const actionSignal = path === ":memory:" ? memorySignal() : fileSignal(`${realpathSync(path)}-bell`);
  let closed = false;

  function use<Value>(access: Access, work: (session: Session) => Value): Promise<Value> {
    if (!closed) return storage.use(access, work);
    return Promise.reject(
      new LedgerError("ledger_closed", `The ledger ${path} has been closed. Open it again.`),
    );
  }

  function transact<Value>(access: Access, work: (session: Session) => Value): Promise<Value> {
    return use(access, (session) =>
      session.transaction(access === "write" ? "immediate" : "deferred", () => {
        checkVersion(session, LEDGER_FORMAT);
        return work(session);
      }),
    );
  }

  const read = <Value>(work: (session: Session) => Value): Promise<Value> => transact("read", work);
  const write = <Value>(work: (session: Session) => Value): Promise<Value> => transact("write", work);
  const writeUnder = <Value>(lease: Lease | undefined, work: (session: Session) => Value): Promise<Value> =>
    write((session) => {
      renewLease(session, lease, now());
      return work(session);
    });

  const ledger: FullLedger = {
    create: (drafts, options) =>
      writeUnder(options?.lease, (session) => createRuns(session, drafts, options, now())),
    start: (id, options) => write((session) => claimRun(session, readRun(session, id), options, now())),
    update: (id, decide, options) =>
      write((session) => updateRun(session, id, decide, options?.lease, now())),
    restore: (run, options) => writeUnder(options?.lease, (session) => void restoreRun(session, run, now())),
    takeLease: (owner) => write((session) => takeLease(session, owner, now())),
    revokeLease: async (owner, { onlyIfExpired = false } = {}) => {
      const state = onlyIfExpired && (await read((session) => leaseState(session, owner, now)));
      if (state === "revoked" || state === "running") return state === "revoked";
      return write((session) => revokeLease(session, owner, onlyIfExpired, now));
    },
    get: (id) => read((session) => readRun(session, id)),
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
    busyOwners: (except) =>
      read((session) => readBusyOwners(session).filter((owner) => owner !== (except && storable(except)))),
    unsettled: (owner, conversation) => read((session) => readUnsettled(session, owner, conversation)),
    pinned: (name) => read((session) => readPinned(session, name)),
    events: (sequence, limit) => read((session) => readEvents(session, sequence, limit)),
    lastSequence: () => read(readLastSequence),
    postAction: async (action) => {
      const posted = await write((session) => postAction(session, action, now()));
      actionSignal.send();
      return posted;
    },
    action: (id) => read((session) => readAction(session, id)),
    openActions: (since) => read((session) => readOpenActions(session, since)),
    takeAction: (id, taker) => write((session) => takeAction(session, id, taker)),
    answerAction: (id, answer) => write((session) => answerAction(session, id, answer)),
    onAction: actionSignal.listen,
    saveChain: (chain, options) => writeUnder(options?.lease, (session) => saveChain(session, chain)),
    chain: (id) => read((session) => readChain(session, id)),
    chainsOf: (owner) => read((session) => readChainsOf(session, owner)),
    openChains: () => read(readOpenChains),
    updateChain: (id, decide, options) =>
      write((session) => {
        const chain = readChain(session, id);
        const change = chain && decide(chain);
        if (!chain || !change) return chain;
        renewLease(session, options?.lease, now());
        saveChain(session, { ...chain, ...change });
        return readChain(session, id);
      }),
    entry: (kind, key) => read((session) => readEntry(session, kind, key)),
    openEntries: (kind) => read((session) => readOpenEntries(session, kind)),
    updateEntry: (kind, key, decide, options) =>
      write((session) => {
        const change = decide(readEntry(session, kind, key));
        if (!change) return false;
        renewLease(session, options?.lease, now());
        saveEntry(session, kind, { ...change, key }, now());
        return true;
      }),
    addLesson: (lesson, options) =>
      writeUnder(options?.lease, (session) => addLesson(session, lesson, now())),
    lessons: (query = {}) => read((session) => readLessons(session, query)),
    forgetLessons: (ids) => write((session) => forgetLessons(session, ids)),
    prune: (before, { dryRun = false } = {}) =>
      (dryRun ? read : write)((session) => pruneRuns(session, before, dryRun, now())),
    pruneSteps: (before, { dryRun = false } = {}) =>
      (dryRun ? read : write)((session) => pruneSteps(session, before, dryRun)),
    backup: (file) => use("read", (session) => backUp(session, file)),
    verify: () =>
      read(integrityProblems).catch((error: unknown) => {
        if (error instanceof LedgerError && error.code === "ledger_damaged") return [error.message];
        throw error;
      }),
    importLegacy: async (legacyPath) => {
      const needed = await read((session) => needsImport(session, legacyPath));
      return { imported: needed ? await write((session) => importRuns(session, legacyPath, now())) : 0 };
    },
    close: async () => {
      if (closed) return;
      closed = true;
      await storage.close();
    },
  };
  // State and effects are the caller's own JSON, given back as they came.
  return ledger as FullLedger<State, Effect>;
}
