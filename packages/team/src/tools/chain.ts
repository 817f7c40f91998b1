import type { Card, CardStatus } from "@hermes-teammates/lane";
import type { Teammate } from "@hermes-teammates/roster";
import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { laneCard, namedBoard, openLane, requireBoard } from "../cards/lane-access.js";
import { createCards } from "../chains/create-cards.js";
import { type ChainStep, chainDigest } from "../chains/plan.js";
import { findTeammate } from "../config.js";
import { TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { failureReply, type Reply, withWarnings } from "../reply.js";
import { requireLaunchable, requireMayLaunch } from "../runs/admit.js";
import type { Call } from "./call.js";
import { chainReply } from "./chain-reply.js";
import { defineTool, integerIn, nonBlank, textUpTo } from "./define.js";
import { assignReply, despiteWaitFault, warningsFor } from "./replies.js";
import { boardArgument, flagArgument } from "./shared-arguments.js";
import { requireStartable, runsOfRequest, start } from "./start.js";

const ListedStep = v.object({
  title: v.pipe(v.string(), v.trim(), nonBlank(LIMITS.cardTitleChars)),
  teammate: v.string(),
  body: v.optional(v.pipe(textUpTo(LIMITS.cardBodyChars), v.description("The full brief")), ""),
  after: v.optional(
    v.pipe(v.array(integerIn(0)), v.description("Earlier steps' indexes, from 0. Default: the one before")),
  ),
});

/** Models also write a step as they would an assign. */
const GivenStep = v.pipe(
  v.object({
    ...ListedStep.entries,
    title: v.optional(ListedStep.entries.title),
    goal: v.optional(textUpTo(LIMITS.goalChars), ""),
    context: v.optional(textUpTo(LIMITS.goalChars), ""),
  }),
  v.check(({ title, goal }) => Boolean(title || goal)),
  v.transform(({ goal, context, body, ...step }) => {
    const title = step.title ?? cut(goal.trim().split("\n", 1)[0] ?? "", LIMITS.cardTitleChars).trim();
    const brief = [goal.trim() === title ? "" : goal, body, context];
    return { ...step, title, body: brief.filter(Boolean).join("\n\n") };
  }),
);

interface Step {
  title: string;
  body: string;
  teammate: Teammate;
  after: number[];
}

/** A step that has its card. */
interface PlacedStep extends ChainStep {
  status: CardStatus;
}

export const chain = defineTool({
  name: "teammate_chain",
  hint: "Run dependent steps as linked, reviewed Kanban cards.",
  details: "Each teammate gets the approved results of the steps before. Prefer advance with wait_seconds.",
  example: { steps: [{ title: "…", teammate: "NAME" }], advance: true, wait_seconds: 300 },
  needsConversation: true,
  repeatable: true,
  arguments: {
    steps: {
      schema: v.pipe(v.array(GivenStep), v.minLength(1), v.maxLength(LIMITS.chainSteps)),
      listedAs: v.array(ListedStep),
      code: "invalid_chain",
      rule: `1 to ${LIMITS.chainSteps} steps, each with a teammate, a title of 1 to ${LIMITS.cardTitleChars} characters and a body of at most ${LIMITS.cardBodyChars}. A step may also have a goal and a context, of at most ${LIMITS.goalChars} each`,
      description: `Up to ${LIMITS.chainSteps}`,
    },
    advance: flagArgument("invalid_chain", false, "Start each card once those before are approved"),
    start: flagArgument("invalid_chain", false, "Start only the first card"),
    wait_seconds: {
      schema: v.optional(integerIn(0, LIMITS.waitSeconds), 0),
      code: "invalid_chain",
      rule: `a whole number from 0 to ${LIMITS.waitSeconds}`,
      description: `0-${LIMITS.waitSeconds}, default 0`,
    },
    board: boardArgument,
  },
  async run(input, call) {
    const { core, config, conversation } = call;
    const named = await namedBoard(core, input.read("board"));
    const given = input
      .read("steps")
      .map((step, index) => ({ ...step, after: parentsOf(step.after, index) }));
    const advance = input.read("advance");
    const startFirst = input.read("start");
    const seconds = input.read("wait_seconds");
    const steps = given.map((step) => ({ ...step, teammate: findTeammate(config, step.teammate) }));
    const board = await openLane(core, config, named);
    if (advance) await requireAllLaunchable(call, steps);

    const { lane } = config.settings;
    const digest = chainDigest(conversation, lane, named, input.raw("steps"));
    const cards = await placeCards(call, board, digest, steps);
    const teammates = steps.map(({ teammate }) => teammate);
    const warnings = await warningsFor(call, teammates, true);
    const reply = advance
      ? await advanceChain(call, `ch_${digest}`, board, cards, seconds)
      : await leaveToParent(call, board, cards, startFirst, seconds);
    return withWarnings({ ...reply, lane }, warnings);
  },
});

function parentsOf(after: number[] | undefined, index: number): number[] {
  if (!after) return index === 0 ? [] : [index - 1];
  if (after.every((parent) => parent < index)) return [...new Set(after)];
  throw new TeamError("invalid_chain", `steps.${index}.after may name only earlier steps, counted from 0.`);
}

async function requireAllLaunchable({ core, conversation }: Call, steps: Step[]): Promise<void> {
  for (const { teammate, title } of steps) await requireLaunchable(core, { teammate, goal: title });
  await requireMayLaunch(core, conversation);
}

async function placeCards(call: Call, board: string, digest: string, steps: Step[]): Promise<PlacedStep[]> {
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

async function advanceChain(
  call: Call,
  id: string,
  board: string,
  cards: PlacedStep[],
  seconds: number,
): Promise<Reply> {
  const steps = cards.map(({ status, ...step }) => step);
  const chain = { id, conversation: call.conversation, plan: { board, steps } };
  await call.chains.ask(chain);
  return despiteWaitFault(call, { ok: true, chain_id: id, status: "running" }, () =>
    chainReply(call, chain, seconds),
  );
}

/** A chain that does not advance. A first card that fails to start does not fail the call. */
async function leaveToParent(
  call: Call,
  board: string,
  cards: PlacedStep[],
  startFirst: boolean,
  seconds: number,
): Promise<Reply> {
  const first = startFirst ? cards[0] : undefined;
  const started = first && (await startCard(call, board, first, seconds).catch(failureReply));
  const current = started ? await Promise.all(cards.map((card) => refreshed(call, board, card))) : cards;
  return {
    ok: true,
    cards: current.map(({ cardId, title, teammate, status }) => ({
      kanban_task: cardId,
      title,
      teammate,
      status,
    })),
    note: "Assign each card, with kanban_task, once the one before is approved out of Review.",
    ...(started && { started }),
  };
}

async function startCard(call: Call, board: string, step: ChainStep, seconds: number): Promise<Reply> {
  const [earlier] = await runsOfRequest(call);
  if (earlier) return assignReply(call, earlier, seconds);
  const card = { board, id: step.cardId };
  const teammate = findTeammate(call.config, step.teammate);
  const order = { conversation: call.conversation, teammate, goal: step.title, brief: {}, card };
  await requireStartable(call, order);
  await laneCard(call.core, call.config, card, "ready");
  return assignReply(call, await start(call, order), seconds);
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
