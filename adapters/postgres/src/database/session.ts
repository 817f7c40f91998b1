import { createHash } from "node:crypto";
import { decoderOf, encoderOf, type Values } from "@hermes-teammates/ledger/store";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import { PgDialect } from "drizzle-orm/pg-core";
import pg from "pg";
import { explain } from "./faults.js";

/**
 * One connection, for as long as a piece of work lasts. Statements run in the order in which they are given, and
 * once one has failed, so do all after it. Round trips are most of the cost, so on a connection that has pg's
 * `pipeline` option, those that are given together are sent together.
 */
export class Session {
  /** It must not go back to the pool: a failed call may have left it inside a transaction, or still waiting. */
  isSuspect = false;
  readonly client: pg.PoolClient;
  readonly #place: string;
  readonly #seconds: number | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #committed: Promise<unknown> | undefined;

  constructor(client: pg.PoolClient, place: string, secondsForEach: number | undefined) {
    this.client = client;
    this.#place = place;
    this.#seconds = secondsForEach;
  }

  query(config: pg.QueryConfig | pg.QueryArrayConfig): Promise<pg.QueryResult> {
    const { pipeline, connection } = this.client as unknown as pg.Client & { pipeline?: boolean };
    if (pipeline) {
      connection.stream.cork();
      process.nextTick(() => connection.stream.uncork());
    }
    const sent = pipeline ? unawaited(this.#submit(config)) : null;
    const answer = this.#last.then(() => sent ?? this.#submit(config));
    this.#last = unawaited(answer);
    return answer;
  }

  /** For a write whose answer is not needed. If it fails, so does the commit. */
  send(statement: Statement<unknown>, values?: Values): void {
    unawaited(statement(this, values));
  }

  /** Work that calls this beside its last statement saves a round trip. */
  commit(): Promise<unknown> {
    this.#committed ??= this.query({ text: "commit" });
    return this.#committed;
  }

  async #submit(config: pg.QueryConfig): Promise<pg.QueryResult> {
    const timed = { ...config, query_timeout: this.#seconds && this.#seconds * 1000 };
    try {
      return await this.client.query(timed);
    } catch (error) {
      this.isSuspect = true;
      throw explain(error, this.#place);
    }
  }
}

/** Its failure is reported by whatever is awaited next. */
function unawaited<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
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
  // Not async, so that a value which cannot be encoded stops the work before anything more is sent.
  return (session, given = {}) => {
    const values = encoders.map((encoder) => encoder(given));
    return session
      .query({ name, text, values, types, rowMode: "array" })
      .then(({ rows }) => rows.map(decode));
  };
}
