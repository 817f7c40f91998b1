import type Database from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";

export type Orm = BetterSQLite3Database;

/** One open database, with the statements that have been prepared on it so far. */
export class Session {
  readonly client: Database.Database;
  /** For rare calls: it builds and prepares its SQL each time, which a `statement` does not. */
  readonly orm: Orm;
  readonly #prepared = new Map<unknown, unknown>();

  constructor(client: Database.Database) {
    this.client = client;
    this.orm = drizzle(client);
  }

  /** What `prepare` gave the first time that this session was asked for `key`. */
  once<Prepared>(key: unknown, prepare: () => Prepared): Prepared {
    if (!this.#prepared.has(key)) this.#prepared.set(key, prepare());
    return this.#prepared.get(key) as Prepared;
  }

  transaction<Value>(mode: "deferred" | "immediate", work: () => Value): Value {
    const wrapper = this.once("transaction", () => this.client.transaction((body: () => unknown) => body()));
    return wrapper[mode](work) as Value;
  }
}
