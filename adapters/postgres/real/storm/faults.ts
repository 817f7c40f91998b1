import { setTimeout as sleep } from "node:timers/promises";
import { LEASE_SECONDS } from "@hermes-teammates/ledger";
import { query, type Server } from "../../scripts/server.js";
import type { Machine } from "./machine.js";
import type { Observer } from "./observer.js";
import { CARDS } from "./plan.js";
import { until } from "./until.js";

export interface Scene {
  server: Server;
  observer: Observer;
  /** Every worker that there has been. */
  machines: Machine[];
  startMachine(): Promise<Machine>;
}

export interface Faults {
  /** For each of the big faults, how many runs had ended by then. */
  struckAt: Record<string, number>;
  terminated: number;
  /** When the server was down. */
  outage: { from: number; to: number };
}

const CUTS = 24;

/**
 * The faults come by the work's progress, so they meet flowing cards on a machine of any speed. They come early,
 * so that the waits for leases overlap with each other and with the work.
 */
export async function raiseStorm(scene: Scene): Promise<Faults> {
  const { server, observer, machines } = scene;
  const faults: Faults = { struckAt: {}, terminated: 0, outage: { from: 0, to: 0 } };
  const reach = (share: number): Promise<void> =>
    until(`${share * CARDS} runs have ended`, () => observer.endings >= share * CARDS);
  const strike = (name: string): void => {
    faults.struckAt[name] = observer.endings;
  };
  const [paused, stalled, third, fourth] = machines as [Machine, Machine, Machine, Machine];

  async function pause(machine: Machine): Promise<void> {
    await machine.freezeAtWork();
    strike("pause");
    const from = Date.now();
    await sleep(LEASE_SECONDS * 1000);
    const held = "select from teammates.runs where unsettled and owner = $1 limit 1";
    await until(
      "the paused worker's runs are taken",
      async () => (await query(server.url, held, [machine.owner])).length === 0,
    );
    machine.pause = { from, to: Date.now() };
    machine.signal("SIGCONT");
    strike("continue");
  }

  async function kill(machine: Machine): Promise<Machine> {
    await machine.freezeAtWork();
    machine.wasKilled = true;
    machine.signal("SIGKILL");
    strike(`kill ${machine.name}`);
    return scene.startMachine();
  }

  async function cut(round: number): Promise<void> {
    // A worker that is starting would rightly give up, and the paused one is to find its connections as it left them.
    const targets = machines.filter((one) => one.owner && !one.wasKilled && one !== paused);
    const target = targets[Math.floor(Math.random() * targets.length)] as Machine;
    if (round % 3 === 0) target.network.resetAll();
    else if (round % 3 === 1) target.network.planned.push(...Array(8).fill("lose_reply"));
    else {
      const terminate = `select pg_terminate_backend(pid) from pg_stat_activity where application_name = $1`;
      faults.terminated += (await query(server.url, terminate, [target.name])).length;
    }
  }

  async function keepCutting(): Promise<void> {
    for (let round = 0; round < CUTS; round++) await reach(0.1 + round * 0.02).then(() => cut(round));
    strike("last cut");
  }

  await reach(0.04);
  strike("crash");
  const from = Date.now();
  await server.crash();
  await server.start();
  faults.outage = { from, to: Date.now() };

  await reach(0.1);
  strike("stall");
  stalled.network.planned.push("stall");
  await Promise.all([
    pause(paused),
    reach(0.12).then(() => kill(third)),
    reach(0.15).then(async () => kill(await kill(fourth))),
    keepCutting(),
  ]);
  await until("the silent connection is given up", () => stalled.network.stalledSeconds);
  return faults;
}
