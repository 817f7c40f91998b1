import { type ChainReply, TeamError } from "@hermes-teammates/team";
import type { Command } from "commander";
import { examples } from "../examples.js";
import { codeOf } from "../failure.js";
import { type ChainStep, readChainFile } from "../jobs/chain-file.js";
import { CHAIN_EXITS, type Following, followChain, WAIT_HELP } from "../jobs/follow-chain.js";
import { type Job, runJob, type WorkContext } from "../jobs/job.js";
import { printJson, printLines } from "../output.js";
import { conversationOption } from "../parse.js";

interface Options extends Following {
  fresh?: boolean;
  dryRun?: boolean;
}

export function addChain(program: Command, context: WorkContext): void {
  const { starter, stdout } = context;
  program
    .command("chain")
    .description("run a file of steps as reviewed cards, or carry on where it stopped")
    .argument("<file>", "a YAML or JSON file with a list of steps")
    .option("--wait", WAIT_HELP)
    .option("--fresh", "do a chain that has finished again, as a new one")
    .addOption(
      conversationOption(starter.conversation, "the chain's conversation; in a new one it starts afresh"),
    )
    .option("--dry-run", "list the steps, and start nothing")
    .option("--json", "print the cards and their results as JSON")
    .addHelpText(
      "after",
      `${examples(program, "chain plan.yaml", "chain plan.yaml --wait")}\n\n${CHAIN_EXITS}`,
    )
    .action(async (file: string, options: Options) => {
      const steps = readChainFile(starter.pathOf(file), await starter.roster());
      if (options.dryRun && options.json) return printJson(stdout, { steps });
      if (options.dryRun) return printLines(stdout, steps.flatMap(describeStep));
      await runJob(context, (job) => runChain(job, file, steps, options), { startsIn: options.conversation });
    });
}

function runChain(job: Job, file: string, steps: ChainStep[], options: Options): Promise<number> {
  const { conversation, fresh } = options;
  // The same steps give the same cards, so this starts the chain or finds it again.
  const begin = async (): Promise<ChainReply> => {
    const started = await job
      .call(job.team.commands.startChain, { steps, fresh }, conversation)
      .catch((error: Error) => {
        throw new TeamError(codeOf(error), `${file}: ${error.message}`, { cause: error });
      });
    if (started.already_finished) job.log("This chain has finished. To do it all again, add --fresh.");
    return started;
  };
  return followChain(job, begin, {
    ...options,
    again: `run this command again${fresh ? " without --fresh" : ""}`,
  });
}

function describeStep({ teammate, title, body, goal, context, after }: ChainStep, index: number): string[] {
  const heading = `${index}. ${teammate}: ${title ?? goal}${after.length > 0 ? ` (after ${after.join(", ")})` : ""}`;
  const texts = [title && goal && `Goal: ${goal}`, body, context && `Context: ${context}`];
  const lines = texts.flatMap((text) => (text ? text.trimEnd().split(/\r?\n/) : []));
  return [heading, ...lines.map((line) => `   ${line}`)];
}
