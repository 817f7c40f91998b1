import { length, slice, storable } from "@hermes-teammates/text";
import { LIMITS } from "../limits.js";
import { startGroup } from "../programs/group.js";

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

/** Runs a program so that neither it nor its process group outlives the call, or this process. */
export const runCheck: CheckRunner = async ({ command, input, folder, env, signal, outputChars }) => {
  signal.throwIfAborted();
  const { stdin, stdout, stderr, ended, end } = startGroup({ command, folder, env });
  const output = new Tail(outputChars ?? LIMITS.reviewCheckOutputChars);
  for (const stream of [stdout, stderr])
    stream.setEncoding("utf8").on("data", (chunk: string) => output.add(chunk));
  stdin.end(input);
  signal.addEventListener("abort", end, { once: true });
  const exit = await ended.finally(() => signal.removeEventListener("abort", end));
  const unreported = signal.aborted ? "stopped at its time limit" : "killed";
  const ending = exit ? `exit ${exit.code ?? exit.signal}` : unreported;
  return { passed: exit?.code === 0, output: `${output.text()}\n[${ending}]`.trimStart() };
};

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
