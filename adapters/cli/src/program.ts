import { Command } from "commander";
import { addAdd } from "./commands/add.js";
import { addApprove } from "./commands/approve.js";
import { addBackup } from "./commands/backup.js";
import { addCancel, addPause, addResume } from "./commands/brakes.js";
import { addChain } from "./commands/chain.js";
import { addCheck, type CheckContext } from "./commands/check.js";
import { addDiff } from "./commands/diff.js";
import { addExport } from "./commands/export.js";
import { addDismiss, addInbox } from "./commands/inbox.js";
import { addLessons } from "./commands/lessons.js";
import { addMessage } from "./commands/message.js";
import { addNotify } from "./commands/notify.js";
import { addPrune } from "./commands/prune.js";
import { addRequestChanges } from "./commands/request-changes.js";
import { addRetry } from "./commands/retry.js";
import { addRoutines } from "./commands/routines.js";
import { addRun } from "./commands/run.js";
import { addRuns } from "./commands/runs.js";
import { addShow } from "./commands/show.js";
import { addStart } from "./commands/start.js";
import { addStats } from "./commands/stats.js";
import { addStop } from "./commands/stop.js";
import { addUi } from "./commands/ui.js";
import { addWatch } from "./commands/watch.js";
import { addDiscard, addWorktrees } from "./commands/worktrees.js";
import type { Context, Terminal } from "./context.js";
import { EXIT_OK } from "./exit.js";
import { reportFailure } from "./failure.js";
import type { WorkContext } from "./jobs/job.js";
import { standingIn } from "./jobs/stand-in.js";
import { lentStarter } from "./jobs/starter.js";
import { hostOf, hostSecretsOf, type ProgramOptions } from "./options.js";
import { printableText, type Writer } from "./output.js";
import { fileWriterOf, type Streams, streamsOf } from "./streams.js";
import { VERSION } from "./version.js";
import { type OpenWorkspace, workspaceAccess } from "./workspace.js";

const PIPED_HELP_COLUMNS = 100;

const PROGRAMS = new WeakMap<Command, { streams: Streams; command: Context["command"] }>();

/** In the order of the help text. */
const WORK_COMMANDS = [addRun, addChain, addStart, addRetry, addNotify];
const COMMANDS = [
  addInbox,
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
  addDismiss,
  addAdd,
  addRoutines,
  addPause,
  addResume,
  addCancel,
  addWorktrees,
  addDiscard,
  addExport,
  addLessons,
  addBackup,
  addPrune,
];

/** What the standalone command changes in the subcommands that every host has. */
export interface Extension
  extends Partial<Pick<WorkContext, "starter" | "command">>,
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
    .version(VERSION, "--version", "print the version")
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
  const { command = (words: string): string => `${name} ${words}` } = own;
  const starter = own.starter ?? (options.team && lentStarter(options.team, options, terminal));
  const context: Context & Partial<WorkContext> = {
    ...terminal,
    withWorkspace,
    mask: streams.mask,
    command,
    ...(starter && { starter, ...standingIn(starter, command) }),
  };
  if (starter) for (const add of WORK_COMMANDS) add(program, { ...context, starter });
  for (const add of COMMANDS) add(program, context);
  addCheck(program, {
    roster: options.roster,
    config: options.config,
    host: () => hostOf(options),
    ownSubject,
    streams,
  });
  PROGRAMS.set(program, { streams, command });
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
  const { streams, command } = PROGRAMS.get(program) ?? {
    streams: streamsOf(writeOut, writeErr, async () => []),
    command: (words: string) => `${program.name()} ${words}`,
  };
  try {
    await program.parseAsync(argv, { from: "user" }).finally(streams.flush);
    return EXIT_OK;
  } catch (error) {
    return reportFailure(streams, argv, error, command);
  }
}
