import { fileStorage } from "../../packages/ledger/src/file-storage.js";
import type { Session } from "../../packages/ledger/src/session.js";

export interface SqlWork {
  statements: number;
  commits: number;
  rows: number;
}

/** A process has one connection to a file, so this is the one that any open ledger at `path` uses. */
export async function withSession<Value>(path: string, work: (session: Session) => Value): Promise<Value> {
  const storage = await fileStorage(path);
  return storage.use("write", work).finally(() => storage.close());
}

/** For an open ledger whose benchmark is not about the disk. */
export async function skipSyncing(path: string): Promise<void> {
  await withSession(path, ({ client }) => client.pragma("synchronous = off"));
}

/** What the open ledger at `path` asks of SQLite during `work`. Begins and commits are statements too. */
export async function countSql(path: string, work: () => Promise<unknown>): Promise<SqlWork> {
  const probe = await withSession(path, ({ client }) => client.prepare("select 1"));
  const methods = Object.getPrototypeOf(probe);
  const originals = { run: methods.run, get: methods.get, all: methods.all };
  const counted = { statements: 0, commits: 0, rows: 0 };
  for (const [name, original] of Object.entries(originals)) {
    methods[name] = function (this: typeof probe, ...values: unknown[]): unknown {
      const answer = original.apply(this, values);
      if (this.database !== probe.database) return answer;
      counted.statements++;
      if (this.source === "BEGIN IMMEDIATE") counted.commits++;
      if (name !== "run") counted.rows += name === "all" ? answer.length : Number(answer !== undefined);
      return answer;
    };
  }
  await work().finally(() => Object.assign(methods, originals));
  return counted;
}
