import assert from "node:assert/strict";
import { join } from "node:path";
import type { Pair, Row } from "../measuring/index.js";
import { withinBudget } from "./budget.js";
import { holdMany, JOB, openRig, type Rig, WAIT } from "./rig.js";
import { figure, type Sizes } from "./sizes.js";
import { countSql, skipSyncing } from "./sqlite.js";

/** As many as the ledger indexes at once, so that each count holds one whole batch. */
const RUNS = 32;
const WAITED_SECONDS = 290;
const IDLE_SECONDS = 86_400;
/** A process that has live runs renews its one lease, on one timer. */
const RENEWAL = { everySeconds: 10, statements: 5 };

const TASK = { teammate: "quick", goal: JOB.brief };

/** The ways to ask for one run. */
const REQUESTS: Record<string, (rig: Rig) => Promise<object>> = {
  "A run": async () => TASK,
  "A queued run": async () => ({ tasks: [TASK] }),
  "A run on a card": async (rig) => ({ ...TASK, kanban_task: await rig.addCard() }),
};

/** By a budget's name and unit. */
type Counts = Map<string, number>;

/** Each of these runs has one model call, whose step and charge share a commit with another write. */
const BUDGETS = {
  "A run": { statements: 60, commits: 4, rows: 46 },
  "A queued run": { statements: 94, commits: 5, rows: 61 },
  "A run on a card": { statements: 93, commits: 5, rows: 59 },
  "A live run": { timers: 1 },
  "A live run on a card": { timers: 2 },
  "A wait of five minutes": {
    timers: 1,
    statements: (WAITED_SECONDS / RENEWAL.everySeconds) * RENEWAL.statements,
  },
  "An idle day": { timers: 0, statements: 0 },
};

/** What the team asks of SQLite and of the clock, and that none of it grows with the ledger or the live runs. */
export async function workCounts(folder: string, seeded: Pair<string>, sizes: Sizes): Promise<Row[]> {
  const small = await countWork(seeded.baseline, 0);
  const large = await countWork(seeded.ours, 0);
  const few = await countWork(join(folder, "few.db"), sizes.liveRuns.baseline);
  const many = await countWork(join(folder, "many.db"), sizes.liveRuns.ours);
  return [
    ...Object.entries(BUDGETS).flatMap(([name, units]) =>
      Object.entries(units).map(([unit, most]) =>
        withinBudget(name, unit, most, small.get(`${name}, ${unit}`) ?? Number.NaN),
      ),
    ),
    growth(`Counts that are higher at ${figure(sizes.ledgerRuns.ours)} stored runs`, small, large),
    growth(`Counts that are higher at ${figure(sizes.liveRuns.ours)} live runs`, few, many),
  ];
}

function growth(title: string, before: Counts, after: Counts): Row {
  const grown = [...after].filter(([name, count]) => count > (before.get(name) ?? 0));
  for (const [name, count] of grown)
    console.error(`${title}: ${name}, from ${before.get(name)} to ${count}.`);
  return withinBudget(title, "counts", 0, grown.length);
}

async function countWork(path: string, liveRuns: number): Promise<Counts> {
  const rig = await openRig(path);
  const { clock } = rig;
  await skipSyncing(path);
  await holdMany(rig, liveRuns);
  const counts: Counts = new Map();
  const note = (name: string, units: object, per = 1): void => {
    for (const [unit, count] of Object.entries(units)) counts.set(`${name}, ${unit}`, count / per);
  };

  for (const [name, request] of Object.entries(REQUESTS)) {
    await finishRuns(rig, `${name}, to warm up`, request);
    const work = await countSql(path, () => finishRuns(rig, name, request));
    assert(work.commits > 0, "The ledger's statements are not being counted.");
    note(name, work, RUNS);
  }

  const idle = await countSql(path, () => clock.advance(IDLE_SECONDS));
  note("An idle day", { timers: clock.pendingTimers, statements: idle.statements });

  const runId = await rig.hold("wait");
  const liveTimers = clock.pendingTimers;
  note("A live run", { timers: liveTimers });
  const reply = rig.call("wait", "teammate_wait", { run_ids: [runId], ...WAIT });
  await clock.advance(1);
  const { statements } = await countSql(path, () => clock.advance(WAITED_SECONDS));
  note("A wait of five minutes", { timers: clock.pendingTimers - liveTimers, statements });
  rig.finish(runId);
  await reply;

  await rig.hold("card", { kanban_task: await rig.addCard() });
  note("A live run on a card", { timers: clock.pendingTimers });
  await rig.close();
  return counts;
}

async function finishRuns(rig: Rig, name: string, request: (rig: Rig) => Promise<object>): Promise<void> {
  for (let index = 0; index < RUNS; index++) {
    const reply = await rig.call(`${name} ${index}`, "teammate_assign", { ...(await request(rig)), ...WAIT });
    assert(JSON.stringify(reply).includes(JOB.result), `${name} did not finish.`);
    await rig.clock.advance(0);
  }
}
