import { setTimeout as sleep } from "node:timers/promises";
import type { ChainReply } from "@hermes-teammates/team";
import { EXIT_FAILED, EXIT_NEEDS_YOU, EXIT_OK } from "../exit.js";
import { ChainRetries } from "./chain-retries.js";
import {
  isBroken,
  printAdvice,
  printNotes,
  printResults,
  readStanding,
  type Standing,
} from "./chain-standing.js";
import { finishGitWork, hasService, type Job } from "./job.js";

const LOOK_MS = 1000;

export const CHAIN_EXITS =
  "Exits with 0 when every card is done, 3 if one waits for you, and 1 if one has failed.";
export const WAIT_HELP = "when a card needs you, stay and wait for that";

export interface Following {
  conversation: string;
  wait?: boolean;
  json?: boolean;
  /** What carries the chain on later, to follow "Then". Default: `resume` with its id. */
  again?: string;
}

/** Advances the chain that `begin` starts or finds, until it has finished or needs a person. Gives the exit code. */
export async function followChain(
  job: Job,
  begin: () => Promise<ChainReply>,
  options: Following,
): Promise<number> {
  const { conversation, json } = options;
  const retries = await ChainRetries.begin(job, conversation);
  const { chain_id, already_finished, ...started } = await begin();
  const wait = (): Promise<ChainReply> => job.wait(job.team.commands.resumeChain, { chain_id }, conversation);
  // With a `wait_error` the reply has no cards.
  await retries.look(started.wait_error ? await wait() : { chain_id, ...started });
  // Held work is being tried again, and shows as waiting until it has landed.
  await finishGitWork(job);

  let advised = "";
  for (;;) {
    const reply = await wait();
    if ((await retries.look(reply)) || reply.status === "running") continue;
    const cards = await readStanding(job, reply);
    await job.caughtUp();
    // This process does not read its settings again, so it would never see a budget that is raised.
    const cannotGoOn = cards.some(isDiscarded) || reply.cards.some((card) => card.over_budget);
    if (reply.status === "finished" || !options.wait || cannotGoOn) {
      await printResults(job, { ...reply, already_finished }, cards, json);
      await printNotes(job, cards);
      if (reply.status === "finished") return EXIT_OK;
      await printAdvice(job, cards, await wayOn(job, chain_id, cards, options));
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

async function wayOn(job: Job, id: string, cards: Standing[], { again }: Following): Promise<string> {
  if (cards.some(isDiscarded))
    return `The chain cannot finish without discarded work. To end it: ${job.command(`cancel ${id}`)}`;
  if (await hasService(job)) return "Then the service carries the chain on.";
  return again
    ? `Then ${again}, and the chain carries on.`
    : `Then carry the chain on: ${job.command(`resume ${id}`)}`;
}

function isDiscarded({ state, run }: Standing): boolean {
  return state !== "done" && run?.work?.merge === "discarded";
}
