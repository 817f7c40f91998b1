import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { type ControlPanel, createControlPanel, readConfig, type ServicePanel } from "@hermes-teammates/team";
import { stringify } from "yaml";

const BIN = fileURLToPath(new URL("../../adapters/cli/bin/teammates.js", import.meta.url));
/** Has the service tell its own CPU time when asked, which works on every system. */
const CPU_PROBE = `data:text/javascript,process.on("message", () => process.send(process.cpuUsage())); process.channel.unref()`;
const ANSWER = { choices: [{ delta: { role: "assistant", content: "Done." }, finish_reason: "stop" }] };

/** The built `teammates serve`, in a folder of its own, with a model that answers at once. */
export interface ServedTeam {
  panel: ControlPanel & ServicePanel;
  /** Resolves when the model is next called. */
  nextModelCall(): Promise<unknown>;
  cpuSeconds(): Promise<number>;
  close(): Promise<void>;
}

export async function serveTeam(more: object): Promise<ServedTeam> {
  // It takes the webhook's messages too.
  const server = createServer(async (request, response) => {
    await text(request);
    if (request.url !== "/hook") server.emit("modelCall");
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify(ANSWER)}\n\ndata: [DONE]\n\n`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const folder = mkdtempSync(join(tmpdir(), "teammates-bench-"));
  const settings = { teammates: { scout: {} }, notify: { webhook: `${url}/hook` }, ...more };
  writeFileSync(
    join(folder, "teammates.yaml"),
    stringify({ endpoint: { base_url: url, model: "small" }, ...settings }),
  );
  const child = spawn(process.execPath, ["--import", CPU_PROBE, BIN, "serve"], {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  await started(child);
  const ledger = await openLedger(join(folder, ".teammates/ledger.db"));
  const board = await openBoard(join(folder, ".teammates/board.db"));
  return {
    panel: createControlPanel({ ledger, board, config: () => readConfig(settings, folder) }),
    nextModelCall: () => once(server, "modelCall"),
    async cpuSeconds() {
      child.send("cpu");
      const [{ user, system }] = await once(child, "message");
      return (user + system) / 1e6;
    },
    async close() {
      child.kill();
      await Promise.all([once(child, "exit"), board.close(), ledger.close()]);
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

function started(child: ChildProcess): Promise<void> {
  let log = "";
  return new Promise((resolve, reject) => {
    child.stderr?.on("data", (line) => {
      log += line;
      if (log.includes("The service is running")) resolve();
    });
    child.once("exit", () => reject(new Error(`The service did not start: ${log}`)));
  });
}
