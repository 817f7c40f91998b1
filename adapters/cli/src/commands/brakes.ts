import type { ChainReply, Done, Failure, Reply } from "@hermes-teammates/team";
import type { Command } from "commander";
import { type ActOptions, report } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { counted } from "../format.js";
import { followChain, WAIT_HELP } from "../jobs/follow-chain.js";
import { hasService, runJob, type WorkContext } from "../jobs/job.js";
import type { Workspace } from "../workspace.js";
import { itemLines } from "./inbox.js";

const CHAIN_ID = /^ch_[0-9a-f]{6,}(_\d+)?$/;

/** It has no starter if the host lends no team. */
type ResumeContext = Context & Partial<WorkContext>;
type ResumeOptions = ActOptions & { wait?: boolean };

export function addPause(program: Command, context: Context): void {
  program
    .command("pause")
    .description("have every service begin no new work, or one routine not fire")
    .argument("[routine]", "a routine's name")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, "pause", "pause brief"))
    .action((routine: string | undefined, { json }: ActOptions) =>
      context.withWorkspace(async ({ panel }) => {
        const say = (): string[] => [
          routine
            ? `Routine ${routine} will not fire.`
            : "No service will begin new work. What is running goes on.",
          `To undo that: ${context.command(routine ? `resume ${routine}` : "resume")}`,
        ];
        await report(context, { ...(await panel.pause(routine)) }, { json, say });
      }),
    );
}

export function addResume(program: Command, context: ResumeContext): void {
  program
    .command("resume")
    .description("undo a pause, or carry on a chain that nobody is advancing")
    .argument("[name]", "a routine's name, or a chain's id")
    .option("--wait", `for a chain that no service takes: ${WAIT_HELP}`)
    .option("--json", "print the reply as JSON")
    .addHelpText(
      "after",
      `${examples(program, "resume", "resume brief", "resume ch_5d1e7c90a2b4")}\n\n` +
        "A chain is left to a service. If none is running, this command advances it.",
    )
    .action((name: string | undefined, options: ResumeOptions) =>
      context.withWorkspace(async (workspace) => {
        if (name && CHAIN_ID.test(name)) return resumeChain(context, workspace, name, options);
        const { panel } = workspace;
        const say = (): string[] => [
          name ? `Routine ${name} is not paused.` : "Services may begin new work.",
        ];
        await report(context, await withPause(context, panel, await panel.resume(name)), { ...options, say });
      }),
    );
}

export function addCancel(program: Command, context: Context): void {
  program
    .command("cancel")
    .description("end a chain: stop its runs, and archive its cards that are not done")
    .argument("<chain>", "the chain's id")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, "cancel ch_5d1e7c90a2b4"))
    .action((id: string, { json }: ActOptions) =>
      context.withWorkspace(async ({ panel }) => {
        const reply = await panel.cancel(id);
        const done =
          reply.ok &&
          `${counted(reply.stopped.length, "run")} stopped, ${counted(reply.archived.length, "card")} archived`;
        await report(context, { ...reply }, { json, say: () => [`Cancelled chain ${id}: ${done}.`] });
      }),
    );
}

async function resumeChain(
  context: ResumeContext,
  workspace: Workspace,
  id: string,
  options: ResumeOptions,
): Promise<void> {
  const { starter, command } = context;
  const { panel, ledger } = workspace;
  const reply = await panel.handOver(id);
  const chain = reply.ok && (await ledger.chain(id));
  if (chain && starter?.canStart() && !(await hasService(workspace))) {
    const { conversation } = chain;
    return runJob({ starter, command }, (job) => {
      const find = (): Promise<ChainReply> =>
        job.call(job.team.commands.resumeChain, { chain_id: id, wait_seconds: 0 }, conversation);
      return followChain(job, find, { ...options, conversation });
    });
  }
  // A service starts cards. It does not retry what a person stopped, nor approve.
  const needs = reply.ok
    ? (await panel.inbox()).items.filter((item) => item.chain_id === id && item.run_id)
    : [];
  const say = (): string[] => [
    `Chain ${id} is left to a service.${needs.length > 0 ? " This still needs you:" : ""}`,
    ...needs.flatMap((item) => itemLines(item, command)),
  ];
  await report(context, await withPause(context, panel, reply), { ...options, say });
}

export function pausedWarning(command: Context["command"], why: string): string {
  return `The service is paused. ${why} To go on: ${command("resume")}`;
}

/** Work that is left to a paused service would otherwise wait with no word of why. */
export async function withPause(
  { command }: Context,
  panel: Workspace["panel"],
  reply: Done | Failure,
): Promise<Reply> {
  const paused = reply.ok && (await panel.service()).paused;
  return reply.ok && paused
    ? { ...reply, warnings: [...reply.warnings, pausedWarning(command, paused)] }
    : { ...reply };
}
