import type { Card, CardStatus } from "@hermes-teammates/lane";
import type { Teammate } from "@hermes-teammates/roster";
import { laneCard, namedBoard, openLane, requireBoard } from "../cards/lane-access.js";
import { createCards } from "../chains/create-cards.js";
import { type ChainStep, chainDigest } from "../chains/plan.js";
import { findTeammate } from "../config.js";
import { Refusal } from "../errors.js";
import { chainReply } from "../replies/chain.js";
import { despiteWaitFault, runReply, warningsFor } from "../replies/runs.js";
import type { CardsReply, ChainReply, RunReply } from "../replies/types.js";
import { failureReply, withWarnings } from "../reply.js";
import { requireLaunchable, requireMayLaunch } from "../runs/requirements.js";
import { readerOf } from "./arguments.js";
import { type Call, requireConversation } from "./call.js";
import { CHAIN, type ChainArguments } from "./chain-arguments.js";
import { oneRunPerRequest, requireStartable, start } from "./start.js";

interface CheckedStep {
  title: string;
  body: string;
  teammate: Teammate;
  after: number[];
}

/** A step that has its card. */
interface PlacedStep extends ChainStep {
  status: CardStatus;
}

/** Makes the cards, and starts each once those before it are approved. `name` is what makes two calls one chain. */
export async function startChain(
  call: Call,
  args: ChainArguments,
  name: unknown = args.steps,
): Promise<ChainReply> {
  const { board, digest, steps, seconds } = await readChain(call, args, name);
  await requireAllLaunchable(call, steps);
  const cards = await placeCards(call, board, digest, steps);
  const warnings = await warningsFor(
    call,
    steps.map(({ teammate }) => teammate),
    true,
  );
  const plan = { board, steps: cards.map(({ status, ...step }) => step) };
  const chain = { id: `ch_${digest}`, conversation: call.conversation, plan };
  await call.chains.ask(chain);
  const started: ChainReply = { ok: true, chain_id: chain.id, status: "running", cards: [] };
  const reply = await despiteWaitFault(call, started, () => chainReply(call, chain, seconds));
  return withWarnings({ ...reply, lane: call.config.settings.lane }, warnings);
}

/** Makes the cards, and leaves them to the caller. A first card that fails to start does not fail the call. */
export async function createChain(
  call: Call,
  args: ChainArguments & { start?: boolean },
  name: unknown = args.steps,
): Promise<CardsReply> {
  const { board, digest, steps, seconds, startsFirst } = await readChain(call, args, name);
  const cards = await placeCards(call, board, digest, steps);
  const warnings = await warningsFor(
    call,
    steps.map(({ teammate }) => teammate),
    true,
  );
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

async function readChain(
  call: Call,
  args: ChainArguments,
  name: unknown,
): Promise<{ board: string; digest: string; steps: CheckedStep[]; seconds: number; startsFirst: boolean }> {
  requireConversation(call);
  const { core, config, conversation } = call;
  const read = readerOf(CHAIN, args);
  const named = await namedBoard(core, read("board"));
  const given = read("steps").map((step, index) => ({ ...step, after: parentsOf(step.after, index) }));
  const [startsFirst, seconds] = [read("start"), read("wait_seconds")];
  const steps = given.map((step) => ({ ...step, teammate: findTeammate(config, step.teammate) }));
  const board = await openLane(core, config, named);
  return {
    board,
    steps,
    seconds,
    startsFirst,
    digest: chainDigest(conversation, config.settings.lane, named, name),
  };
}

function parentsOf(after: number[] | undefined, index: number): number[] {
  if (!after) return index === 0 ? [] : [index - 1];
  if (after.every((parent) => parent < index)) return [...new Set(after)];
  throw new Refusal("invalid_chain", `steps.${index}.after may name only earlier steps, counted from 0.`);
}

async function requireAllLaunchable({ core, conversation }: Call, steps: CheckedStep[]): Promise<void> {
  for (const { teammate, title } of steps)
    await requireLaunchable(core, { teammate, goal: title, conversation });
  await requireMayLaunch(core, conversation);
}

async function placeCards(
  call: Call,
  board: string,
  digest: string,
  steps: CheckedStep[],
): Promise<PlacedStep[]> {
  const { core, config, conversation } = call;
  const orders = steps.map(({ title, body, teammate, after }) => ({
    title,
    after,
    assignee: config.settings.lane,
    body: [body.trimEnd(), `Teammate: ${teammate.name}`].filter(Boolean).join("\n\n"),
    // A card that approves itself must not wake the chat at Review.
    subscriber: teammate.review?.approve ? undefined : conversation,
  }));
  const cards = await core.locks.hold(`chain:${digest}`, () =>
    createCards(requireBoard(core), board, digest, orders),
  );
  return steps.map(({ title, teammate, after }, index) => {
    const { id, status } = cards[index] as Card;
    return { cardId: id, title, teammate: teammate.name, after, status };
  });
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
