import { randomUUID } from "node:crypto";
import type { Action } from "@hermes-teammates/team";
import type { Command } from "commander";
import type { ProgramOptions } from "../options.js";
import { extendProgram } from "../program.js";
import { runOnProcess } from "../terminal.js";
import { addChain } from "./commands/chain.js";
import { addInit } from "./commands/init.js";
import { addMcp } from "./commands/mcp.js";
import { addRetry } from "./commands/retry.js";
import { addRun } from "./commands/run.js";
import { addTools } from "./commands/tools.js";
import { finishRun } from "./job.js";
import { createLauncher, type Launcher } from "./launcher.js";
import { isProjectFile, readProject, rosterOf } from "./project.js";
import { openRecords } from "./records.js";

/** The `teammates` bin. It is no export of the package, so that a host which embeds the command gets none of this. */
export function runStandalone(argv: readonly string[]): Promise<number> {
  return runOnProcess(argv, createStandaloneProgram);
}

export function createStandaloneProgram(options: ProgramOptions): Command {
  return extendProgram(options, (program, terminal) => {
    const launcher = createLauncher(program, terminal);
    for (const add of [addInit, addRun, addChain, addRetry, addMcp, addTools]) add(program, launcher);
    return {
      standIn: (action, { json }) => standIn(launcher, action, json),
      async openWorkspace() {
        const project = launcher.find();
        return project && openRecords(project);
      },
      async ownRoster(path) {
        const project = path === undefined ? launcher.find() : isProjectFile(path) && readProject(path);
        return project ? rosterOf(project) : null;
      },
    };
  });
}

/** Nothing is running, so this process becomes the team and sees the new run to its end. */
async function standIn(launcher: Launcher, action: Action, json: boolean | undefined): Promise<boolean> {
  const project = launcher.find();
  if (!project || action.type === "stop") return false;
  await launcher.job(project, async (job) => {
    const reply = await job.desk.act(randomUUID(), action);
    if (!reply.ok) throw new Error(String(reply.message));
    return finishRun(job, String(reply.run_id ?? action.runId), { json });
  });
  return true;
}
