import { setTimeout as sleep } from "node:timers/promises";
import { type ChainReply, TeamError } from "@hermes-teammates/team";
import type { Command } from "commander";
import { examples } from "../../examples.js";
import { EXIT_FAILED, EXIT_NEEDS_YOU, EXIT_OK } from "../../exit.js";
import { codeOf } from "../../failure.js";
import { printJson, printLines } from "../../output.js";
import { type ChainStep, readChainFile } from "../chain-file.js";
import { ChainRetries } from "../chain-retries.js";
import { isBroken, printAdvice, printNotes, printResults, readStanding } from "../chain-standing.js";
import { finishGitWork, type Job } from "../job.js";
import { conversationOption, type Launcher } from "../launcher.js";
import { rosterOf } from "../project.js";

const LOOK_MS = 1000;

interface Options {
  conversation: string;
  wait?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

export function addChain(program: Command, launcher: Launcher): void {
  program
    .command("chain")
    .description("run a file of steps as reviewed cards, or carry on where it stopped")
    .argument("<file>", "a YAML or JSON file with a list of steps")
    .option("--wait", "when a card needs you, stay and wait for that")
    .addOption(conversationOption("terminal", "the chain's conversation; in a new one it starts afresh"))
    .option("--dry-run", "list the steps, and start nothing")
    .option("--json", "print the cards and their results as JSON")
    .addHelpText(
      "after",
      `${examples(program, "chain plan.yaml", "chain plan.yaml --wait")}\n\n` +
        "Exits with 0 when every card is done, 3 if one waits for you, and 1 if one has failed.",
    )
    .action(async (file: string, options: Options) => {
      const project = launcher.require();
      const steps = readChainFile(file, rosterOf(project));
      if (options.dryRun && options.json) return printJson(launcher.stdout, { steps });
      if (options.dryRun) return printLines(launcher.stdout, steps.flatMap(describeStep));
      await launcher.job(project, (job) => runChain(job, file, steps, options));
    });
}

async function runChain(job: Job, file: string, steps: ChainStep[], options: Options): Promise<number> {
  const { conversation, json } = options;
  const { startChain, resumeChain } = job.team.commands;
  const retries = await ChainRetries.begin(job, conversation);
  // The same steps give the same cards, so this starts the chain or finds it again.
  const started = await job.call(startChain, { steps }, conversation).catch((error: Error) => {
    throw new TeamError(codeOf(error), `${file}: ${error.message}`, { cause: error });
  });
  const wait = (): Promise<ChainReply> => job.wait(resumeChain, { chain_id: started.chain_id }, conversation);
  // With a `wait_error` the reply has no cards.
  const found = started.wait_error ? await wait() : started;
  if (found.status === "finished")
    job.log("This chain has finished. To do it all again, give a new --conversation.");
  await retries.look(found);
  // Held work is being tried again, and shows as waiting until it has landed.
  await finishGitWork(job);

  let advised = "";
  for (;;) {
    const reply = await wait();
    if ((await retries.look(reply)) || reply.status === "running") continue;
    const cards = await readStanding(job, reply);
    await job.caughtUp();
    if (reply.status === "finished" || !options.wait) {
      await printResults(job, reply, cards, json);
      await printNotes(job, cards);
      if (reply.status === "finished") return EXIT_OK;
      await printAdvice(job, cards, "Then run this command again, and the chain carries on.");
      return cards.some(isBroken) ? EXIT_FAILED : EXIT_NEEDS_YOU;
    }
    const situation = JSON.stringify(reply.cards);
    if (situation !== advised) {
      await printNotes(job, cards);
      await printAdvice(
        job,
        cards,
        `Waiting for you, in another terminal. To read a result: ${job.command("show RUN")}`,
      );
    }
    advised = situation;
    await sleep(LOOK_MS, null, { signal: job.signal });
  }
}

function describeStep({ teammate, title, body, goal, context, after }: ChainStep, index: number): string[] {
  const heading = `${index}. ${teammate}: ${title ?? goal}${after.length > 0 ? ` (after ${after.join(", ")})` : ""}`;
  const texts = [title && goal && `Goal: ${goal}`, body, context && `Context: ${context}`];
  const lines = texts.flatMap((text) => (text ? text.trimEnd().split(/\r?\n/) : []));
  return [heading, ...lines.map((line) => `   ${line}`)];
}
