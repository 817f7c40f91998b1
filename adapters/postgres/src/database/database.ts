import { LedgerError } from "@hermes-teammates/ledger";
import { sql } from "drizzle-orm";
import type { Pool } from "pg";
import { MIGRATIONS } from "../migrations.js";
import { codeOf, explain, NEWER_FORMAT, refuseIf } from "./faults.js";
import { format } from "./schema.js";
import { Session, statement } from "./session.js";

/** A network that drops packets says nothing, so a statement that takes longer counts as lost. */
const STATEMENT_SECONDS = 30;
/** The server ends a transaction whose process has been paused for this long, which frees its locks. */
const PAUSE_SECONDS = 10;
const DEADLOCK = "40P01";
const DEADLOCK_TRIES = 5;

const begin = statement(() => sql`begin isolation level read committed`);
const prepare = statement(
  () => sql`select set_config('idle_in_transaction_session_timeout', ${`${PAUSE_SECONDS}s`}, true),
    ${refuseIf(sql`version > ${MIGRATIONS.length}`, NEWER_FORMAT, sql`version::text`)} from ${format}`,
);

type Work<Value> = (session: Session) => Promise<Value>;

export interface WorkOptions {
  /** Its time grows with the ledger, so it has no limit. */
  isLong?: boolean;
}

/** A lost connection is reported by the next call that needs it. Unheard, it would end the process. */
function ignore(): void {}

export class Database {
  /** Its host, port and name. */
  readonly place: string;
  readonly #pool: Pool;
  readonly #underWay = new Set<Promise<unknown>>();
  #isClosed = false;

  constructor(pool: Pool, place: string) {
    this.#pool = pool.on("error", ignore);
    this.place = place;
  }

  /** Runs `work` outside any transaction, so each of its statements is atomic by itself. */
  read<Value>(work: Work<Value>, options?: WorkOptions): Promise<Value> {
    const done = this.connect(options).then(async (session) => {
      try {
        return await work(session);
      } finally {
        this.release(session);
      }
    });
    const forget = (): boolean => this.#underWay.delete(done);
    this.#underWay.add(done);
    done.then(forget, forget);
    return done;
  }

  /** Runs `work` in a transaction, and again if that meets a deadlock. */
  async write<Value>(work: Work<Value>, options?: WorkOptions): Promise<Value> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.read((session) => this.#transact(session, work), options);
      } catch (error) {
        const isDeadlock = error instanceof LedgerError && codeOf(error.cause) === DEADLOCK;
        if (!isDeadlock || tries === DEADLOCK_TRIES) throw error;
      }
    }
  }

  async connect({ isLong = false }: WorkOptions = {}): Promise<Session> {
    if (this.#isClosed)
      throw new LedgerError("ledger_closed", `The ledger in ${this.place} has been closed. Open it again.`);
    const client = await this.#pool.connect().catch((error) => Promise.reject(explain(error, this.place)));
    return new Session(client.on("error", ignore), this.place, isLong ? undefined : STATEMENT_SECONDS);
  }

  release({ client, isSuspect }: Session): void {
    if (!isSuspect) client.off("error", ignore);
    client.release(isSuspect);
  }

  /** Lets the calls that are under way end first. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#underWay);
    this.#pool.off("error", ignore);
  }

  async #transact<Value>(session: Session, work: Work<Value>): Promise<Value> {
    try {
      session.send(begin);
      session.send(prepare);
      const value = await work(session);
      await session.commit();
      return value;
    } catch (error) {
      // A suspect connection is ended, which rolls back too.
      if (!session.isSuspect) await session.query({ text: "rollback" }).catch(ignore);
      throw error;
    }
  }
}
