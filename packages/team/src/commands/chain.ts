import { laneCard, namedBoard, openLane, requireBoard } from "../cards/lane-access.js";
import { type ChainStep, chainDigest } from "../chains/plan.js";
import { readChain } from "../chains/store.js";
import { findTeammate } from "../config.js";
import { Refusal } from "../errors.js";
import { runReply } from "../replies/runs.js";
import type { CardsReply, ChainReply, RunReply } from "../replies/types.js";
import { failureReply, withWarnings } from "../reply.js";
import { entriesOf } from "../service/entries.js";
import { readerOf } from "./arguments.js";
import { type Call, requireConversation } from "./call.js";
import { CHAIN, type ChainArguments } from "./chain-arguments.js";
import {
  adviceOn,
  beginChain,
  type ChainDraft,
  checkSteps,
  type PlacedStep,
  placeCards,
} from "./place-chain.js";
import { oneRunPerRequest, requireStartable, start } from "./start.js";

/** Makes the cards, and starts each once those before it are approved. `name` is what makes two calls one chain. */
export async function startChain(
  call: Call,
  args: ChainArguments & { fresh?: boolean },
  name: unknown = args.steps,
): Promise<ChainReply> {
  const { draft, seconds } = await readDraft(call, args, name);
  // A model cannot ask for a fresh start, so its chains have none.
  const digest =
    args.fresh === undefined && !call.person ? draft.digest : await newestDigest(call, draft, args.fresh);
  return beginChain(call, { ...draft, digest }, { seconds });
}

/** Each fresh start of the same steps is a chain of its own, and a later call means the newest. */
async function newestDigest(call: Call, { digest: first }: ChainDraft, isFresh = false): Promise<string> {
  const generations = entriesOf(call.core, "generation");
  const digestOf = (generation: number): string => (generation === 0 ? first : `${first}_${generation}`);
  const newest = (await generations.read(first)) ?? 0;
  const chain = isFresh && (await readChain(call.core, `ch_${digestOf(newest)}`));
  if (!chain) return digestOf(newest);
  if (
    !chain.closed &&
    !(await call.chains.survey(call.config, chain)).every(({ state }) => state === "done")
  ) {
    throw new Refusal(
      "not_finished",
      `Chain ${chain.id} has not finished. Carry it on, or end it first: ${call.core.commandName} cancel ${chain.id}`,
    );
  }
  await generations.change(first, (known) => Math.max(known ?? 0, newest + 1));
  return digestOf(newest + 1);
}

/** Makes the cards, and leaves them to the caller. A first card that fails to start does not fail the call. */
export async function createChain(
  call: Call,
  args: ChainArguments & { start?: boolean },
  name: unknown = args.steps,
): Promise<CardsReply> {
  const { draft, seconds, startsFirst } = await readDraft(call, args, name);
  const { board } = draft;
  const cards = await placeCards(call, draft);
  const warnings = await adviceOn(call, draft);
  const first = startsFirst ? cards[0] : undefined;
  const started = first && (await startCard(call, board, first, seconds).catch(failureReply));
  const current = started ? await Promise.all(cards.map((card) => refreshed(call, board, card))) : cards;
  const reply: CardsReply = {
    ok: true,
    cards: current.map(({ cardId, title, teammate, status }) => ({
      kanban_task: cardId,
      title,
      teammate,
      status,
    })),
    note: "Assign each card, with kanban_task, once the one before is approved out of Review.",
    ...(started && { started }),
    lane: call.config.settings.lane,
  };
  return withWarnings(reply, warnings);
}

async function readDraft(
  call: Call,
  args: ChainArguments,
  name: unknown,
): Promise<{ draft: ChainDraft; seconds: number; startsFirst: boolean }> {
  requireConversation(call);
  const { core, config, conversation } = call;
  const read = readerOf(CHAIN, args);
  const named = await namedBoard(core, read("board"));
  const given = read("steps");
  const [startsFirst, seconds] = [read("start"), read("wait_seconds")];
  const steps = checkSteps(call, given);
  const board = await openLane(core, config, named);
  const digest = chainDigest(conversation, config.settings.lane, named, name);
  return { draft: { board, steps, digest }, seconds, startsFirst };
}

/** The card exists and may have been started, so a board that does not answer now must not fail the call. */
async function refreshed({ core }: Call, board: string, step: PlacedStep): Promise<PlacedStep> {
  try {
    const card = await requireBoard(core).getCard({ board, id: step.cardId });
    return { ...step, status: card?.status ?? step.status };
  } catch (error) {
    core.report(`reading card ${step.cardId}`, error);
    return step;
  }
}

async function startCard(call: Call, board: string, step: ChainStep, seconds: number): Promise<RunReply> {
  const run = await oneRunPerRequest(call, async () => {
    const card = { board, id: step.cardId };
    const teammate = findTeammate(call.config, step.teammate);
    const order = { conversation: call.conversation, teammate, goal: step.title, brief: {}, card };
    await requireStartable(call, order);
    await laneCard(call.core, call.config, card, "ready");
    return start(call, order);
  });
  return runReply(call, run, seconds);
}
