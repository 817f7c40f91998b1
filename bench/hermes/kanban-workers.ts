import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import {
  type Config,
  call,
  createHome,
  type Gateway,
  type Home,
  settings,
  startGateway,
  teamHome,
} from "../../adapters/hermes/e2e/support/index.js";
import { alternate, compare, median, pick, type Row, sum } from "../measuring/index.js";

const CARDS = 8;
const AT_ONCE = 4;
const LATENCY_MS = 500;
const SAMPLE_MS = 250;
const GIVE_UP_MS = 600_000;
/** The dispatcher first looks 5 seconds after the gateway has started. */
const SETTLE_MS = 10_000;
/** By default it then looks once a minute. Cards made halfway between two looks wait for as long as the average card. */
const HALFWAY_MS = 35_000;
/** As fast as Hermes allows. */
const TUNED: Config = { kanban: { dispatch_interval_seconds: 1, max_in_progress: AT_ONCE } };

/** Makes the cards and watches the board, whose own times are whole seconds. */
const WATCH = `
import json, sys, time
from hermes_cli import kanban_db
from hermes_cli.kanban_db_connect import connect
board, claimed = connect(), None
made = time.monotonic()
for number in range(${CARDS}):
    kanban_db.create_task(board, title=f"Card {number}", assignee=sys.argv[1])
while True:
    statuses = [row[0] for row in board.execute("select status from tasks")]
    now = time.monotonic()
    assert "blocked" not in statuses, "A card failed."
    claimed = claimed or (now if set(statuses) != {"ready"} else None)
    if set(statuses) <= {"review", "done"}:
        break
    time.sleep(0.02)
print(json.dumps({"fromClaim": (now - claimed) * 1000, "fromCreation": (now - made) * 1000}))
`;

interface Sample {
  fromClaim: number;
  fromCreation: number;
  /** Of the gateway and all that it has started, in MiB. */
  idle: number;
  peak: number;
}

/** The service beside Hermes' own Kanban workers. Each sample has a new gateway that has served no chat. */
export async function kanbanWorkers(rounds: number): Promise<Row[]> {
  const samples = await alternate(rounds, (arm) => (arm === "ours" ? service() : workers(TUNED, SETTLE_MS)));
  const byDefault: number[] = [];
  for (let round = 0; round < rounds; round++) byDefault.push((await workers({}, HALFWAY_MS)).fromCreation);
  // Both are held against a gateway without the plugin, so ours counts the whole sidecar.
  const bare = median(samples.baseline.map(({ idle }) => idle));
  const measure = { against: "Kanban workers", gate: false, target: { times: 0.25 } };
  return [
    compare(
      { ...measure, name: "Eight cards: first claim to last result", unit: "ms" },
      pick(samples, ({ fromClaim }) => fromClaim),
    ),
    compare(
      { ...measure, name: "Eight cards: added memory at the peak", unit: "MiB" },
      pick(samples, ({ peak }) => peak - bare),
    ),
    compare(
      {
        ...measure,
        name: "Eight cards: creation to last result, by default",
        unit: "ms",
        target: { times: 1 },
      },
      { baseline: byDefault, ours: samples.ours.map(({ fromCreation }) => fromCreation) },
    ),
  ];
}

async function service(): Promise<Sample> {
  const home = await teamHome(
    { scout: { toolsets: ["file"] } },
    settings({ unattended: true, default_teammate: "scout", max_service_runs: AT_ONCE }),
  );
  home.model.child = () => sleep(LATENCY_MS, "Done");
  const sample = await work(home, "teammates", SETTLE_MS);
  assert.deepEqual([home.model.childRequests.length, home.model.parentRequests.length], [CARDS, 0]);
  return sample;
}

async function workers(config: Config, waitMs: number): Promise<Sample> {
  const home = await createHome({ platform_toolsets: { cli: ["file"] } }, config);
  // A worker's card is done when it calls the tool. Its closing words take no time, and come after the result.
  home.model.parent = async function* () {
    await sleep(LATENCY_MS);
    yield call("kanban_complete", { summary: "Done" });
    return "Done";
  };
  const sample = await work(home, "default", waitMs);
  assert.equal(home.model.requests.filter(({ results }) => results.length === 0).length, CARDS);
  return sample;
}

async function work(home: Home, assignee: string, waitMs: number): Promise<Sample> {
  // The harness lists all processes at each request, which would be timed too.
  home.model.onRequest = () => {};
  const gateway = await startGateway(home);
  await sleep(waitMs);
  const idle = await memoryOf(gateway);
  const python = join(dirname(home.build.bin), "python");
  const watching = promisify(execFile)(python, ["-c", WATCH, assignee], {
    env: home.env,
    timeout: GIVE_UP_MS,
  });
  let peak = idle;
  while (await Promise.race([watching.then(() => false), sleep(SAMPLE_MS, true)]))
    peak = Math.max(peak, await memoryOf(gateway));
  peak = Math.max(peak, await memoryOf(gateway));
  // Workers that are still closing must not slow the next sample.
  await gateway.until(
    "the workers' exit",
    () => !home.processes().some((line) => line.includes("work kanban")),
  );
  await gateway.stop();
  return { ...JSON.parse((await watching).stdout), idle, peak };
}

async function memoryOf(gateway: Gateway): Promise<number> {
  const pids = [gateway.pid, ...gateway.descendants().map(({ pid }) => pid)];
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", pids.join(",")]);
  return sum(stdout.trim().split(/\s+/).map(Number)) / 1024;
}
