// `pnpm bench:postgres [--json] [--cards N]`

import { parseArgs } from "node:util";
import { query, startServer } from "../../adapters/postgres/scripts/server.js";
import { compare, type Row, report } from "../measuring/index.js";
import { type Cost, drain, type Load } from "./drain.js";

/** Bare jobs are so quick that fewer would mostly measure the start. */
const BARE_JOBS_FOR_A_CARD = 10;

const { values } = parseArgs({
  options: { json: { type: "boolean", default: false }, cards: { type: "string", default: "2000" } },
});
const cards = Number(values.cards);

function timeRow(name: string, against: string, times: number, baseline: Cost, ours: Cost): Row {
  const measure = { name, against, unit: "ms a card", target: { times }, gate: false };
  return compare(measure, { baseline: [baseline.ms], ours: [ours.ms] });
}

function costRow(name: string, unit: string, figure: keyof Cost, one: Cost, four: Cost): Row {
  const measure = {
    name: `${name}, four workers`,
    against: "one worker",
    unit,
    target: { times: 1.5 },
    gate: false,
  };
  return compare(measure, { baseline: [one[figure]], ours: [four[figure]] });
}

const server = await startServer();
try {
  const run = (load: Partial<Load>): Promise<Cost> =>
    drain(server.url, { kind: "team", workers: 4, jobs: cards, seconds: 0, ...load });
  const one = await run({ workers: 1, seconds: 1 });
  // With as many cards for each worker, both arms last about as long, and so their start weighs the same.
  const four = await run({ jobs: cards * 4, seconds: 1 });
  const fourBriefly = await run({ seconds: 1 });
  const instant = await run({});
  const rows = [
    timeRow(`Runs of 1 s, four workers, ${cards} cards each`, "one worker", 0.285, one, four),
    timeRow(`Runs of 1 s, four workers, ${cards} cards in all`, "one worker", 0.285, one, fourBriefly),
    costRow("The workers' CPU", "ms a card", "workerCpuMs", one, four),
    costRow("PostgreSQL's CPU", "ms a card", "databaseCpuMs", one, four),
    costRow("PostgreSQL's log", "kB a card", "logKilobytes", one, four),
  ];
  for (const kind of ["bare, one at a time", "bare, in batches"] as const) {
    const bare = await run({ kind, jobs: cards * BARE_JOBS_FOR_A_CARD });
    rows.push(timeRow("Instant runs, four workers", `pg-boss jobs, ${kind}`, 5, bare, instant));
  }
  const [{ server_version: postgres }] = await query(server.url, "show server_version");
  report(rows, { node: process.version, postgres }, values);
} finally {
  await server.remove();
}
