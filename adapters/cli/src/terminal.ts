import { closeSync, fstatSync } from "node:fs";
import { constants } from "node:os";
import type { Writable } from "node:stream";
import { isatty } from "node:tty";
import type { Command } from "commander";
import type { ProgramOptions, Stdin } from "./options.js";
import type { Writer } from "./output.js";
import { runProgram } from "./program.js";
import { fileWriterOf } from "./streams.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** Shells add a signal's number to this. */
const EXIT_SIGNALLED = 128;
/** For a terminal that gives no width, which must still not be taken for a pipe. */
const UNKNOWN_COLUMNS = 1000;

export const processStdin: Stdin = {
  isFed() {
    const stats = fstatSync(0);
    return stats.isFIFO() || stats.isSocket() || (stats.isFile() && stats.size > 0);
  },
  open: () => process.stdin,
};

/**
 * Makes a first SIGTERM or SIGHUP a request to stop, after which the exit code is the command's own. Gives a signal
 * that aborts when the command must end at once: at Ctrl-C, or at a second signal.
 */
export type StopGently = () => AbortSignal;

/** Runs the command on this process's own streams, variables and signals, and gives the exit code. */
export async function runOnProcess(
  argv: readonly string[],
  create: (options: ProgramOptions, stopGently: StopGently) => Command,
): Promise<number> {
  const { stdout, stderr } = process;
  closeLostTerminalAtExit();
  const stop = new AbortController();
  let signalled: number | undefined;
  let atOnce: AbortController | undefined;
  const onSignal = (name: NodeJS.Signals): void => {
    const isRequest = atOnce && (name === "SIGHUP" || (name === "SIGTERM" && !stop.signal.aborted));
    if (!isRequest) {
      signalled ??= EXIT_SIGNALLED + constants.signals[name];
      atOnce?.abort();
    } else if (name === "SIGTERM") process.once(name, onSignal);
    stop.abort(name);
  };
  const stopGently: StopGently = () => {
    atOnce = new AbortController();
    return atOnce.signal;
  };
  // A second Ctrl-C or kill means "at once". A closing terminal hangs up twice: by its shell, and by the system.
  for (const name of STOP_SIGNALS) process[name === "SIGHUP" ? "on" : "once"](name, onSignal);
  try {
    const program = create(
      {
        ledgerPath: process.env.TEAMMATES_LEDGER,
        stdout: fileWriterOf(stdout) ?? writerOf(stdout, stop),
        stderr: fileWriterOf(stderr) ?? writerOf(stderr, stop),
        columns: stdout.isTTY ? stdout.columns || UNKNOWN_COLUMNS : null,
        // This heeds NO_COLOR and TERM=dumb.
        color: stdout.isTTY && stdout.hasColors(),
        signal: stop.signal,
      },
      stopGently,
    );
    const code = await runProgram(program, argv);
    return signalled ?? code;
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, onSignal);
  }
}

/** Node resets its terminal as it exits, and crashes if the terminal has gone. It leaves a closed one alone. */
function closeLostTerminalAtExit(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.once("exit", () => {
    for (const fd of terminals) if (!isatty(fd)) closeSync(fd);
  });
}

/** Resolves once the text has left the process. A reader that has had enough, as `head` does, is no fault. */
function writerOf(stream: Writable, stop: AbortController): Writer {
  // Each write hears of its own error, which Node would otherwise throw as well.
  stream.on("error", () => {});
  return (text) =>
    new Promise<void>((resolve, reject) => {
      stream.write(text, (error?: NodeJS.ErrnoException | null) => {
        if (error?.code === "EPIPE") stop.abort();
        if (error && !stop.signal.aborted) reject(error);
        else resolve();
      });
    });
}
