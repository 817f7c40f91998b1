import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { compare, type Row } from "../measuring/index.js";
import { figure, type Sizes } from "./sizes.js";

const MEGABYTE = 2 ** 20;

/** Memory after many runs, against that of the same process after a tenth of them. */
export function memory({ finishedRuns: { baseline, ours } }: Sizes): Row[] {
  const program = ["--expose-gc", join(import.meta.dirname, "memory-process.ts")];
  const args = [...process.execArgv, ...program, String(baseline), String(ours)];
  const [early, late] = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  const measure = { against: `${figure(baseline)} runs`, unit: "MB", target: { times: 1.2 }, gate: false };
  return Object.entries({ rss: "Resident memory", heapUsed: "Heap" }).map(([key, name]) =>
    compare(
      { name: `${name} after ${figure(ours)} runs`, ...measure },
      { baseline: [early[key] / MEGABYTE], ours: [late[key] / MEGABYTE] },
    ),
  );
}
