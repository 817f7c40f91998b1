import type { Dispatch } from "./dispatch.js";
import type { Lease } from "./lease.js";
import type { NewRun, Run, RunChange, RunStatus, StoredResult } from "./run.js";
import type { Spending, SpendingQuery, StoredStep } from "./step.js";

/** Every given field must match. */
export interface RunFilter {
  conversation?: string;
  teammate?: string;
  owner?: string;
  statuses?: readonly RunStatus[];
  kind?: string;
  previousRunId?: string;
  requestId?: string;
  cardId?: string;
  /**
   * A case-folded literal substring of the goal, whole result or error, less the spaces around it. Or a run's
   * id, or six or more characters of an id like `tm_4f09c2d1e7ab`.
   */
  search?: string;
  /** Inclusive, on `createdAt`. */
  since?: number;
  /** Exclusive, on `createdAt`. */
  until?: number;
  /** Only runs that no other names as its previous run. A cancelled one does not count. */
  withoutNextRun?: boolean;
  /** @deprecated Use `withoutNextRun`. */
  withoutSequel?: boolean;
}

export interface RunQuery extends RunFilter {
  limit?: number;
  offset?: number;
  /** The last run of the previous page. Unlike `offset`, it skips nothing while runs come and go. */
  after?: Pick<Run, "id" | "createdAt">;
  /** Default `newest`: in order of creation, whatever the clock did. A restored run sorts by its `createdAt`. */
  order?: "newest" | "oldest";
}

export interface TeammateStats {
  teammate: string;
  runs: number;
  succeeded: number;
  /** Includes `interrupted` and `unknown`. */
  failed: number;
  cancelled: number;
  medianDurationSeconds: number | null;
  lastRunAt: number;
  /** Sums over the runs that have the figure, or null if none has. */
  tokensInput: number | null;
  tokensOutput: number | null;
  tokensCacheRead?: number | null;
  tokensCacheWrite?: number | null;
}

export interface PendingEffect<Effect = unknown> {
  id: number;
  runId: string;
  effect: Effect;
}

export interface LedgerEvent {
  /** Rises with every write and is never reused. */
  sequence: number;
  at: number;
  runId: string;
  conversation: string;
  /** Of a run's `updated` events only the newest is kept. */
  type: "created" | "started" | "updated" | "ended";
}

/** A plan of work that outlives its runs. */
export interface StoredChain {
  id: string;
  conversation: string;
  /** The process that is advancing it, if any is. */
  owner: string | null;
  /** The caller's own JSON. */
  plan: unknown;
  /** Nothing more will happen to it. Absent means false. */
  closed?: boolean;
}

/** A small record that belongs to no run. */
export interface Entry {
  key: string;
  /** The caller's own JSON. */
  value: unknown;
  /** A closed entry is not listed, and can be pruned. */
  closed: boolean;
}

/** Feedback that a teammate keeps from one conversation to the next. */
export interface Lesson {
  id: number;
  teammate: string;
  text: string;
  createdAt: number;
}

/** Something that a person wants done to a run, left for the process that can do it. */
export interface PostedAction {
  /** Chosen by the sender, so that an action sent twice is posted once. */
  id: string;
  runId: string;
  createdAt: number;
  takenBy: string | null;
  /** The caller's own JSON, as is `answer`, which is null until the action has been carried out. */
  request: unknown;
  answer: unknown;
}

/**
 * A durable record of runs. Each method is atomic, and safe beside other processes on the same ledger.
 * A write that is given a `lease` renews it, or else fails with `lease_lost` and writes nothing.
 */
