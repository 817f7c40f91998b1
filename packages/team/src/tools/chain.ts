import * as v from "valibot";
import { laneCard, namedBoard, openLane, requireBoard } from "../cards/lane-access.js";
import { createCards } from "../chains/create-cards.js";
import { type ChainPlan, type ChainStep, chainDigest } from "../chains/plan.js";
import { findTeammate } from "../config.js";
import { TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { requireLaunchable, requireMayLaunch } from "../runs/admit.js";
import type { Call, Reply } from "./call.js";
import { chainReply } from "./chain-reply.js";
import { defineTool, integerIn, nonBlank, textUpTo } from "./define.js";
import { assignReply, failureReply, warningsFor } from "./replies.js";
import { boardArgument, flagArgument } from "./shared-arguments.js";
import { requireStartable, runsOfRequest, start } from "./start.js";

const Step = v.object({
  title: v.pipe(v.string(), v.trim(), nonBlank(LIMITS.cardTitleChars)),
  teammate: v.string(),
  body: v.optional(textUpTo(LIMITS.cardBodyChars), ""),
  after: v.optional(
    v.pipe(v.array(integerIn(0)), v.description("Earlier steps' indexes, from 0. Default: the one before")),
  ),
});

export const chain = defineTool({
  name: "teammate_chain",
  hint: "Run dependent steps as linked, reviewed Kanban cards.",
  details: "Each teammate gets the approved results of the steps before. Prefer advance with wait_seconds.",
  example: { steps: [{ title: "…", teammate: "NAME" }], advance: true, wait_seconds: 300 },
  needsConversation: true,
  repeatable: true,
  arguments: {
    steps: {
      schema: v.pipe(v.array(Step), v.minLength(1), v.maxLength(LIMITS.chainSteps)),
      code: "invalid_chain",
      rule: `1 to ${LIMITS.chainSteps} steps, each with a teammate, a title of 1 to ${LIMITS.cardTitleChars} characters and a body of at most ${LIMITS.cardBodyChars}`,
      description: `1-${LIMITS.chainSteps}`,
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
    const [advance, startFirst, seconds] = [
      input.read("advance"),
      input.read("start"),
      input.read("wait_seconds"),
    ];
    const steps = given.map((step) => ({ ...step, teammate: findTeammate(config, step.teammate) }));
    const board = await openLane(core, config, named);
    if (advance) {
      for (const { teammate, title } of steps) await requireLaunchable(core, { teammate, goal: title });
      await requireMayLaunch(core, conversation);
    }

    const { lane } = config.settings;
    const digest = chainDigest(conversation, lane, named, input.raw("steps"));
    const orders = steps.map(({ title, body, teammate, after }) => ({
      title,
      after,
      assignee: lane,
      body: [body.trimEnd(), `Teammate: ${teammate.name}`].filter(Boolean).join("\n\n"),
      subscriber: teammate.review?.approve ? undefined : conversation,
    }));
    const cards = await core.locks.hold(`chain:${digest}`, () =>
      createCards(requireBoard(core), board, digest, orders),
    );
    const plan: ChainPlan = {
      board,
      steps: given.map(({ title, teammate, after }, index) => ({
        cardId: cards[index]?.id ?? "",
        title,
        teammate,
        after,
      })),
    };
    const warnings = await warningsFor(
      call,
      steps.map(({ teammate }) => teammate),
      true,
    );

    if (advance) {
      const advancing = { id: `ch_${digest}`, conversation, plan };
      await call.chains.ask(advancing);
      return { ...(await chainReply(call, advancing, seconds)), lane, ...warnings };
    }
    const started =
      startFirst &&
      plan.steps[0] &&
      (await startCard(call, board, plan.steps[0], seconds).catch(failureReply));
    const statuses = started ? await statusesNow(call, plan) : [];
    return {
      ok: true,
      lane,
      cards: plan.steps.map(({ cardId, title, teammate }, index) => ({
        kanban_task: cardId,
        title,
        teammate,
        status: statuses[index] ?? cards[index]?.status,
      })),
      note: "Assign each card, with kanban_task, once the one before is approved out of Review.",
      ...(started && { started }),
      ...warnings,
    };
  },
});

function parentsOf(after: number[] | undefined, index: number): number[] {
  if (!after) return index === 0 ? [] : [index - 1];
  if (after.every((parent) => parent < index)) return [...new Set(after)];
  throw new TeamError("invalid_chain", `steps.${index}.after may name only earlier steps, counted from 0.`);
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

/** The cards exist and may have been started, so a board that does not answer now must not fail the call. */
function statusesNow({ core }: Call, { board, steps }: ChainPlan): Promise<(string | undefined)[]> {
  const read = steps.map(
    async ({ cardId }) => (await requireBoard(core).getCard({ board, id: cardId }))?.status,
  );
  return Promise.all(read).catch((error) => {
    core.report("reading a chain's cards", error);
    return [];
  });
}
