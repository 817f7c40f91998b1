import { spawn } from "node:child_process";
import { length, slice, storable } from "@hermes-teammates/text";
import { LIMITS } from "../limits.js";

export interface CheckRequest {
  /** A program and its arguments, from the operator. No shell reads them. */
  command: string[];
  /** The result under review, for stdin. */
  input: string;
  folder: string | null;
  /** This process's variables, less the private ones that the operator did not pass. */
  env?: Record<string, string | undefined>;
  /** Aborts at the time limit, and when the team closes. */
  signal: AbortSignal;
  /** How much of the output's end to keep. Default: as much as a review shows. */
  outputChars?: number;
}

/** Gives whether the check passed and the end of its output. Rejects if the program could not be started. */
export type CheckRunner = (request: CheckRequest) => Promise<{ passed: boolean; output: string }>;

/**
 * Leads the check's process group, and kills that group when its link to us closes. We close the link when
 * the check ends or runs out of time; the system closes it if we are killed. So nothing is left behind.
 * It sits out the signals that scripts send to their own group to tidy up.
 */
const GROUP_LEADER = `
const [folder, program, ...args] = process.argv.slice(1);
const { spawn } = require("node:child_process");
const killGroup = () => process.kill(-process.pid, "SIGKILL");
const fail = (error) => process.send({ error: error.message });
process.on("disconnect", killGroup).on("uncaughtException", killGroup);
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => {});
if (!process.connected) killGroup();
try {
  if (folder) process.chdir(folder);
  spawn(program, args, { stdio: "inherit" })
    .on("error", fail)
    .on("exit", (code, signal) => process.send({ code, signal }));
} catch (error) {
  fail(error);
}
`;

type Report = { error: string } | { code: number | null; signal: string | null };

/** Runs a program so that neither it nor its process group outlives the call, or this process. */
export const runCheck: CheckRunner = ({ command, input, folder, env, signal, outputChars }) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const leader = spawn(
      process.execPath,
      ["--input-type=commonjs", "--eval", GROUP_LEADER, "--", folder ?? "", ...command],
      { env, detached: true, stdio: ["pipe", "pipe", "pipe", "ipc"] },
    );
    const output = new Tail(outputChars ?? LIMITS.reviewCheckOutputChars);
    let report: Report | null = null;
    const end = (): void => {
      if (leader.connected) leader.disconnect();
    };
    for (const stream of [leader.stdout, leader.stderr])
      stream?.setEncoding("utf8").on("data", (chunk: string) => output.add(chunk));
    // A check need not read the result, and then closes the pipe on us.
    leader.stdin?.on("error", () => {}).end(input);
    signal.addEventListener("abort", end, { once: true });
    leader.on("error", reject).on("message", (message: Report) => {
      report = message;
      end();
    });
    // Not "close": a process that left the group could hold the pipes open for ever.
    leader.on("exit", () =>
      setImmediate(() => {
        signal.removeEventListener("abort", end);
        for (const stream of leader.stdio) stream?.destroy();
        if (report && "error" in report) return reject(new Error(report.error));
        const unreported = signal.aborted ? "stopped at its time limit" : "killed";
        const ending = report ? `exit ${report.code ?? report.signal}` : unreported;
        resolve({ passed: report?.code === 0, output: `${output.text()}\n[${ending}]`.trimStart() });
      }),
    );
  });

/** The end of a stream of text, and a count of what came before. */
class Tail {
  readonly #maxChars: number;
  #kept = "";
  #omitted = 0;

  constructor(maxChars: number) {
    this.#maxChars = maxChars;
  }

  add(chunk: string): void {
    const text = this.#kept + chunk;
    const excess = Math.max(0, length(text) - this.#maxChars);
    this.#kept = slice(text, excess);
    this.#omitted += excess;
  }

  text(): string {
    const marker = this.#omitted > 0 ? `[… ${this.#omitted} characters omitted]` : "";
    return marker + storable(this.#kept).trimEnd();
  }
}
