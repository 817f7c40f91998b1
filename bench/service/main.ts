// `pnpm bench:service [--json] [--cards N] [--seconds N]`

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { compare, median, type Row, report } from "../measuring/index.js";
import { type ServedTeam, serveTeam } from "./served-team.js";

const IN_REVIEW = 50;
const ROUTINES = 5;
/** So that the compiler and the collector have finished with the start. */
const SETTLE_SECONDS = 15;

const { values } = parseArgs({
  options: {
    json: { type: "boolean", default: false },
    cards: { type: "string", default: "15" },
    seconds: { type: "string", default: "60" },
  },
});

async function addCard({ panel }: ServedTeam): Promise<void> {
  assert((await panel.addCard({ teammate: "scout", title: "Look" })).ok);
}

async function fillReview(team: ServedTeam): Promise<void> {
  for (let card = 0; card < IN_REVIEW; card++) await addCard(team);
  while ((await team.panel.inbox()).items.filter(({ kind }) => kind === "review").length < IN_REVIEW)
    await sleep(500);
}

async function idleShare(team: ServedTeam): Promise<number> {
  await sleep(SETTLE_SECONDS * 1000);
  const [cpu, began] = [await team.cpuSeconds(), performance.now()];
  await sleep(Number(values.seconds) * 1000);
  return (((await team.cpuSeconds()) - cpu) / ((performance.now() - began) / 1000)) * 100;
}

async function startTimes(team: ServedTeam): Promise<number[]> {
  const times: number[] = [];
  for (let card = 0; card < Number(values.cards); card++) {
    // A card arrives at any moment between two of the service's looks.
    await sleep(200 + Math.random() * 500);
    const [called, began] = [team.nextModelCall(), performance.now()];
    await addCard(team);
    await called;
    times.push((performance.now() - began) / 1000);
  }
  return times;
}

async function measure(
  label: string,
  settings: object,
  prepare?: (team: ServedTeam) => Promise<void>,
): Promise<Row[]> {
  const team = await serveTeam(settings);
  try {
    await prepare?.(team);
    const [share, times] = [await idleShare(team), await startTimes(team)];
    const row = (name: string, unit: string, ours: number[], summarize = median): Row =>
      compare(
        { name: `${name}, ${label}`, against: "nothing", unit, target: { plus: 1 }, gate: false },
        { baseline: [0], ours },
        summarize,
      );
    return [
      row("Idle service", "% of a core", [share]),
      row("Ready card to model call, median", "s", times),
      row("Ready card to model call, slowest", "s", times, (all) => Math.max(...all)),
    ];
  } finally {
    await team.close();
  }
}

const routine = { schedule: "0 0 29 2 *", steps: [{ teammate: "scout", title: "Look" }] };
const routines = Object.fromEntries(
  Array.from({ length: ROUTINES }, (_, index) => [`routine${index}`, routine]),
);
const rows = [
  ...(await measure("empty lane", {})),
  ...(await measure(`${IN_REVIEW} cards in Review and ${ROUTINES} routines`, { routines }, fillReview)),
];
report(rows, { node: process.version }, values);
