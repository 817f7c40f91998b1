import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { query, startServer } from "../../scripts/server.js";
import { openPostgres } from "../../src/index.js";
import { type Evidence, gather } from "./evidence.js";
import { raiseStorm } from "./faults.js";
import { Machine } from "./machine.js";
import { Observer } from "./observer.js";
import { LANE_CARDS, teammateOfCard, WORKERS } from "./plan.js";
import { Network } from "./proxy.js";

/** Longer than any wait of the team's own, so what is left by then is stuck, and the checks say what it is. */
const STUCK_SECONDS = 75;

const WORK_LEFT = `select from teammates.runs where unsettled
  union all select from teammates.chains where not closed
  union all select from teammates_jobs.job where name = 'lost-runs'
  union all select from teammates.cards where status <> 'done' and title not like '@spender %'
    and (status <> 'review' or title not like '@plain %')
  limit 1`;

/** Plays the whole storm on a server of its own, and leaves nothing behind. */
export async function playStorm(): Promise<Evidence> {
  const cleanUps: (() => unknown)[] = [];
  try {
    return await play((cleanUp) => cleanUps.unshift(cleanUp));
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

async function play(atEnd: (cleanUp: () => unknown) => void): Promise<Evidence> {
  const startedAt = Date.now();
  const folder = mkdtempSync(join(tmpdir(), "teammates-storm-"));
  atEnd(() => rmSync(folder, { recursive: true }));
  const server = await startServer();
  atEnd(server.remove);
  await addCards(server.url);
  const { ledger, close } = await openPostgres(server.url);
  atEnd(close);
  const observer = new Observer(ledger);
  atEnd(() => observer.stop());
  const machines: Machine[] = [];

  async function startMachine(options?: { asks: boolean }): Promise<Machine> {
    const network = await Network.to(server.url);
    const machine = new Machine(`machine-${machines.length + 1}`, network, folder, options);
    machines.push(machine);
    atEnd(() => machine.remove());
    await machine.serving();
    return machine;
  }

  await Promise.all(Array.from({ length: WORKERS }, () => startMachine({ asks: true })));
  const faults = await raiseStorm({ server, observer, machines, startMachine });

  const quietSeconds = (): number => Date.now() / 1000 - (observer.events.at(-1)?.at ?? 0);
  while (quietSeconds() < STUCK_SECONDS) {
    if (quietSeconds() > 2 && (await query(server.url, WORK_LEFT)).length === 0) break;
    await sleep(500);
  }
  await observer.stop();
  const seconds = (Date.now() - startedAt) / 1000;
  return { ...(await gather(server.url, ledger, machines)), events: observer.events, faults, seconds };
}

/** Only this connection does not wait for the disk. The workers' first commit takes the cards there too. */
async function addCards(url: string): Promise<void> {
  const { board, close } = await openPostgres(`${url}?options=--synchronous_commit%3Doff`);
  for (let index = 0; index < LANE_CARDS; index++) {
    const title = `@${teammateOfCard(index)} Card ${index}`;
    await board.createCard({ board: "default", title, body: "", assignee: "teammates", parents: [] });
  }
  await close();
}
