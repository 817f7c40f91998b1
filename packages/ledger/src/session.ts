import { storable } from "@hermes-teammates/text";
import type Database from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";

export type Orm = BetterSQLite3Database;

/** One open database, with the statements that have been prepared on it so far. */
export class Session {
  readonly client: Database.Database;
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

/** Declares a statement, which each session prepares on first use. */
export function statement<Prepared>(
  build: (orm: Orm) => { prepare(): Prepared },
): (session: Session) => Prepared {
  return (session) => session.once(build, () => build(session.orm).prepare());
}

/** Values for a statement's placeholders, with their text made fit to store. */
export function bind(values: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? storable(value) : value,
    ]),
  );
}
