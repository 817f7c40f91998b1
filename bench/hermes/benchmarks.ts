import { inject, test } from "vitest";
import type { Row } from "../measuring/index.js";
import { kanbanWorkers } from "./kanban-workers.js";
import { type Name, ROUNDS } from "./names.js";
import { parentCost } from "./parent-cost.js";
import { CHAIN, FAN_OUT, QUICK_START, SPECIALISTS } from "./scenarios.js";
import { sidecar } from "./sidecar.js";
import { sizes } from "./sizes.js";
import { unused } from "./unused.js";
import { wallTime } from "./wall-time.js";

const BENCHMARKS: Record<Name, (rounds: number) => Promise<Row[]>> = {
  "fan-out": (rounds) => parentCost(FAN_OUT, { calls: 2, times: 1.1 }, rounds),
  chain: (rounds) => parentCost(CHAIN, { calls: 2, times: 0.55 }, rounds),
  // A ceiling that catches growth, and no aim.
  "quick-start": (rounds) => parentCost(QUICK_START, { calls: 5, times: 4.4 }, rounds),
  specialists: (rounds) => parentCost(SPECIALISTS, { calls: 7, times: 0.6 }, rounds),
  sizes,
  "wall-time": wallTime,
  unused,
  sidecar,
  "kanban-workers": kanbanWorkers,
};

const { names, rounds } = inject("options");
for (const name of names as Name[]) {
  test(name, async ({ task }) => {
    task.meta.rows = await BENCHMARKS[name](rounds ?? ROUNDS[name]);
  });
}
