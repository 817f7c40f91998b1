import { Command } from "commander";
import { addApprove } from "./commands/approve.js";
import { addBackup } from "./commands/backup.js";
import { addCheck, type CheckContext } from "./commands/check.js";
import { addDiff } from "./commands/diff.js";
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
import { addDiscard, addWorktrees } from "./commands/worktrees.js";
import type { Context, Terminal } from "./context.js";
import { EXIT_OK } from "./exit.js";
import { reportFailure } from "./failure.js";
import { hostOf, hostSecretsOf, type ProgramOptions } from "./options.js";
import { printableText, type Writer } from "./output.js";
import { fileWriterOf, type Streams, streamsOf } from "./streams.js";
import { type OpenWorkspace, workspaceAccess } from "./workspace.js";

const PIPED_HELP_COLUMNS = 100;

const STREAMS = new WeakMap<Command, Streams>();

/** In the order of the help text. */
const COMMANDS = [
  addRuns,
  addShow,
  addDiff,
  addWatch,
  addStats,
  addUi,
  addStop,
  addMessage,
  addApprove,
  addRequestChanges,
  addWorktrees,
  addDiscard,
  addExport,
  addLessons,
  addBackup,
  addPrune,
];

/** What the standalone command changes in the subcommands that every host has. */
export interface Extension
  extends Partial<Pick<Context, "standIn" | "asTeam" | "command">>,
    Pick<CheckContext, "ownSubject"> {
  /** Gives null if the user means no team of the extension's. */
  openWorkspace?(): Promise<OpenWorkspace | null>;
  secrets?(): string[];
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
    columns = null,
    color = false,
    signal = new AbortController().signal,
  } = options;
  const streams = streamsOf(
    options.stdout ?? plainWriter(process.stdout),
    options.stderr ?? plainWriter(process.stderr),
    async () => secrets?.() ?? hostSecretsOf(options),
  );
  const { stdout, stderr, unawaited } = streams;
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
  const { openWorkspace, ownSubject, secrets, ...own } = extend(program, terminal);
  const withWorkspace = workspaceAccess(program, options, openWorkspace);
  const context: Context = {
    ...terminal,
    withWorkspace,
    mask: streams.mask,
    command: (words) => `${name} ${words}`,
    ...own,
  };
  for (const add of COMMANDS) add(program, context);
  addCheck(program, { roster: options.roster, host: () => hostOf(options), ownSubject, streams });
  STREAMS.set(program, streams);
  return program;
}

function plainWriter(stream: NodeJS.WriteStream & { fd: number }): Writer {
  return fileWriterOf(stream) ?? ((text) => stream.write(text));
}

/**
 * Runs the program on the user's arguments, without `node` and the script's path.
 * Gives the exit code: 0 for success, 1 for a failure, 2 for a wrong command line.
 */
export async function runProgram(program: Command, argv: readonly string[]): Promise<number> {
  const { writeOut = () => {}, writeErr = () => {} } = program.configureOutput();
  const streams = STREAMS.get(program) ?? streamsOf(writeOut, writeErr, async () => []);
  try {
    await program.parseAsync(argv, { from: "user" }).finally(streams.flush);
    return EXIT_OK;
  } catch (error) {
    return reportFailure(streams, argv, error);
  }
}
