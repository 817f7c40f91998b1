import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { type Home, type Json, oneShotChat, teamHome } from "../../adapters/hermes/e2e/support/index.js";
import { WAIT_MS } from "../../adapters/hermes/e2e/support/program.js";
import { offerWith } from "../../adapters/hermes/src/testing/fixtures.js";
import { alternate, compare, pick, type Row } from "../measuring/index.js";
import { spyOnNode } from "./node-spy.js";
import { FAN_OUT } from "./scenarios.js";

const { teammates } = FAN_OUT;
const FIRST_CALL = {
  id: "first",
  method: "tool.call",
  params: {
    name: "teammates_roster",
    args: {},
    conversation: "bench",
    requestId: "first",
    spentSeconds: 0,
    surplus: [],
  },
};

/** What the shim answers on the way, so that Python's time is not taken for the sidecar's. */
const SHIM_ANSWERS: Record<string, unknown> = {
  "hermes.settings": { teammates },
  "hermes.features": { launchFields: [], lifecycleSteers: true, delegateActions: [], mayInject: false },
  "hermes.delegation": {},
  "hermes.secrets": { stamp: "bench", variables: {}, withheld: {}, config: {}, keysInUse: [] },
  "hermes.folder_problem": null,
  "hermes.missing": [],
  "hermes.route": { model: null, parentModel: "scripted", problem: null },
  "conversation.tools": offerWith({}),
  "conversation.state": { open: true, subagent: false, paused: false },
  "child.list": [],
  "kanban.find_board": "default",
  "kanban.is_profile": false,
  "kanban.list_open": [],
};

interface Start {
  ms: number;
  bytes: number;
}

/** The sidecar's start, with the command and the ledger that a real Hermes has just used. */
export async function sidecar(rounds: number): Promise<Row[]> {
  const home = await teamHome(teammates);
  const starts = spyOnNode(home);
  await oneShotChat(home).call("teammates_roster");
  const args = starts().find((start) => start.includes("serve"));
  assert(args, "Hermes started no sidecar.");
  // Loading certificates slows every start of Node alike, which would flatter the ratio.
  delete home.env.NODE_EXTRA_CA_CERTS;

  const runs = await alternate(rounds, async (arm) =>
    arm === "ours" ? startSidecar(home, args) : startNode(home),
  );
  const measure = { against: "node -e 0", gate: false };
  return [
    compare(
      { name: "Sidecar: time to first reply", ...measure, unit: "ms", target: { times: 5 } },
      pick(runs, ({ ms }) => ms),
    ),
    compare(
      { name: "Sidecar: resident memory", ...measure, unit: "MiB", target: { times: 2 } },
      pick(runs, ({ bytes }) => bytes / 2 ** 20),
    ),
  ];
}

async function startNode({ build: { node }, env }: Home): Promise<Start> {
  const began = performance.now();
  const [code] = await once(spawn(node, ["-e", "0"], { env }), "exit");
  const ms = performance.now() - began;
  assert.equal(code, 0);
  return { ms, bytes: Number(execFileSync(node, ["-p", "process.memoryUsage.rss()"], { env })) };
}

async function startSidecar({ build: { node }, env }: Home, args: string[]): Promise<Start> {
  const began = performance.now();
  const child = spawn(node, args, { env, stdio: ["pipe", "pipe", "inherit"], timeout: WAIT_MS });
  const exit = once(child, "exit");
  const send = (frame: object): boolean =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...frame })}\n`);
  try {
    send(FIRST_CALL);
    for await (const line of createInterface({ input: child.stdout })) {
      const { id, method, result }: Json = JSON.parse(line);
      if (method) {
        assert(method in SHIM_ANSWERS, `The sidecar asked for ${method}, which has no answer here.`);
        send({ id, result: SHIM_ANSWERS[method] });
        continue;
      }
      const ms = performance.now() - began;
      const listed = result && JSON.parse(result.text).teammates?.length;
      assert.equal(listed, Object.keys(teammates).length, `The first reply was ${line}`);
      return { ms, bytes: Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) * 1024 };
    }
    throw new Error("The sidecar ended without a reply.");
  } finally {
    child.stdin.end();
    await exit;
  }
}
