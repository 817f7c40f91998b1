import { inject, test } from "vitest";
import type { Row } from "../measuring/index.js";
import { cost } from "./cost.js";
import { kanbanWorkers } from "./kanban-workers.js";
import { type Name, ROUNDS } from "./names.js";
import { recording } from "./recording.js";
import * as scenarios from "./scenarios.js";
import { sidecar } from "./sidecar.js";
import { sizes } from "./sizes.js";
import { unused } from "./unused.js";
import { wallTime } from "./wall-time.js";

const BENCHMARKS: Record<Name, (rounds: number) => Promise<Row[]>> = {
  approving: (rounds) => cost(scenarios.approving, { calls: 5, parent: 1.5 }, rounds),
  "quick-start": (rounds) => cost(scenarios.quickStart, { calls: 2, parent: 0.55 }, rounds),
  "passed-on": (rounds) => cost(scenarios.passedOn, { calls: 2, bill: 0.8, isAim: true }, rounds),
  reading: (rounds) => cost(scenarios.reading, { calls: 2, bill: 0.85, isAim: true }, rounds),
  routine: (rounds) => cost(scenarios.routine, { calls: 0 }, rounds),
  "fan-out": (rounds) => cost(scenarios.fanOut, { calls: 2 }, rounds),
  chain: (rounds) => cost(scenarios.chain, { calls: 2, parent: 0.55 }, rounds),
  specialists: (rounds) => cost(scenarios.specialists, { calls: 7 }, rounds),
  sizes,
  "wall-time": wallTime,
  recording,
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
