import type { SqliteLedger } from "@hermes-teammates/ledger";
import type { RosterSources } from "@hermes-teammates/roster";
import { Command, CommanderError } from "commander";
import { addBackup } from "./commands/backup.js";
import { addCheck } from "./commands/check.js";
import { addLessons } from "./commands/lessons.js";
import { addPrune } from "./commands/prune.js";
import { CommandFailed, EXIT_FAILED, EXIT_OK, EXIT_USAGE } from "./exit.js";
import { printable, type Writer } from "./output.js";
import { ledgerAccess } from "./with-ledger.js";

/** How a host embeds the command. */
export interface ProgramOptions {
  /** What the user types to run it, for help texts. Default: `teammates`. */
  name?: string;
  /** The host's roster. Without it, `check` needs a path. */
  roster?: () => RosterSources;
  /** The host's ledger, which the host closes. Without it, the user names one with `--ledger`. */
  ledger?: () => Promise<SqliteLedger>;
  stdout?: Writer;
  stderr?: Writer;
}

/** The `teammates` command. Add your own subcommands with `.command()`, then pass it to `runProgram`. */
export function createProgram(options: ProgramOptions = {}): Command {
  const stdout = options.stdout ?? ((text: string): void => void process.stdout.write(text));
  const stderr = options.stderr ?? ((text: string): void => void process.stderr.write(text));
  const program = new Command(options.name ?? "teammates")
    .description("Look after a team of AI teammates.")
    .exitOverride()
    .configureOutput({
      writeOut: stdout,
      writeErr: stderr,
      outputError: (text, write): void => write(text.split("\n").map(printable).join("\n")),
    });
  addCheck(program, { roster: options.roster, stdout });
  const withLedger = ledgerAccess(program, options.ledger);
  for (const add of [addLessons, addBackup, addPrune]) add(program, withLedger, stdout);
  return program;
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
    program.configureOutput().writeErr?.(`error: ${printable(message)}\n`);
    return EXIT_FAILED;
  }
}
