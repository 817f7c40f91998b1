import { spawn } from "node:child_process";
import { clipStart, storable } from "@hermes-teammates/text";
import { LIMITS } from "../limits.js";

export interface CheckRequest {
  /** A program and its arguments, from the operator. No shell reads them. */
  command: string[];
  /** The result under review, for stdin. */
  input: string;
  folder: string | null;
  /** Aborts at the time limit, and when the team closes. */
  signal: AbortSignal;
}

/** Gives whether the check passed and the end of its output. Rejects if the program could not be started. */
export type CheckRunner = (request: CheckRequest) => Promise<{ passed: boolean; output: string }>;

const KEPT_OUTPUT_UNITS = 4 * LIMITS.reviewCheckOutputChars;

/**
 * Leads the check's process group, and kills that group when its link to us closes. We close the link when
 * the check ends or runs out of time; the system closes it if we are killed. So nothing is left behind.
 */
const GROUP_LEADER = `
const [program, ...args] = process.argv.slice(1);
const { spawn } = require("node:child_process");
const killGroup = () => process.kill(-process.pid, "SIGKILL");
process.on("disconnect", killGroup);
if (!process.connected) killGroup();
const check = spawn(program, args, { stdio: "inherit" });
check.on("error", (error) => process.send({ error: error.message }));
check.on("exit", (code, signal) => process.send({ code, signal }));
`;

type Report = { error: string } | { code: number | null; signal: string | null };

export const runCheck: CheckRunner = ({ command, input, folder, signal }) =>
  new Promise((resolve, reject) => {
    const leader = spawn(
      process.execPath,
      ["--input-type=commonjs", "--eval", GROUP_LEADER, "--", ...command],
      {
        cwd: folder ?? undefined,
        detached: true,
        stdio: ["pipe", "pipe", "pipe", "ipc"],
      },
    );
    let output = "";
    let report: Report | null = null;
    const end = (): void => {
      if (leader.connected) leader.disconnect();
    };
    for (const stream of [leader.stdout, leader.stderr]) {
      stream?.setEncoding("utf8").on("data", (chunk: string) => {
        output = (output + chunk).slice(-KEPT_OUTPUT_UNITS);
      });
    }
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
        const ending = report ? `[exit ${report.code ?? report.signal}]` : "[stopped at its time limit]";
        resolve({
          passed: report?.code === 0,
          output: `${clipStart(storable(output).trimEnd(), LIMITS.reviewCheckOutputChars)}\n${ending}`,
        });
      }),
    );
  });
