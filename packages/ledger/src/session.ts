import type Database from "better-sqlite3";
import { type Placeholder, sql } from "drizzle-orm";
import { contains, indexedText } from "./search-text.js";
import { Session } from "./sqlite/session.js";

export { bind, excluded, type Values } from "./sql-values.js";
export type { Orm, Session } from "./sqlite/session.js";
export { statement } from "./sqlite/statement.js";

/** A session that has the ledger's own SQL functions. */
export function ledgerSession(client: Database.Database): Session {
  client.function("contains", { varargs: true }, contains);
  client.function("indexed_text", { varargs: true }, indexedText);
  return new Session(client);
}

/** For `limit`. Given a bare placeholder there, SQLite would plan the statement again at every call. */
export function limitPlaceholder(name: string): Placeholder {
  return sql`${sql.placeholder(name)} + 0` as unknown as Placeholder;
}
