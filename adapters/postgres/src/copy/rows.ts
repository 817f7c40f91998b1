import { isDeepStrictEqual } from "node:util";
import { LedgerError } from "@hermes-teammates/ledger";
import type Sqlite from "better-sqlite3";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Session } from "../database/session.js";
import type { Row, Table } from "./tables.js";

const namesOf = (columns: PgColumn[], prefix = ""): string =>
  columns.map(({ name }) => `${prefix}"${name}"`).join(", ");

/** The rows as a table in a statement, with one parameter for each column. */
function given(columns: PgColumn[], rows: Row[]): { from: string; values: unknown[] } {
  return {
    from: `unnest(${columns.map((column, index) => `$${index + 1}::${column.getSQLType()}[]`).join(", ")})`,
    values: columns.map(({ name }) => rows.map((row) => row[name])),
  };
}

export async function insertRows(session: Session, { name, columns }: Table, rows: Row[]): Promise<void> {
  const { from, values } = given(columns, rows);
  await session.query({
    text: `insert into teammates.${name} (${namesOf(columns)}) select * from ${from}`,
    values,
  });
}

/** Reads the rows back by their keys, and refuses any difference. */
export async function checkRows(session: Session, { name, columns, key }: Table, rows: Row[]): Promise<void> {
  const { from, values } = given(key, rows);
  // As JSON, no parser that the pool's owner has set comes between. The limit makes each a look-up in the index.
  const text = `select to_json(copy)::text as found from ${from} with ordinality as wanted(${namesOf(key)}, place)
    left join lateral (
      select ${namesOf(columns)} from teammates.${name} where (${namesOf(key)}) = (${namesOf(key, "wanted.")}) limit 1
    ) as copy on true order by place`;
  const copies = (await session.query({ text, values })).rows;
  const wrong = rows.find((row, index) => !isDeepStrictEqual(JSON.parse(copies[index].found), row));
  if (wrong) throw differs(`${name}, at ${key.map((column) => wrong[column.name]).join(" ")}`);
}

/** Gives the number of rows, which both sides must agree on. */
export async function checkCount(session: Session, file: Sqlite.Database, { name }: Table): Promise<number> {
  const count = Number(file.prepare(`select count(*) from ${name}`).pluck().get());
  const { rows } = await session.query({ text: `select count(*) from teammates.${name}` });
  if (Number(rows[0].count) !== count) throw differs(`the number of ${name}`);
  return count;
}

/** SQLite never reuses the number of a deleted effect, event or lesson, and nor may the copy. */
export async function advanceNumbers(session: Session, file: Sqlite.Database, table: Table): Promise<void> {
  const { name, columns } = table;
  const highest =
    table.file === "ledger" &&
    file.prepare("select seq from sqlite_sequence where name = ?").pluck().get(name);
  const counters = columns
    .filter(({ generatedIdentity }) => generatedIdentity)
    .map((column) => [column.name, `pg_get_serial_sequence('teammates.${name}', '${column.name}')`]);
  if (name === "events") counters.push(["sequence", "'teammates.sequences'"]);
  for (const [column, counter] of counters) {
    const text = `select setval(${counter}, greatest(max("${column}"), $1) + 1, false) from teammates.${name}`;
    await session.query({ text, values: [highest || 0] });
  }
}

function differs(where: string): LedgerError {
  return new LedgerError(
    "backup_failed",
    `The copy differs from the original in ${where}. Nothing was copied.`,
  );
}
