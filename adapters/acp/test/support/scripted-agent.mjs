// An ACP agent with no SDK, so that it can misbehave. Its argument is a module of handlers, by method.
import { spawn } from "node:child_process";
import * as fs from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const script = process.argv[2];
const handlers = (await import(script)).default;
const note = (entry) => fs.appendFileSync(`${script}.log`, `${JSON.stringify(entry)}\n`);
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const waiting = new Map();
let sessionId = `s${process.pid}`;
let count = 0;
let onCancel;

const update = (sessionUpdate, fields) =>
  send({ method: "session/update", params: { sessionId, update: { sessionUpdate, ...fields } } });
const request = (method, params) =>
  new Promise((resolve) => {
    waiting.set(++count, resolve);
    send({ id: count, method, params: { sessionId, ...params } });
  });
const OPTIONS = [
  { optionId: "no", name: "Always", kind: "allow_always" },
  { optionId: "allow", name: "Never", kind: "reject_always" },
  { optionId: "yes", name: "Not now", kind: "reject_once" },
  { optionId: "x7", name: "Once", kind: "allow_once" },
];

const agent = {
  ...{ fs, sleep, note, update, request },
  cancelled: new Promise((resolve) => {
    onCancel = resolve;
  }),
  hang: () => sleep(600_000),
  say: (text, messageId) => update("agent_message_chunk", { content: { type: "text", text }, messageId }),
  cost: (amount) => update("usage_update", { used: 1, size: 9, cost: { amount, currency: "USD" } }),
  tool(kind, rawInput = {}, text = "ok") {
    const toolCallId = `call${++count}`;
    update("tool_call", { toolCallId, title: kind, kind, status: "pending", rawInput: {} });
    update("tool_call_update", { toolCallId, status: "in_progress", rawInput });
    const content = [{ type: "content", content: { type: "text", text } }];
    update("tool_call_update", { toolCallId, status: "completed", content });
  },
  /** Gives the kind of the option that was chosen. */
  async ask(toolCall, kinds = OPTIONS.map(({ kind }) => kind)) {
    const options = OPTIONS.filter(({ kind }) => kinds.includes(kind));
    const { result } = await request("session/request_permission", {
      toolCall: { toolCallId: `ask${count}`, ...toolCall },
      options,
    });
    return options.find(({ optionId }) => optionId === result.outcome.optionId)?.kind ?? "cancelled";
  },
  /** By default, one that ignores SIGTERM and holds our output open. */
  leaveChild: ({ script = "trap '' TERM; exec sleep 600", detached = false } = {}) =>
    note({ pid: spawn("sh", ["-c", script], { stdio: "inherit", detached }).pid }),
};

const DEFAULTS = {
  initialize: { protocolVersion: 1, agentCapabilities: { loadSession: true } },
  "session/new": { sessionId },
  "session/prompt": { stopReason: "end_turn" },
};

note({ pid: process.pid, env: process.env });
createInterface({ input: process.stdin }).on("line", async (line) => {
  const message = JSON.parse(line);
  const { id, method, params } = message;
  if (!method) return waiting.get(id)?.(message);
  note({ method, params });
  if (method === "session/cancel") return onCancel();
  if (method === "session/load") sessionId = params.sessionId;
  if (method === "session/new") sessionId = DEFAULTS[method].sessionId;
  try {
    const given = await handlers[method.replace("session/", "")]?.(agent, params.prompt?.[0].text ?? params);
    if (typeof given === "string") agent.say(given);
    send({ id, result: { ...DEFAULTS[method], ...(typeof given === "object" && given) } });
  } catch ({ code = -32603, message }) {
    send({ id, error: { code, message } });
  }
});
