import { randomUUID } from "node:crypto";
import { type Action, TeamError } from "@hermes-teammates/team";
import type { Command } from "commander";
import type { Subject } from "../commands/check.js";
import { EXIT_OK } from "../exit.js";
import type { ProgramOptions } from "../options.js";
import { printLines } from "../output.js";
import { extendProgram } from "../program.js";
import { runOnProcess } from "../terminal.js";
import { addChain } from "./commands/chain.js";
import { addInit } from "./commands/init.js";
import { addMcp } from "./commands/mcp.js";
import { addRetry } from "./commands/retry.js";
import { addRun } from "./commands/run.js";
import { addTools } from "./commands/tools.js";
import { processStdin, type Stdin } from "./given-context.js";
import { finishRun } from "./job.js";
import { createLauncher, type Launcher, PROJECT_FILE } from "./launcher.js";
import { isProjectFile, placedRosterOf, readProject } from "./project.js";
import { hostOfProject } from "./project-host.js";
import { openRecords } from "./records.js";
import { knownSecrets } from "./secrets.js";

/** The `teammates` bin. It is no export of the package, so that a host which embeds the command gets none of this. */
export function runStandalone(argv: readonly string[]): Promise<number> {
  return runOnProcess(argv, (options) => createStandaloneProgram(options, processStdin));
}

export function createStandaloneProgram(options: ProgramOptions, stdin: Stdin): Command {
  // A session takes the key out of the environment.
  const variables = { ...process.env };
  return extendProgram(options, (program, terminal) => {
    const launcher = createLauncher(program, terminal, stdin);
    for (const add of [addInit, addRun, addChain, addRetry, addMcp, addTools]) add(program, launcher);
    return {
      standIn: (action, { json }) => standIn(launcher, action, json),
      command: launcher.command,
      async asTeam(work) {
        const project = launcher.find();
        if (project) await launcher.job(project, (job) => work(job).then(() => EXIT_OK), { isLazy: true });
      },
      secrets: () => knownSecrets(launcher.findSound(), variables),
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
  const own = path === undefined ? launcher.find() : isProjectFile(path) ? readProject(path) : null;
  const project = own ?? launcher.findSound();
  if (!project && path !== undefined)
    await printLines(launcher.stderr, [
      `With no valid ${PROJECT_FILE} here, the tools shown are what the rules allow. A host may lack them.`,
    ]);
  return {
    roster: own && placedRosterOf(own),
    host: project ? hostOfProject(project, launcher.signal) : undefined,
  };
}

/** Nothing is running, so this process becomes the team and sees the new run to its end. */
async function standIn(launcher: Launcher, action: Action, json: boolean | undefined): Promise<boolean> {
  const project = launcher.find();
  if (!project || action.type === "stop") return false;
  await launcher.job(project, async (job) => {
    const reply = await job.panel.act(randomUUID(), action);
    if (!reply.ok) throw new TeamError(String(reply.error), String(reply.message));
    return finishRun(job, String(reply.run_id ?? action.runId), { json });
  });
  return true;
}
