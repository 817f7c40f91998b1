import { LedgerError } from "@hermes-teammates/ledger";
import { TeamError } from "@hermes-teammates/team";
import { CommanderError } from "commander";
import type { Context } from "./context.js";
import {
  CommandFailed,
  EXIT_FAILED,
  EXIT_OK,
  EXIT_USAGE,
  FileProblems,
  Interrupted,
  problemsOf,
} from "./exit.js";
import { forPerson } from "./for-person.js";
import { printLines } from "./output.js";
import type { Streams } from "./streams.js";

/** Says what went wrong, unless the command has, and gives the exit code. */
export async function reportFailure(
  streams: Streams,
  argv: readonly string[],
  error: unknown,
  command: Context["command"],
): Promise<number> {
  const exitCode = exitCodeOf(error);
  if (exitCode === EXIT_OK) return exitCode;
  const problems = problemsOf(error).map((problem) => forPerson(problem, command));
  const isSaid = error instanceof CommandFailed || error instanceof CommanderError;
  const hasAnswered = error instanceof CommandFailed && streams.hasPrinted();
  const message = (await streams.mask())(problems.join("\n").replace(/^error: /, ""));
  // On one line, so that it also ends a stream of JSON Lines.
  const json = JSON.stringify({ ok: false, error: codeOf(error), message });
  // If these fail too there is nowhere to say so.
  await Promise.allSettled([
    !isSaid &&
      printLines(
        streams.stderr,
        problems.map((problem) => `error: ${problem}`),
      ),
    asksForJson(argv) && !hasAnswered && printLines(streams.stdout, [json]),
  ]);
  return exitCode;
}

export function codeOf(error: unknown): string {
  if (error instanceof TeamError || error instanceof LedgerError) return error.code;
  if (error instanceof Interrupted) return "interrupted";
  if (error instanceof FileProblems) return "invalid_file";
  return exitCodeOf(error) === EXIT_USAGE ? "usage" : "command_failed";
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommandFailed) return error.exitCode;
  if (!(error instanceof CommanderError)) return EXIT_FAILED;
  // A command's own `.error()` keeps its code. Commander's other errors are about the command line.
  return error.exitCode === EXIT_OK || error.code === "commander.error" ? error.exitCode : EXIT_USAGE;
}

/** A wrong command line has no parsed options to ask. */
function asksForJson(argv: readonly string[]): boolean {
  return argv.find((word) => word === "--json" || word === "--") === "--json";
}
