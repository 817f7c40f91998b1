import { setTimeout as sleep } from "node:timers/promises";
import { LEASE_SECONDS } from "@hermes-teammates/ledger";
import { sql } from "drizzle-orm";
import type { Clock } from "./clock.js";
import type { Database } from "./database.js";
import { lockNumber } from "./locks.js";
import { type Session, statement, value } from "./session.js";

export const ACTIONS_CHANNEL = "teammates_actions";
const KEEP_SECONDS = 1;
const LOCK_LOOK_SECONDS = 0.05;

const number = lockNumber(sql`'turn:' || ${value("key")}`);
const tryLock = statement(() => sql<{ isOurs: boolean }[]>`select pg_try_advisory_lock(${number})`, {
  isOurs: true,
});
const unlock = statement(() => sql`select pg_advisory_unlock(${number})`);

/**
 * The one connection that stays open: it hears of actions, holds locks that outlast a transaction, and keeps the
 * clock true. The server ends it if this process falls silent, and so frees those locks.
 */
export class Line {
  readonly #database: Database;
  readonly #clock: Clock;
  readonly #listeners = new Set<() => void>();
  /** A connection gets a lock that it holds a second time, so this process has to take turns by itself. */
  readonly #held = new Set<string>();
  #session: Session | null = null;
  #last: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #isKept = false;
  #isClosed = false;

  constructor(database: Database, clock: Clock) {
    this.#database = database;
    this.#clock = clock;
  }

  /** The listener is also called whenever the connection is made, for what was posted while there was none. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    if (!this.#isKept) this.#keep();
    return () => void this.#listeners.delete(listener);
  }

  async hold<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    while (this.#held.has(key)) await sleep(LOCK_LOOK_SECONDS * 1000);
    this.#held.add(key);
    return this.#whileLocked(key, work).finally(() => this.#held.delete(key));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#listeners.clear();
    await this.#last;
    this.#drop();
  }

  async #whileLocked<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    while (!(await this.#use((session) => tryLock(session, { key })))[0]?.isOurs)
      await sleep(LOCK_LOOK_SECONDS * 1000);
    if (!this.#isKept) this.#keep();
    try {
      return await work();
    } finally {
      // A connection that fails is ended, which frees its locks too.
      await this.#use((session) => unlock(session, { key })).catch(() => {});
    }
  }

  #keep(): void {
    if (this.#isClosed) return;
    this.#isKept = true;
    const again = (): void => {
      if (!this.#isClosed) this.#timer = setTimeout(() => this.#keep(), KEEP_SECONDS * 1000).unref();
    };
    // An outage is reported by the calls that it fails.
    this.#use((session) => this.#clock.measure(session)).then(again, again);
  }

  /** Callers take turns only to connect, so that cards which start together do not wait for each other's locks. */
  async #use<Value>(work: (session: Session) => Promise<Value>): Promise<Value> {
    const connected = this.#last.then(() => this.#session ?? this.#connect());
    this.#last = connected.catch(() => this.#drop());
    const session = await connected;
    try {
      return await work(session);
    } catch (error) {
      if (session === this.#session) this.#drop();
      throw error;
    }
  }

  async #connect(): Promise<Session> {
    const session = await this.#database.connect();
    const tell = (): void => {
      for (const listener of this.#listeners) listener();
    };
    this.#session = session;
    session.client.on("notification", tell);
    await session.query({
      text: `set idle_session_timeout = '${LEASE_SECONDS}s'; listen ${ACTIONS_CHANNEL}`,
    });
    tell();
    return session;
  }

  #drop(): void {
    if (!this.#session) return;
    this.#session.isSuspect = true;
    this.#database.release(this.#session);
    this.#session = null;
  }
}
