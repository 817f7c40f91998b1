// Times the server's answers on a ledger of 100,000 runs.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openLedger } from "@hermes-teammates/ledger";
import { createControlPanel } from "@hermes-teammates/team";
import { startMonitor } from "../src/index.js";
import "./write-page.js";

const RUNS = 100_000;
const SAMPLES = 5;
/** Long enough for the server to have rested. */
const PAUSE_MS = 2500;

const folder = mkdtempSync(join(tmpdir(), "teammates-page-"));
const ledger = await openLedger(join(folder, "ledger.db"));
const first = { id: "first", conversation: "chat", teammate: "scout", goal: "Look", owner: "me" };
await ledger.create([first]);
const model = await ledger.update(first.id, () => ({
  ending: { status: "succeeded", result: "A finding at src/app.ts:12. ".repeat(20) },
  receipt: { durationSeconds: 40, tokensInput: 9000, tokensOutput: 700 },
}));
if (!model) throw new Error("The first run was not recorded.");
for (let n = 1; n < RUNS; n++)
  await ledger.restore({
    ...model,
    id: `r${n}`,
    teammate: `mate${n % 8}`,
    createdAt: model.createdAt - RUNS + n,
  });

const monitor = await startMonitor({ panel: createControlPanel({ ledger }) });
const { origin, hash } = new URL(monitor.url);
const headers = { Authorization: hash.replace("#token=", "Bearer ") };
for (const path of ["team", "runs", "runs/r500", "runs?teammate=mate3", "runs?search=nowhere"]) {
  const times: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    if (path === "team") await sleep(PAUSE_MS);
    const began = performance.now();
    const response = await fetch(`${origin}/api/${path}`, { headers });
    const body = await response.text();
    if (!response.ok) throw new Error(body);
    times.push(Math.round(performance.now() - began));
  }
  console.log(`/api/${path}: ${times.join(", ")} ms`);
}
await monitor.close();
await ledger.close();
rmSync(folder, { recursive: true });
