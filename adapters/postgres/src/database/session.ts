import { createHash } from "node:crypto";
import { decoderOf, encoderOf, type Values } from "@hermes-teammates/ledger/store";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import { PgDialect } from "drizzle-orm/pg-core";
import pg from "pg";
import { explain } from "./faults.js";

/** One connection, for as long as a piece of work lasts. */
export class Session {
  /** It must not go back to the pool: a failed call may have left it inside a transaction, or still waiting. */
  isSuspect = false;
  readonly client: pg.PoolClient;
  readonly #place: string;
  readonly #seconds: number | undefined;

  constructor(client: pg.PoolClient, place: string, secondsForEach: number | undefined) {
    this.client = client;
    this.#place = place;
    this.#seconds = secondsForEach;
  }

  async query(config: pg.QueryConfig | pg.QueryArrayConfig): Promise<pg.QueryResult> {
    const timed = { ...config, query_timeout: this.#seconds && this.#seconds * 1000 };
    try {
      return await this.client.query(timed);
    } catch (error) {
      this.isSuspect = true;
      throw explain(error, this.#place);
    }
  }
}

/** Builds queries, which a session then runs. */
export const orm: NodePgDatabase = drizzle.mock();
export const value = sql.placeholder;

export type Query<Result> = SQL<Result> | (SQLWrapper & { _: { result: Result } });
export type RowOf<Result> = Result extends (infer Row)[] ? Row : unknown;
export type Statement<Row> = (session: Session, values?: Values) => Promise<Row[]>;

const { BOOL, INT4, INT8, FLOAT8, NUMERIC } = pg.types.builtins;
/** The same whatever parsers the owner of the pool has set. */
const types = {
  getTypeParser(type: number): (text: string) => unknown {
    if (type === BOOL) return (text) => text === "t";
    return [INT4, INT8, FLOAT8, NUMERIC].includes(type) ? Number : String;
  },
} as pg.CustomTypesConfig;

/**
 * Declares a statement. Its SQL is built once in a process, and each connection prepares it on first use.
 * For a write with `returning`, give its fields again as `returned`, since Drizzle keeps those to itself.
 */
export function statement<Result>(build: () => Query<Result>, returned?: object): Statement<RowOf<Result>> {
  let run: Statement<RowOf<Result>> | undefined;
  return (session, values) => {
    run ??= compile(build(), returned, { isKept: true });
    return run(session, values);
  };
}

/** Runs a query whose best plan depends on its values, or that is seldom needed. */
export function runOnce<Result>(
  session: Session,
  query: Query<Result>,
  { values, returned }: { values?: Values; returned?: object } = {},
): Promise<RowOf<Result>[]> {
  return compile<RowOf<Result>>(query, returned, { isKept: false })(session, values);
}

export function nameOf(text: string): string {
  return `teammates_${createHash("sha256").update(text).digest("hex").slice(0, 24)}`;
}

function compile<Row>(
  query: Query<unknown>,
  returned: object | undefined,
  { isKept }: { isKept: boolean },
): Statement<Row> {
  const { sql: text, params } = new PgDialect().sqlToQuery(query.getSQL());
  const name = isKept ? nameOf(text) : undefined;
  const encoders = params.map(encoderOf);
  const decode = decoderOf<Row>(
    returned ?? (query._ as { selectedFields?: object } | undefined)?.selectedFields ?? {},
  );
  return async (session, given = {}) => {
    const values = encoders.map((encoder) => encoder(given));
    return (await session.query({ name, text, values, types, rowMode: "array" })).rows.map(decode);
  };
}
