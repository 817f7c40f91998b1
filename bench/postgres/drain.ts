import { fork } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, newDatabase, query } from "../../adapters/postgres/scripts/server.js";
import { jobsOf, type Kind } from "./jobs.js";

export interface Load {
  kind: Kind;
  workers: number;
  jobs: number;
  /** How long each run waits for its model. */
  seconds: number;
}

/** Each is for one card or job. */
export interface Cost {
  ms: number;
  workerCpuMs: number;
  /** All that the machine did beside the workers. */
  databaseCpuMs: number;
  logKilobytes: number;
}

const LOOK_MS = 100;
const WORKER = new URL("worker.ts", import.meta.url);

/** Has fresh workers finish all the jobs of a fresh database. */
export async function drain(server: string, { kind, workers, jobs, seconds }: Load): Promise<Cost> {
  const url = await newDatabase(server);
  const { add, finished, check } = jobsOf(kind);
  await add(url, jobs);
  const children = Array.from({ length: workers }, () => fork(WORKER, [kind, url, String(seconds)]));
  const answers = (): Promise<NodeJS.CpuUsage[]> =>
    Promise.all(children.map(async (child) => (await once(child, "message"))[0]));
  const ask = (word: string): void => {
    for (const child of children) child.send(word);
  };
  const logBytes = async (): Promise<number> =>
    (await query(url, "select (pg_current_wal_lsn() - '0/0')::float8 as bytes"))[0].bytes;
  const watcher = await connect(url);
  try {
    await answers();
    const [log, busy, began] = [await logBytes(), busyMs(), performance.now()];
    ask("go");
    while ((await watcher.query(finished)).rows[0].count < jobs) await sleep(LOOK_MS);
    const [ms, machineMs] = [performance.now() - began, busyMs() - busy];
    ask("cpu");
    const workerMs = (await answers()).reduce((sum, { user, system }) => sum + (user + system) / 1000, 0);
    await check?.(url, jobs);
    return {
      ms: ms / jobs,
      workerCpuMs: workerMs / jobs,
      databaseCpuMs: (machineMs - workerMs) / jobs,
      logKilobytes: ((await logBytes()) - log) / 1000 / jobs,
    };
  } finally {
    await Promise.all([watcher.end(), ...children.map((child) => child.kill() && once(child, "exit"))]);
  }
}

function busyMs(): number {
  return cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0);
}
