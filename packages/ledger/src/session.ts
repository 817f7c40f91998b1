import { storable } from "@hermes-teammates/text";
import type Database from "better-sqlite3";
import { getTableColumns, type Placeholder, type SQL, sql, type Table } from "drizzle-orm";
import { contains, indexedText } from "./search-text.js";
import { Session } from "./sqlite/session.js";
import type { Values } from "./sqlite/statement.js";

export type { Orm, Session } from "./sqlite/session.js";
export { statement, type Values } from "./sqlite/statement.js";

/** A session that has the ledger's own SQL functions. */
export function ledgerSession(client: Database.Database): Session {
  client.function("contains", { varargs: true }, contains);
  client.function("indexed_text", { varargs: true }, indexedText);
  return new Session(client);
}

/** Values for a statement's placeholders, with their text made fit to store. */
export function bind(values: object): Values {
  const bound: Values = { ...values };
  for (const name in bound) {
    const value = bound[name];
    if (typeof value === "string") bound[name] = storable(value);
  }
  return bound;
}

/** For `limit`. Given a bare placeholder there, SQLite would plan the statement again at every call. */
export function limitPlaceholder(name: string): Placeholder {
  return sql`${sql.placeholder(name)} + 0` as unknown as Placeholder;
}

/** The `set` of an upsert that replaces the whole row. */
export function excluded(table: Table): Record<string, SQL> {
  const columns = Object.entries(getTableColumns(table));
  return Object.fromEntries(columns.map(([key, { name }]) => [key, sql`excluded.${sql.identifier(name)}`]));
}
