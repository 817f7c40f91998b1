import type { ChainReply } from "@hermes-teammates/team";
import { type Command, Option } from "commander";
import { examples } from "../examples.js";
import { EXIT_OK } from "../exit.js";
import { CHAIN_EXITS, type Following, followChain, WAIT_HELP } from "../jobs/follow-chain.js";
import { type Job, printOutcome, runJob, type WorkContext } from "../jobs/job.js";
import { printLines } from "../output.js";
import { conversationOption, refuse } from "../parse.js";

interface Options extends Following {
  input?: [name: string, text: string][];
  detach?: boolean;
}

export function addStart(program: Command, context: WorkContext): void {
  program
    .command("start")
    .description("start a routine as a new chain, and print its results")
    .argument("<routine>", "the routine's name")
    .option("--input <name=text>", "one of its inputs; repeat it for each", addInput)
    .addOption(new Option("--detach", "leave the chain to a service, and return at once").conflicts("wait"))
    .option("--wait", WAIT_HELP)
    .addOption(conversationOption(context.starter.conversation, "the chain's conversation"))
    .option("--json", "print the cards and their results as JSON")
    .addHelpText(
      "after",
      `${examples(program, "start brief --input topic=bees", "start brief --detach")}\n\n${CHAIN_EXITS}`,
    )
    .action((routine: string, options: Options) =>
      runJob(context, (job) => start(job, routine, options), { startsIn: options.conversation }),
    );
}

async function start(job: Job, routine: string, options: Options): Promise<number> {
  const { input = [], detach, conversation, json } = options;
  const args = { routine, inputs: Object.fromEntries(input), detach };
  const begin = (): Promise<ChainReply> => job.call(job.team.commands.startRoutine, args, conversation);
  if (!detach) return followChain(job, begin, options);
  const { chain_id } = await begin();
  if (json) await printOutcome(job, { chain_id, status: "detached" });
  else await printLines(job.stdout, [`Chain ${chain_id} is left to a service.`]);
  return EXIT_OK;
}

function addInput(given: string, earlier: Options["input"] = []): Options["input"] {
  const [, name, text = ""] = given.match(/^([^=]+)=(.*)$/s) ?? [];
  if (!name) return refuse("Give a name and its text, such as topic=bees.");
  if (earlier.some(([known]) => known === name)) return refuse("Give each input once.");
  return [...earlier, [name, text]];
}
