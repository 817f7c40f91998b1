import { Command, CommanderError } from "commander";
import { addApprove } from "./commands/approve.js";
import { addBackup } from "./commands/backup.js";
import { addCheck, type CheckContext } from "./commands/check.js";
import { addExport } from "./commands/export.js";
import { addLessons } from "./commands/lessons.js";
import { addMessage } from "./commands/message.js";
import { addPrune } from "./commands/prune.js";
import { addRequestChanges } from "./commands/request-changes.js";
import { addRuns } from "./commands/runs.js";
import { addShow } from "./commands/show.js";
import { addStats } from "./commands/stats.js";
import { addStop } from "./commands/stop.js";
import { addUi } from "./commands/ui.js";
import { addWatch } from "./commands/watch.js";
import type { Context, Terminal } from "./context.js";
import { CommandFailed, EXIT_FAILED, EXIT_OK, EXIT_USAGE, FileProblems } from "./exit.js";
import type { ProgramOptions } from "./options.js";
import { printable, printableText, type Writer } from "./output.js";
import { type OpenWorkspace, workspaceAccess } from "./workspace.js";

const PIPED_HELP_COLUMNS = 100;

/** In the order of the help text. */
const COMMANDS = [
  addRuns,
  addShow,
  addWatch,
  addStats,
  addUi,
  addStop,
  addMessage,
  addApprove,
  addRequestChanges,
  addExport,
  addLessons,
  addBackup,
  addPrune,
];

/** What the standalone command changes in the subcommands that every host has. */
export interface Extension extends Pick<Context, "standIn">, Pick<CheckContext, "ownRoster"> {
  /** Gives null if the user means no team of the extension's. */
  openWorkspace?(): Promise<OpenWorkspace | null>;
}

/** The `teammates` command. Add your own subcommands with `.command()`, then pass it to `runProgram`. */
export function createProgram(options: ProgramOptions = {}): Command {
  return extendProgram(options, () => ({}));
}

/** The subcommands that `extend` adds come first in the help text. */
export function extendProgram(
  options: ProgramOptions,
  extend: (program: Command, terminal: Terminal) => Extension,
): Command {
  const {
    name = "teammates",
    stdout = (text: string): unknown => process.stdout.write(text),
    stderr = (text: string): unknown => process.stderr.write(text),
    columns = null,
    color = false,
    signal = new AbortController().signal,
  } = options;
  const helpWidth = (): number => columns ?? PIPED_HELP_COLUMNS;
  const program = new Command(name)
    .description("Look after a team of AI teammates.")
    .exitOverride()
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({
      writeOut: unawaited(stdout),
      writeErr: unawaited(stderr),
      outputError: (text, write): void => write(printableText(text)),
      getOutHelpWidth: helpWidth,
      getErrHelpWidth: helpWidth,
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .addHelpText("after", `\nExamples:\n  ${name} runs --status running\n  ${name} show --help`);
  const terminal = { stdout, stderr, columns, color, signal };
  const { openWorkspace, standIn, ownRoster } = extend(program, terminal);
  const withWorkspace = workspaceAccess(program, options, openWorkspace);
  const context: Context = { ...terminal, withWorkspace, standIn };
  for (const add of COMMANDS) add(program, context);
  addCheck(program, { roster: options.roster, ownRoster, stdout });
  return program;
}

/** For help and error messages, which commander does not wait for. If they fail there is nowhere to say so. */
function unawaited(write: Writer): (text: string) => void {
  return (text) => void Promise.resolve(write(text)).catch(() => {});
}

/**
 * Runs the program on the user's arguments, without `node` and the script's path.
 * Gives the exit code: 0 for success, 1 for a failure, 2 for a wrong command line.
 */
export async function runProgram(program: Command, argv: readonly string[]): Promise<number> {
  try {
    await program.parseAsync(argv, { from: "user" });
    return EXIT_OK;
  } catch (error) {
    if (error instanceof CommandFailed) return error.exitCode;
    if (error instanceof CommanderError) {
      // A command's own `.error()` keeps its code. Commander's other errors are about the command line.
      return error.exitCode === EXIT_OK || error.code === "commander.error" ? error.exitCode : EXIT_USAGE;
    }
    const message = error instanceof Error ? error.message : String(error);
    const lines = error instanceof FileProblems ? error.problems : [message];
    program.configureOutput().writeErr?.(lines.map((line) => `error: ${printable(line)}\n`).join(""));
    return EXIT_FAILED;
  }
}
