// `pnpm bench [--json] [--full] [--only NAME]…`

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Pair, type Row, report } from "../measuring/index.js";
import { diskWrites } from "./disk-writes.js";
import { largeLedger } from "./large-ledger.js";
import { liveRuns } from "./live-runs.js";
import { lockStall } from "./lock-stall.js";
import { memory } from "./memory.js";
import { parentCost } from "./parent-cost.js";
import { replyTime } from "./reply-time.js";
import { seedLedgers } from "./seed.js";
import { FULL, QUICK, type Sizes } from "./sizes.js";
import { workCounts } from "./work-counts.js";

function benchmarks(folder: string, sizes: Sizes): Map<string, () => Row[] | Promise<Row[]>> {
  let ledgers: Promise<Pair<string>> | undefined;
  const seeded = (): Promise<Pair<string>> => {
    ledgers ??= seedLedgers(folder, sizes.ledgerRuns);
    return ledgers;
  };
  return new Map(
    Object.entries({
      "parent-cost": parentCost,
      "reply-time": () => replyTime(folder, sizes),
      "large-ledger": async () => largeLedger(await seeded(), sizes),
      "work-counts": async () => workCounts(folder, await seeded(), sizes),
      "disk-writes": () => diskWrites(folder),
      "lock-stall": () => lockStall(folder),
      "live-runs": () => liveRuns(sizes),
      memory: () => memory(sizes),
    }),
  );
}

const folder = mkdtempSync(join(tmpdir(), "teammates-bench-"));
try {
  const flag = { type: "boolean", default: false } as const;
  const { values } = parseArgs({
    options: { json: flag, full: flag, only: { type: "string", multiple: true } },
  });
  const known = benchmarks(folder, values.full ? FULL : QUICK);
  const unknown = values.only?.find((name) => !known.has(name));
  if (unknown !== undefined)
    throw new Error(`--only takes one of ${[...known.keys()].join(", ")}, not "${unknown}".`);
  const rows: Row[] = [];
  for (const [name, measure] of known) {
    if (values.only && !values.only.includes(name)) continue;
    console.error(`Measuring ${name}`);
    rows.push(...(await measure()));
  }
  report(rows, { node: process.version, sizes: values.full ? "full" : "quick" }, values);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
} finally {
  rmSync(folder, { recursive: true });
}
