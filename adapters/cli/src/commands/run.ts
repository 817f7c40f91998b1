import { TeamError } from "@hermes-teammates/team";
import type { Command } from "commander";
import { objectionTo } from "../checked-roster.js";
import { examples } from "../examples.js";
import { type ContextOptions, readContext, withContext } from "../jobs/given-context.js";
import { finishRun, runJob, type WorkContext } from "../jobs/job.js";
import { conversationOption } from "../parse.js";
import { clippingLines } from "../remarks.js";

interface Options extends ContextOptions {
  followUp?: boolean;
  conversation: string;
  json?: boolean;
}

export function addRun(program: Command, context: WorkContext): void {
  withContext(program.command("run"))
    .description("give a teammate a goal, and print its result")
    .argument("<teammate>", "a name from the roster")
    .argument("<goal...>", "what to do")
    .option("--follow-up", "carry on from the teammate's last run in the conversation")
    .addOption(conversationOption(context.starter.conversation, "the conversation that the run belongs to"))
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
      const roster = await context.starter.roster();
      const objection = objectionTo(roster, teammate);
      if (objection)
        throw new TeamError("unknown_teammate", [`"${teammate}" ${objection}`, ...roster.errors].join(". "));
      const material = await readContext(context, options);
      return runJob(
        context,
        async (job) => {
          const task = { teammate, goal: words.join(" "), context: material, follow_up: followUp };
          const reply = await job.call(job.team.commands.assign, task, conversation);
          await job.note(clippingLines(reply.context_clipped ?? []));
          return finishRun(job, reply.run_id, { json });
        },
        { startsIn: conversation },
      );
    });
}
