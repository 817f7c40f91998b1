import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "acp-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A zombie counts as gone: in a container, nobody may be there to reap it. */
export function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** The settings of an agent that plays these handlers. They run in its process, so they can close over nothing. */
export function scriptedAgent(handlers) {
  const script = join(tempFolder(), "script.mjs");
  const entries = Object.entries(handlers).map(([method, handler]) => `${method}: ${handler}`);
  writeFileSync(script, `export default {${entries.join(",\n")}};`);
  const log = () =>
    existsSync(`${script}.log`)
      ? readFileSync(`${script}.log`, "utf8").trim().split("\n").map(JSON.parse)
      : [];
  return {
    agent: { command: process.execPath, args: [join(import.meta.dirname, "scripted-agent.mjs"), script] },
    log,
    sent: (method) => log().flatMap((entry) => (entry.method === `session/${method}` ? [entry.params] : [])),
    pids: () => log().flatMap(({ pid }) => pid ?? []),
  };
}
