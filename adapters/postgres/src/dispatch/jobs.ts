import { createHash } from "node:crypto";
import { LEASE_SECONDS, type QueuedCard, queueOf, type Run } from "@hermes-teammates/ledger";
import { storable } from "@hermes-teammates/text";
import type { Db, PgBoss } from "pg-boss";
import type { Database } from "../database/database.js";
import { nameOf, type Session } from "../database/session.js";

export interface Job {
  queue: string;
  id: string;
}

export const CARDS = "cards";
export const ALARMS = "alarms";
export const LOST_RUNS = "lost-runs";

/** How often one of the services looks for heartbeats that have stopped. */
export const SUPERVISE_SECONDS = 5;
const DAY = 86_400;
/** A job must outwait a machine that is away, or a schedule's next firing. */
const KEPT = { retentionSeconds: 3650 * DAY, deleteAfterSeconds: DAY };
/** For jobs that start nothing by themselves, and so are safe to give out again. */
const REPEATED = { ...KEPT, expireInSeconds: LEASE_SECONDS, retryLimit: 1000, retryDelay: 5 };
/** A launch is never repeated. The time limit is the longest that pg-boss takes. */
const LAUNCHED_ONCE = {
  ...KEPT,
  retryLimit: 0,
  heartbeatSeconds: LEASE_SECONDS,
  expireInSeconds: 14 * DAY,
  deadLetter: LOST_RUNS,
};

/** The queue of the runs for any machine, or for one. */
export function runsQueue(machine?: string): string {
  return machine === undefined
    ? "runs"
    : `runs/${createHash("sha256").update(machine).digest("hex").slice(0, 24)}`;
}

/** Has pg-boss run its statements in the session, and so in its transaction. */
export function inSession(session: Session): { db: Db } {
  // A text that comes with no list of values may hold several statements, which cannot be prepared.
  return {
    db: {
      executeSql: (text, values) => session.query({ text, values, name: values && nameOf(text) }),
    },
  };
}

/** The team's queues in pg-boss. */
export class Jobs {
  readonly #database: Database;
  readonly #prepared = new Set<string>();
  #boss: PgBoss | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  get boss(): PgBoss {
    if (!this.#boss) throw new Error("pg-boss has not been started.");
    return this.#boss;
  }

  async start(): Promise<void> {
    // Not before the check of Node's version.
    const { PgBoss } = await import("pg-boss");
    const executeSql: Db["executeSql"] = (text, values) =>
      this.#database.read((session) => session.query({ text, values }), { isLong: !values?.length });
    this.#boss = new PgBoss({
      db: { executeSql },
      schema: "teammates_jobs",
      // Only services do upkeep, and they ask for it.
      supervise: false,
      schedule: false,
      registerInstance: false,
      reindex: false,
      monitorIntervalSeconds: SUPERVISE_SECONDS,
      openTelemetry: { enabled: false },
    });
    // Its timers only refresh caches. An outage is reported by the calls that it fails.
    await this.#boss.on("error", () => {}).start();
    const known = new Set((await this.boss.getQueues()).map(({ name }) => name));
    const queues = {
      [CARDS]: { ...KEPT, policy: "short" },
      [ALARMS]: { ...REPEATED, policy: "exclusive" },
      [LOST_RUNS]: REPEATED,
      [runsQueue()]: LAUNCHED_ONCE,
    };
    for (const [name, options] of Object.entries(queues))
      if (!known.has(name)) await this.boss.createQueue(name, options);
  }

  async stop(): Promise<void> {
    await this.#boss?.stop({ graceful: false });
  }

  /** Makes the queues of these owners' machines, which cannot be done inside a transaction. */
  async prepareFor(owners: readonly string[]): Promise<void> {
    for (const owner of owners) {
      const machine = queueOf(storable(owner))?.machine;
      if (machine === undefined || this.#prepared.has(machine)) continue;
      await this.boss.createQueue(runsQueue(machine), LAUNCHED_ONCE);
      this.#prepared.add(machine);
    }
  }

  /** A conversation is a group, so that pg-boss passes over the runs of one that is at its cap. */
  async queueRun(
    session: Session,
    run: Pick<Run, "id" | "owner" | "conversation">,
    startAfter?: number,
  ): Promise<Job> {
    const queue = runsQueue(queueOf(storable(run.owner))?.machine);
    const group = { id: createHash("sha256").update(storable(run.conversation)).digest("hex") };
    const id = await this.boss.send(
      queue,
      { runId: storable(run.id) },
      { group, startAfter, ...inSession(session) },
    );
    if (!id) throw new Error(`pg-boss did not take run ${run.id}.`);
    return { queue, id };
  }

  async remove(session: Session, { queue, id }: Job): Promise<void> {
    await this.boss.deleteJob(queue, id, inSession(session));
  }

  /** A card that is in the queue keeps its place. */
  async queueCards(session: Session, cards: readonly QueuedCard[], startAfter?: number): Promise<void> {
    const jobs = cards.map((data) => ({ data, singletonKey: data.id, startAfter }));
    if (jobs.length > 0) await this.boss.insert(CARDS, jobs, inSession(session));
  }
}
