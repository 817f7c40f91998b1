import { spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";

/**
 * Leads the program's process group, and kills that group when its link to us closes. We close the link when
 * the program ends or is no longer wanted; the system closes it if we are killed. So nothing is left behind.
 * It sits out the signals that scripts send to their own group to tidy up.
 *
 * A program that is given a grace gets a group apart, since only from outside can the leader see that it is
 * empty. Agents start each command in yet another group, so the groups of its descendants are ended too. Its
 * input stays open until those are known: once it has exited, nothing says that they were its own.
 */
const GROUP_LEADER = `
const [grace, folder, program, ...args] = process.argv.slice(1);
const { execFileSync, spawn } = require("node:child_process");
const graceMs = Number(grace);
let child;
let apart = [];
function groupsBelow(root) {
  try {
    const table = execFileSync("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], { timeout: graceMs });
    const rows = String(table).trim().split("\\n").map((line) => line.trim().split(/ +/).map(Number));
    const family = new Set([root]);
    for (const parent of family) for (const [pid, ppid] of rows) if (ppid === parent) family.add(pid);
    return rows.filter(([pid, , pgid]) => pid === pgid && pid !== root && family.has(pid)).map(([pid]) => pid);
  } catch {
    return [];
  }
}
function signalApart(signal) {
  apart = apart.filter((group) => {
    try {
      return process.kill(-group, signal);
    } catch {
      return false;
    }
  });
  return apart.length > 0;
}
function killGroup() {
  signalApart("SIGKILL");
  process.kill(-process.pid, "SIGKILL");
}
function end() {
  if (signalApart(0)) apart.push(...groupsBelow(child.pid));
  if (!signalApart("SIGTERM")) killGroup();
  child.stdin.destroy();
  setInterval(() => signalApart(0) || killGroup(), 20);
  setTimeout(killGroup, graceMs);
}
const report = (message) => process.connected && process.send(message);
const fail = (error) => report({ error: error.message });
process.on("disconnect", end).on("uncaughtException", killGroup);
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => {});
if (!process.connected) killGroup();
try {
  if (folder) process.chdir(folder);
  const detached = graceMs > 0;
  child = spawn(program, args, { stdio: [detached ? "pipe" : "inherit", "inherit", "inherit"], detached })
    .on("error", fail)
    .on("exit", (code, signal) => report({ code, signal }));
  if (detached && child.pid) {
    apart = [child.pid];
    process.stdin.on("error", () => {}).pipe(child.stdin.on("error", () => {}), { end: false });
  }
} catch (error) {
  fail(error);
}
`;

export interface GroupRequest {
  /** A program and its arguments. No shell reads them. */
  command: string[];
  folder: string | null;
  /** Default: this process's variables. */
  env?: Record<string, string | undefined>;
  /** How long its group has between SIGTERM and SIGKILL. Its input then closes only with `end`. Default: only SIGKILL. */
  graceSeconds?: number;
}

/** How a program ended by itself. */
export interface ProgramExit {
  code: number | null;
  signal: string | null;
}

export interface ProcessGroup {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Settles once the whole group is gone. Null if it was killed. Rejects if the program could not be started. */
  ended: Promise<ProgramExit | null>;
  end(): void;
}

/** Starts a program so that its process group outlives neither it nor this process. */
export function startGroup({ command, folder, env, graceSeconds = 0 }: GroupRequest): ProcessGroup {
  const words = [String(graceSeconds * 1000), folder ?? "", ...command];
  const leader = spawn(process.execPath, ["--input-type=commonjs", "--eval", GROUP_LEADER, "--", ...words], {
    env,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "ipc"],
  });
  const end = (): void => {
    if (leader.connected) leader.disconnect();
  };
  const ended = new Promise<ProgramExit | null>((resolve, reject) => {
    let report: ProgramExit | { error: string } | null = null;
    leader.on("error", reject).on("message", (message: typeof report) => {
      report = message;
      end();
    });
    // Not "close": a process that left the group could hold the pipes open for ever.
    leader.on("exit", () =>
      setImmediate(() => {
        for (const stream of leader.stdio) stream?.destroy();
        if (report && "error" in report) reject(new Error(report.error));
        else resolve(report);
      }),
    );
  });
  const { stdin, stdout, stderr } = leader;
  if (!stdin || !stdout || !stderr) {
    ended.catch(() => {});
    throw new Error("This process has too many open files to start a program.");
  }
  // A program need not read its input, and then closes the pipe on us.
  stdin.on("error", () => {});
  return { stdin, stdout, stderr, ended, end };
}
