import type { Command } from "commander";
import { examples } from "../../examples.js";
import { finishRun } from "../job.js";
import { conversationOption, type Launcher } from "../launcher.js";
import { objectionTo, rosterOf } from "../project.js";

interface Options {
  context?: string;
  followUp?: boolean;
  conversation: string;
  json?: boolean;
}

export function addRun(program: Command, launcher: Launcher): void {
  program
    .command("run")
    .description("give a teammate a goal, and print its result")
    .argument("<teammate>", "a name from the roster")
    .argument("<goal...>", "what to do")
    .option("--context <text>", "material for the teammate")
    .option("--follow-up", "carry on from the teammate's last run in the conversation")
    .addOption(conversationOption("terminal", "the conversation that the run belongs to"))
    .option("--json", "print the run and its result as JSON")
    .addHelpText(
      "after",
      examples(
        program,
        'run scout "Find the parser bug"',
        'run reviewer "Review this" --context "$(git diff)"',
      ),
    )
    .action((teammate: string, words: string[], { context, followUp, conversation, json }: Options) => {
      const project = launcher.require();
      const roster = rosterOf(project);
      const objection = objectionTo(roster, teammate);
      if (objection) throw new Error([`"${teammate}" ${objection}`, ...roster.errors].join(". "));
      return launcher.job(project, async (job) => {
        const task = { teammate, goal: words.join(" "), context, follow_up: followUp };
        const reply = await job.call("teammate_assign", task, conversation);
        if (reply.context_clipped) job.log("The context was too long, so the teammate gets only part of it.");
        return finishRun(job, String(reply.run_id), { json });
      });
    });
}
