// One worker process: `worker.ts KIND URL SECONDS`. It says "ready", starts on "go", and tells its CPU time on "cpu".

import { once } from "node:events";
import { createMockHost, type Script } from "@hermes-teammates/mock-host";
import { openPostgres } from "@hermes-teammates/postgres";
import { createTeam, nameOfProcess, processLiveness, systemClock } from "@hermes-teammates/team";
import { PgBoss } from "pg-boss";
import { BARE_QUEUE, type Kind, PLACES } from "./jobs.js";

const [kind, url = "", seconds] = process.argv.slice(2);

async function team(): Promise<() => unknown> {
  const { ledger, board } = await openPostgres(url, { machine: `worker-${process.pid}` });
  const scout: Script = async (child) => {
    if (Number(seconds) > 0) await child.sleep(Number(seconds));
    child.step({ text: "Done.", usage: { tokensInput: 1000, tokensOutput: 100, costUsd: 0.01 } });
    return "Done.";
  };
  const mock = createMockHost({ clock: systemClock, scripts: { scout }, owner: nameOfProcess("bench") });
  const host = Object.assign(mock, processLiveness);
  const settings = { teammates: { scout: {} }, max_service_runs: PLACES };
  return createTeam({ host, ledger, board, settings }).serve;
}

async function bare(batchSize: number): Promise<() => unknown> {
  const boss = await new PgBoss(url).start();
  async function place(): Promise<void> {
    for (;;) {
      const ids = (await boss.fetch(BARE_QUEUE, { batchSize })).map(({ id }) => id);
      if (ids.length === 0) return;
      await boss.complete(BARE_QUEUE, ids);
    }
  }
  return () => Array.from({ length: PLACES / batchSize }, place);
}

const kinds: Record<Kind, () => Promise<() => unknown>> = {
  team,
  "bare, one at a time": () => bare(1),
  "bare, in batches": () => bare(PLACES),
};
const start = await kinds[kind as Kind]();
process.on("disconnect", () => process.exit());
process.send?.("ready");
await once(process, "message");
const before = process.cpuUsage();
process.on("message", () => process.send?.(process.cpuUsage(before)));
await start();
