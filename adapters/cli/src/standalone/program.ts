import type { Command } from "commander";
import type { Subject } from "../commands/check.js";
import type { ProgramOptions, Stdin } from "../options.js";
import { printLines } from "../output.js";
import { extendProgram } from "../program.js";
import { processStdin, runOnProcess, type StopGently } from "../terminal.js";
import { addDemo } from "./commands/demo.js";
import { addInit } from "./commands/init.js";
import { addMcp } from "./commands/mcp.js";
import { addMigrate } from "./commands/migrate.js";
import { addServe } from "./commands/serve.js";
import { addTools } from "./commands/tools.js";
import { withDatabase } from "./database.js";
import { createLauncher, type Launcher, PROJECT_FILE, starterOf } from "./launcher.js";
import { configOf, isProjectFile, placedRosterOf, readProject } from "./project.js";
import { hostOfProject } from "./project-host.js";
import { openRecords } from "./records.js";
import { knownSecrets } from "./secrets.js";

/** The `teammates` bin. It is no export of the package, so that a host which embeds the command gets none of this. */
export function runStandalone(argv: readonly string[]): Promise<number> {
  return runOnProcess(argv, (options, stopGently) =>
    createStandaloneProgram(options, processStdin, stopGently),
  );
}

export function createStandaloneProgram(
  options: ProgramOptions,
  stdin: Stdin,
  stopGently: StopGently = () => new AbortController().signal,
): Command {
  return extendProgram(options, (program, terminal) => {
    const launcher = createLauncher(program, terminal);
    for (const add of [addDemo, addInit, addServe, addMcp, addTools, addMigrate])
      add(program, launcher, stopGently);
    return {
      starter: starterOf(launcher, stdin),
      command: launcher.command,
      secrets: () => knownSecrets(launcher.findSound(), launcher.variables),
      async openWorkspace() {
        const project = launcher.find();
        return project && openRecords(project, terminal.signal);
      },
      ownSubject: (path) => subjectAt(launcher, path),
    };
  });
}

/** Role files and roster files are checked against the host of the usual team's file. */
async function subjectAt(launcher: Launcher, path: string | undefined): Promise<Subject> {
  const own =
    path === undefined
      ? launcher.find()
      : isProjectFile(path)
        ? withDatabase(readProject(path), launcher.variables)
        : null;
  const project = own ?? launcher.findSound();
  if (!project && path !== undefined)
    await printLines(launcher.stderr, [
      `With no valid ${PROJECT_FILE} here, the tools shown are what the rules allow. A host may lack them.`,
    ]);
  return {
    roster: own && placedRosterOf(own),
    routines: own ? configOf(own).routines.valid : [],
    config: project ? configOf(project) : undefined,
    host: project ? hostOfProject(project, launcher.signal) : undefined,
  };
}