export interface Ledger<State = unknown, Effect = unknown> {
  /** Only a ledger that several machines share has it. A waiting run whose owner is a queue joins that queue. */
  readonly dispatch?: Dispatch<State>;
  /**
   * Records runs, all or none. A `running` one that would give its conversation more than `maxRunning`
   * is recorded as `cancelled` instead. With `onlyIf`, none is recorded or given unless exactly `count`
   * runs match `filter`: of two processes that decide on the same facts, only the first acts.
   * With `start`, each `waiting` one is also started if there is room, which saves a commit.
   * Before all that, if any `key` is taken, none is recorded, and the runs that hold those keys are given.
   */
  create(
    runs: readonly NewRun<State>[],
    options?: {
      maxRunning?: number;
      start?: boolean;
      onlyIf?: { filter: RunFilter; count: number };
      lease?: Lease;
    },
  ): Promise<Run<State>[]>;
  /** Moves a `waiting` run to `running`. Null if it is not waiting, or its conversation has no room. */
  start(id: string, options?: { maxRunning?: number; lease?: Lease }): Promise<Run<State> | null>;
  /**
   * Reads the run, applies the change that `decide` gives (null: none), and gives the run as it then
   * stands, or null if there is no such run. `decide` runs inside the transaction and must be pure.
   */
  update(
    id: string,
    decide: (run: Run<State>) => RunChange<State, Effect> | null,
    options?: { lease?: Lease },
  ): Promise<Run<State> | null>;
  /** Inserts a run exactly as given, unless its id is present. For one that a replaced ledger lacks. */
  restore(run: Run<State>, options?: { lease?: Lease }): Promise<void>;
  /** Renews the owner's lease, even an expired one. If it has none, or it was revoked, starts a new epoch. */
  takeLease?(owner: string): Promise<Lease>;
  /**
   * Says whether the owner now holds no lease. With `onlyIfExpired`, a lease that still runs is left, and
   * an owner that never had one is given one, so that it counts as gone only after `LEASE_SECONDS`.
   */
  revokeLease?(owner: string, options?: { onlyIfExpired?: boolean }): Promise<boolean>;
  get(id: string): Promise<Run<State> | null>;
  list(query?: RunQuery): Promise<Run<State>[]>;
  count(filter?: RunFilter): Promise<number>;
  /** One entry for each teammate that has runs. */
  stats(filter?: RunFilter): Promise<TeammateStats[]>;
  /** The whole result, however short. Null if the run has no text. */
  result(id: string): Promise<StoredResult | null>;
  /** Null if the run has no document of that name. */
  document(id: string, name: string): Promise<unknown>;
  /** The run's steps whose number is above `after`, oldest first. */
  steps?(id: string, page?: { after?: number; limit?: number }): Promise<StoredStep[]>;
  countSteps?(id: string): Promise<number>;
  /** What has been charged, pruned or not. It has no row for what had no charge. */
  spending?(query?: SpendingQuery): Promise<Spending[]>;
  /** The known dollars that have been charged to a job. */
  costOfJob?(job: string): Promise<number>;
  /** Oldest first. */
  pendingEffects(runId: string): Promise<PendingEffect<Effect>[]>;
  /** The owners, but for `except`, that have a live run or a pending effect. */
  busyOwners(except?: string): Promise<string[]>;
  /** The owner's runs that are live or have a pending effect, in one conversation or all, oldest first. */
  unsettled(owner: string, conversation?: string): Promise<Run<State>[]>;
  /** The runs that have a pin, or the one that has this pin, oldest first. */
  pinned?(name?: string): Promise<Run<State>[]>;
  /** Events after `sequence`, oldest first. */
  events(sequence: number, limit?: number): Promise<LedgerEvent[]>;
  /** The newest event's sequence, from which to follow. 0 if there is none. */
  lastSequence(): Promise<number>;
  /** Posts the action unless its id is known, and gives the one that is stored. */
  postAction(action: Pick<PostedAction, "id" | "runId" | "request">): Promise<PostedAction>;
  action(id: string): Promise<PostedAction | null>;
  /** The actions posted at or after `since` that nobody has taken, oldest first. */
  openActions(since: number): Promise<PostedAction[]>;
  /** True for the first taker alone. */
  takeAction(id: string, taker: string): Promise<boolean>;
  answerAction(id: string, answer: unknown): Promise<void>;
  /** Calls `listener` when any process may have posted an action, until the returned function is called. */
  onAction(listener: () => void): () => void;
  /** Adds the chain, or replaces the one with its id. */
  saveChain(chain: StoredChain, options?: { lease?: Lease }): Promise<void>;
  chain(id: string): Promise<StoredChain | null>;
  chainsOf(owner: string): Promise<StoredChain[]>;
  /** The chains that are not closed, oldest first. */
  openChains?(): Promise<StoredChain[]>;
  /** As `update`, for a chain. */
  updateChain?(
    id: string,
    decide: (chain: StoredChain) => Partial<Omit<StoredChain, "id">> | null,
    options?: { lease?: Lease },
  ): Promise<StoredChain | null>;
  entry?(kind: string, key: string): Promise<Entry | null>;
  /** The entries of one kind that are not closed, oldest first. */
  openEntries?(kind: string): Promise<Entry[]>;
  /** Writes what `decide` makes of the entry (null: nothing), and says whether it wrote. `decide` must be pure. */
  updateEntry?(
    kind: string,
    key: string,
    decide: (entry: Entry | null) => Omit<Entry, "key"> | null,
    options?: { lease?: Lease },
  ): Promise<boolean>;
  /** A lesson that the teammate already has becomes its newest, and is not repeated. */
  addLesson(lesson: Pick<Lesson, "teammate" | "text">, options?: { lease?: Lease }): Promise<void>;
  /** Newest first. */
  lessons(query?: { teammate?: string; limit?: number }): Promise<Lesson[]>;
  /** Gives how many of them there were. */
  forgetLessons(ids: readonly number[]): Promise<number>;
  /** Deletes runs that ended before `before`, owe nothing, have no pin and are no open entry's key, and gives their number. Old leases and closed entries go too. */
  prune(before: number, options?: { dryRun?: boolean }): Promise<number>;
  /** Keeps the runs that `prune` would delete, less their steps and the documents whose names start with `transcript`. Gives how many had any. */
  pruneSteps?(before: number, options?: { dryRun?: boolean }): Promise<number>;
  close(): Promise<void>;
}
