import assert from "node:assert/strict";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createControlPanel, readConfig } from "@hermes-teammates/team";
import {
  alternate,
  compare,
  type Measure,
  type Pair,
  percentile,
  type Row,
  timed,
} from "../measuring/index.js";
import { JOB, openRig, type Rig, SETTINGS } from "./rig.js";
import { seededConversation, seededId, TERMS } from "./seed.js";
import { figure, type Sizes } from "./sizes.js";
import { withSession } from "./sqlite.js";

/** As the page asks for them. */
const HISTORY_ROWS = 51;
const TIMELINE_RUNS = 100;
/** A median needs fewer samples than a percentile at the edge. */
const MEDIAN_SAMPLES = 15;

/** Calls in the conversation of the seeded run `index`. */
const CALLS: Record<string, (index: number) => [tool: string, args: object]> = {
  Check: (index) => ["teammate_check", { run_id: seededId(index) }],
  Roster: () => ["teammates_roster", {}],
  "Search in one conversation": () => ["teammates_roster", { search: "the" }],
  Assign: () => ["teammate_assign", { teammate: "quick", goal: JOB.brief }],
};

/** The same work in a large ledger and in a small one. */
export async function largeLedger(paths: Pair<string>, sizes: Sizes): Promise<Row[]> {
  const measure = (name: string, times: number): Measure => ({
    name: `${name}, ${figure(sizes.ledgerRuns.ours)} runs`,
    against: `${figure(sizes.ledgerRuns.baseline)} runs`,
    unit: "ms",
    target: { times },
    gate: false,
  });
  const loads = await alternate(MEDIAN_SAMPLES, (arm) => firstLoad(paths[arm]));
  const rows = [compare(measure("The page's first load", 5), loads)];
  for (const [name, search] of Object.entries(TERMS))
    rows.push(compare(measure(`Search for ${name}`, 5), await searches(paths, search)));
  rows.push(await indexSize(paths.ours, sizes.ledgerRuns.ours));

  const rigs = { baseline: await openRig(paths.baseline), ours: await openRig(paths.ours) };
  for (const [name, call] of Object.entries(CALLS)) {
    const times = await calls(rigs, sizes, call);
    rows.push(compare(measure(`${name}, p95`, 1.5), times, (all) => percentile(all, 95)));
  }
  await Promise.all([rigs.baseline.close(), rigs.ours.close()]);
  return rows;
}

/** On a new connection, which has no statement prepared and no page cached. */
async function firstLoad(path: string): Promise<number> {
  const [ledger, board] = [await openLedger(path), await openBoard(":memory:")];
  const milliseconds = await timed(async () => {
    const panel = createControlPanel({ ledger, board, config: () => readConfig(SETTINGS, ".") });
    assert.notEqual((await panel.overview()).stats.length, 0);
    await panel.runs({ limit: TIMELINE_RUNS }, { short: true });
  });
  await Promise.all([ledger.close(), board.close()]);
  return milliseconds;
}

async function searches(paths: Pair<string>, search: string): Promise<Pair<number[]>> {
  const ledgers = { baseline: await openLedger(paths.baseline), ours: await openLedger(paths.ours) };
  const times = await alternate(MEDIAN_SAMPLES, (arm) =>
    timed(() =>
      createControlPanel({ ledger: ledgers[arm] }).runs({ search, limit: HISTORY_ROWS }, { short: true }),
    ),
  );
  await Promise.all([ledgers.baseline.close(), ledgers.ours.close()]);
  return times;
}

async function indexSize(path: string, runs: number): Promise<Row> {
  const { ours, baseline } = await withSession(
    path,
    ({ client }) =>
      client
        .prepare(`select total(pgsize * (name glob 'search_index*')) / 1e6 as ours, total(pgsize) / 1e6 as baseline
        from dbstat where aggregate = true`)
        .get() as Pair<number>,
  );
  const name = `The search index, ${figure(runs)} runs`;
  const measure = { name, against: "The whole ledger", unit: "MB", target: { times: 0.5 }, gate: false };
  return compare(measure, { baseline: [baseline], ours: [ours] });
}

/** Each in another conversation, spread over the whole ledger. */
function calls(
  rigs: Pair<Rig>,
  sizes: Sizes,
  call: (index: number) => [string, object],
): Promise<Pair<number[]>> {
  const made = { baseline: 0, ours: 0 };
  return alternate(sizes.samples, async (arm) => {
    const index = Math.floor((made[arm]++ * sizes.ledgerRuns[arm]) / sizes.samples);
    const milliseconds = await timed(() => rigs[arm].call(seededConversation(index), ...call(index)));
    await rigs[arm].clock.advance(0);
    return milliseconds;
  });
}
