import { parseArgs } from "node:util";
import { describeFailure, simulate } from "./simulate.js";

const USAGE =
  "Usage: pnpm simulate [--seeds N] [--from K] [--failures N] [--reached], or --seed N for one trace. " +
  "--plain leaves out merges, services and budgets.";
const PROGRESS_SEEDS = 5000;

function wholeNumber(name: string, given: string): number {
  if (/^\d{1,9}$/.test(given)) return Number(given);
  throw new Error(`--${name} must be a whole number, not "${given}".`);
}

async function replay(seed: number, plain: boolean): Promise<boolean> {
  const { violation, trace } = await simulate(seed, { traced: true, plain });
  console.log(trace.join("\n"));
  console.log(violation ? describeFailure(seed, violation) : `Seed ${seed} passed.`);
  return !violation;
}

async function sweep(
  from: number,
  seeds: number,
  maxFailures: number,
  { reached: showReached, plain }: { reached: boolean; plain: boolean },
): Promise<boolean> {
  const began = performance.now();
  const reached = new Map<string, number>();
  let [played, failures] = [0, 0];
  while (played < seeds && failures < maxFailures) {
    const seed = from + played++;
    const verdict = await simulate(seed, { plain });
    for (const what of verdict.reached) reached.set(what, (reached.get(what) ?? 0) + 1);
    if (verdict.violation) {
      failures++;
      console.log(describeFailure(seed, verdict.violation) + (plain ? " --plain" : ""));
    }
    if (played % PROGRESS_SEEDS === 0 && played < seeds) console.log(`${played} seeds so far`);
  }
  if (showReached) for (const [what, count] of [...reached].sort()) console.log(`${count}\t${what}`);
  const seconds = (performance.now() - began) / 1000;
  console.log(`${played} seeds from ${from} in ${seconds.toFixed(1)} s: ${failures} failed.`);
  return failures === 0;
}

function readCommand(): () => Promise<boolean> {
  const { values } = parseArgs({
    options: {
      seed: { type: "string" },
      seeds: { type: "string", default: "1000" },
      from: { type: "string", default: "1" },
      failures: { type: "string", default: "1" },
      reached: { type: "boolean", default: false },
      plain: { type: "boolean", default: false },
    },
  });
  const seed = values.seed === undefined ? null : wholeNumber("seed", values.seed);
  const from = wholeNumber("from", values.from);
  const seeds = wholeNumber("seeds", values.seeds);
  const failures = Math.max(1, wholeNumber("failures", values.failures));
  return () => (seed === null ? sweep(from, seeds, failures, values) : replay(seed, values.plain));
}

let command: () => Promise<boolean>;
try {
  command = readCommand();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
process.exitCode = (await command()) ? 0 : 1;
