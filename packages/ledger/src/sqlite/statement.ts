import type Database from "better-sqlite3";
import { Column, is, Param, Placeholder, type SQLWrapper } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import type { Orm, Session } from "./session.js";

/** For a statement's placeholders, by name. */
export type Values = Record<string, unknown>;

/** A Drizzle query: a select of flat fields, or a write. */
export interface Buildable<Result = unknown> extends SQLWrapper {
  toSQL(): { sql: string; params: unknown[] };
  _: { result: Result; selectedFields?: object };
}

export interface Statement<Row> {
  run(values?: Values): Database.RunResult;
  get(values?: Values): Row | undefined;
  all(values?: Values): Row[];
}

export type RowOf<Result> = Result extends (infer Row)[] ? Row : never;

/**
 * Declares a statement. Its SQL is built once in a process, and each session prepares it on first use.
 * Drizzle's own `prepare` would build it for each session, and inspect every field of every row.
 * For a write with `returning`, give its fields again as `returned`, since Drizzle keeps those to itself.
 */
export function statement<Result>(
  build: (orm: Orm) => Buildable<Result>,
  returned?: object,
): (session: Session) => Statement<RowOf<Result>> {
  let prepareOn: ((client: Database.Database) => Statement<RowOf<Result>>) | undefined;
  return (session) =>
    session.once(build, () => {
      prepareOn ??= compile(build(drizzle.mock()), returned);
      return prepareOn(session.client);
    });
}

function compile<Row>(query: Buildable, returned?: object): (client: Database.Database) => Statement<Row> {
  const { sql, params } = query.toSQL();
  const encoders = params.map(encoderOf);
  const encode = (values: Values = {}): unknown[] => encoders.map((encoder) => encoder(values));
  const decode = decoderOf<Row>(returned ?? query._?.selectedFields ?? {});
  return (client) => {
    const prepared = client.prepare<unknown[], unknown[]>(sql);
    if (prepared.reader) prepared.raw();
    return {
      run: (values) => prepared.run(encode(values)),
      all: (values) => prepared.all(encode(values)).map(decode),
      get(values) {
        const cells = prepared.get(encode(values));
        return cells && decode(cells);
      },
    };
  };
}

function encoderOf(param: unknown): (values: Values) => unknown {
  if (is(param, Placeholder)) {
    return (values) => {
      if (param.name in values) return values[param.name];
      throw new Error(`The placeholder "${param.name}" has no value.`);
    };
  }
  if (!is(param, Param)) return () => param;
  const valueIn = encoderOf(param.value);
  return (values) => param.encoder.mapToDriverValue(valueIn(values));
}

/** A column's cell is decoded by its column. That of an expression is given as SQLite gives it. */
function decoderOf<Row>(fields: object): (cells: unknown[]) => Row {
  const columns = Object.entries(fields).map(([name, field]) => ({
    name,
    column: is(field, Column) && field,
  }));
  const blank: Values = Object.fromEntries(columns.map(({ name }) => [name, null]));
  return (cells) => {
    const row = { ...blank };
    columns.forEach(({ name, column }, index) => {
      const cell = cells[index];
      if (cell !== null) row[name] = column ? column.mapFromDriverValue(cell) : cell;
    });
    return row as Row;
  };
}
