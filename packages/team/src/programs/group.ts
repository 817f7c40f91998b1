import { spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";

/**
 * Leads the program's process group, and kills that group when its link to us closes. We close the link when
 * the program ends or is no longer wanted; the system closes it if we are killed. So nothing is left behind.
 * It sits out the signals that scripts send to their own group to tidy up.
 */
const GROUP_LEADER = `
const [graceMs, folder, program, ...args] = process.argv.slice(1);
const { spawn } = require("node:child_process");
const killGroup = () => process.kill(-process.pid, "SIGKILL");
const fail = (error) => process.send({ error: error.message });
let isRunning = false;
function end() {
  if (!isRunning || graceMs === "0") return killGroup();
  process.kill(-process.pid, "SIGTERM");
  setTimeout(killGroup, Number(graceMs));
}
process.on("disconnect", end).on("uncaughtException", killGroup);
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => {});
if (!process.connected) killGroup();
try {
  if (folder) process.chdir(folder);
  spawn(program, args, { stdio: "inherit" })
    .on("spawn", () => (isRunning = true))
    .on("error", fail)
    .on("exit", (code, signal) => {
      isRunning = false;
      if (process.connected) process.send({ code, signal });
      else killGroup();
    });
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
  /** How long the program has between SIGTERM and SIGKILL. Default: it gets only SIGKILL. */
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
