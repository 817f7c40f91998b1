import { storable } from "@hermes-teammates/text";
import type Database from "better-sqlite3";
import { getTableColumns, type SQL, type SQLWrapper, sql, type Table } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { contains, indexedText } from "./search-text.js";

export type Orm = BetterSQLite3Database;

/** For a statement's placeholders, by name. */
export type Values = Record<string, unknown>;

/** A select that can be prepared, or be part of another statement. */
export type Query<Row> = SQLWrapper & { prepare(): { all(values?: Values): Row[] } };

/** One open database, with the statements that have been prepared on it so far. */
export class Session {
  readonly client: Database.Database;
  readonly orm: Orm;
  readonly #prepared = new Map<unknown, unknown>();

  constructor(client: Database.Database) {
    this.client = client;
    this.orm = drizzle(client);
    client.function("contains", { varargs: true }, contains);
    client.function("indexed_text", { varargs: true }, indexedText);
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
export function bind(values: object): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? storable(value) : value,
    ]),
  );
}

/** The `set` of an upsert that replaces the whole row. */
export function excluded(table: Table): Record<string, SQL> {
  const columns = Object.entries(getTableColumns(table));
  return Object.fromEntries(columns.map(([key, { name }]) => [key, sql`excluded.${sql.identifier(name)}`]));
}
