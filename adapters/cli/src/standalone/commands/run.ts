import { TeamError } from "@hermes-teammates/team";
import type { Command } from "commander";
import { examples } from "../../examples.js";
import { clippingLines } from "../../remarks.js";
import { type ContextOptions, readContext, withContext } from "../given-context.js";
import { finishRun } from "../job.js";
import { conversationOption, type Launcher } from "../launcher.js";
import { objectionTo, rosterOf } from "../project.js";

interface Options extends ContextOptions {
  followUp?: boolean;
  conversation: string;
  json?: boolean;
}

export function addRun(program: Command, launcher: Launcher): void {
  withContext(program.command("run"))
    .description("give a teammate a goal, and print its result")
    .argument("<teammate>", "a name from the roster")
    .argument("<goal...>", "what to do")
    .option("--follow-up", "carry on from the teammate's last run in the conversation")
    .addOption(conversationOption("terminal", "the conversation that the run belongs to"))
    .option("--json", "print the run and its result as JSON")
    .addHelpText(
      "after",
      examples(
        program,
        'run scout "Find the parser bug"',
        'run reviewer "Review this" --context-file change.diff',
        'run reviewer "Review this" --context - < change.diff',
      ),
    )
    .action(async (teammate: string, words: string[], options: Options) => {
      const { followUp, conversation, json } = options;
      const project = launcher.require();
      const roster = rosterOf(project);
      const objection = objectionTo(roster, teammate);
      if (objection)
        throw new TeamError("unknown_teammate", [`"${teammate}" ${objection}`, ...roster.errors].join(". "));
      const context = await readContext(launcher, options);
      return launcher.job(project, async (job) => {
        const task = { teammate, goal: words.join(" "), context, follow_up: followUp };
        const reply = await job.call(job.team.commands.assign, task, conversation);
        await job.note(clippingLines(reply.context_clipped ?? []));
        return finishRun(job, reply.run_id, { json });
      });
    });
}
