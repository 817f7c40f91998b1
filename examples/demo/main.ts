import { once } from "node:events";
import { parseArgs } from "node:util";
import { startMonitor } from "@hermes-teammates/monitor";
import { createControlPanel, type Reply, readConfig } from "@hermes-teammates/team";
import open from "open";
import { chainCall, settingsFor } from "./cast.js";
import { narrate } from "./narrate.js";
import { realStage, type Stage, scriptedStage } from "./stage.js";

const USAGE = "Usage: pnpm demo [--ui] [--base-url URL --model NAME]";

function readOptions(): { ui: boolean; endpoint: { baseUrl: string; model: string } | null } {
  try {
    const options = {
      ui: { type: "boolean" },
      "base-url": { type: "string" },
      model: { type: "string" },
    } as const;
    const { ui = false, "base-url": baseUrl, model } = parseArgs({ options }).values;
    if (baseUrl === undefined && model === undefined) return { ui, endpoint: null };
    if (!baseUrl || !model) throw new Error("Give both --base-url and --model.");
    if (!/^https?:\/\//.test(baseUrl)) throw new Error("The base URL must start with http:// or https://.");
    return { ui, endpoint: { baseUrl, model } };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

async function runChain({ team, run }: Stage, signal: AbortSignal): Promise<Reply> {
  let reply: Reply;
  // A real model may outlast one wait. The same call again joins the same chain.
  do reply = await run(team.call("teammate_chain", chainCall, { conversation: "demo", signal }));
  while (reply.status === "running" && !signal.aborted);
  return reply;
}

const { ui, endpoint } = readOptions();
const settings = settingsFor({ personApproves: ui });
const stage = await (endpoint ? realStage(settings, endpoint) : scriptedStage(settings, { realTime: ui }));
const { team, ledger, board, clock } = stage;
console.log(`${stage.about}\n`);
narrate(team, ledger, clock, console.log);

const stop = new AbortController();
const interrupted = once(stop.signal, "abort");
process.on("SIGINT", () => stop.abort());

const config = readConfig(settings, ".");
const monitor = ui
  ? await startMonitor({ panel: createControlPanel({ ledger, board, config: () => config }) })
  : null;
if (monitor) console.log(`The live page: ${monitor.url}\n`);
if (monitor && process.stdout.isTTY) await open(monitor.url);

const reply = await runChain(stage, stop.signal);
const ending = reply.ok ? `The chain's status: ${reply.status}.` : `The call failed: ${reply.message}`;
console.log(`\nOne chain, ${await ledger.count()} runs in the ledger. ${ending}`);
if (monitor && !stop.signal.aborted) {
  console.log("The rest is up to you, on the page. Press Ctrl-C to stop.");
  await interrupted;
}
await monitor?.close();
await stage.run(team.close());
if (!monitor && reply.status !== "finished") process.exitCode = 1;
