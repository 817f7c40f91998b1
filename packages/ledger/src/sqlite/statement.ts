import type Database from "better-sqlite3";
import type { SQLWrapper } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { decoderOf, encoderOf, type Values } from "../sql-values.js";
import type { Orm, Session } from "./session.js";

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
