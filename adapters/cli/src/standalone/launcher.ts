import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import type { Context, Terminal } from "../context.js";
import { EXIT_USAGE, FileProblems, Interrupted } from "../exit.js";
import { type Starter, TERMINAL_CONVERSATION } from "../jobs/starter.js";
import type { Stdin } from "../options.js";
import { nonBlank } from "../parse.js";
import { shellWord } from "../shell-word.js";
import type { Variables } from "./access.js";
import { withDatabase } from "./database.js";
import { type Project, readProject, rosterOf } from "./project.js";
import type { ProjectSession, ProjectSessionOptions } from "./session.js";

export const PROJECT_FILE = "teammates.yaml";

/** Finds the user's `teammates.yaml`, and starts its team. */
export interface Launcher extends Terminal {
  /** As the command started with them. Keys and the database's URL leave the environment. */
  variables: Variables;
  /** Null if the user named a ledger, or there is no file. */
  find(): Project | null;
  /** Null too if the file is faulty, for work that can do without it. */
  findSound(): Project | null;
  require(): Project;
  session(
    project: Project,
    work: (session: ProjectSession) => Promise<void>,
    options?: Omit<ProjectSessionOptions, "command">,
  ): Promise<void>;
  command: Context["command"];
}

export function createLauncher(program: Command, terminal: Terminal): Launcher {
  const about = `the team's file (default: ${PROJECT_FILE} in this folder)`;
  program.addOption(new Option("--config <path>", about).argParser(nonBlank).conflicts("ledger"));

  const variables = { ...process.env };

  function read(): Project | null {
    const { config, ledger } = program.opts<{ config?: string; ledger?: string }>();
    if (config) return readProject(config);
    return ledger === undefined && existsSync(PROJECT_FILE) ? readProject(PROJECT_FILE) : null;
  }

  function find(): Project | null {
    const project = read();
    return project && withDatabase(project, variables);
  }

  function findSound(): Project | null {
    try {
      return read();
    } catch (error) {
      if (error instanceof FileProblems) return null;
      throw error;
    }
  }

  function refuseToStart(): never {
    const advice =
      program.opts().ledger === undefined
        ? `there is no ${PROJECT_FILE} here; write one with \`teammates init\`, or name one with --config`
        : "this command needs a team's file; use --config in place of --ledger";
    return program.error(`error: ${advice}`, { exitCode: EXIT_USAGE });
  }

  function command(words: string): string {
    const { config = PROJECT_FILE, ledger } = program.opts<{ config?: string; ledger?: string }>();
    if (ledger) return `teammates --ledger ${shellWord(ledger)} ${words}`;
    return `teammates${config === PROJECT_FILE ? "" : ` --config ${shellWord(config)}`} ${words}`;
  }

  const session: Launcher["session"] = async (project, work, options) => {
    // Only the commands that start a team pay for loading the AI SDK and MCP.
    const { withSession } = await import("./session.js");
    await withSession(project, terminal, work, { ...options, command }).catch((error) => {
      // An interrupt while the servers start needs no message.
      if (!terminal.signal.aborted) throw error;
      if (!options?.isStanding) throw new Interrupted();
      if (!options.signal?.aborted) throw error;
    });
  };

  return {
    ...terminal,
    variables,
    find,
    findSound,
    require: () => find() ?? refuseToStart(),
    session,
    command,
  };
}

export function starterOf(launcher: Launcher, stdin: Stdin): Starter {
  return {
    conversation: TERMINAL_CONVERSATION,
    stdin,
    pathOf: (file) => file,
    canStart: () => launcher.find() !== null,
    roster: async () => rosterOf(launcher.require()),
    session: (work, options) => launcher.session(launcher.require(), work, options),
  };
}
