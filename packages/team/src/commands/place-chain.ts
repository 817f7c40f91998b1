import type { Card, CardStatus } from "@hermes-teammates/lane";
import type { Teammate } from "@hermes-teammates/roster";
import { requireBoard } from "../cards/lane-access.js";
import { createCards } from "../chains/create-cards.js";
import { type ChainPlan, type ChainStep, stepBody } from "../chains/plan.js";
import { findTeammate } from "../config.js";
import { Refusal } from "../errors.js";
import { chainReply } from "../replies/chain.js";
import { despiteWaitFault, warningsFor } from "../replies/runs.js";
import type { ChainReply } from "../replies/types.js";
import { withWarnings } from "../reply.js";
import type { FilledStep } from "../routines/fill.js";
import { requireLaunchable, requireMayLaunch } from "../runs/requirements.js";
import { isOwnConversation } from "../service/duty.js";
import { serviceWarnings } from "../service/presence.js";
import type { Call } from "./call.js";

interface CheckedStep {
  title: string;
  body: string;
  teammate: Teammate;
  after: number[];
}

/** A chain that has no cards yet. `digest` is what makes two calls one chain. */
export interface ChainDraft {
  board: string;
  digest: string;
  steps: CheckedStep[];
}

/** A step that has its card. */
export interface PlacedStep extends ChainStep {
  status: CardStatus;
}

export function checkSteps({ config }: Pick<Call, "config">, steps: readonly FilledStep[]): CheckedStep[] {
  return steps
    .map((step, index) => ({ ...step, after: parentsOf(step.after, index) }))
    .map((step) => ({ ...step, teammate: findTeammate(config, step.teammate) }));
}

/** Makes the cards, and has this process advance them, or with `handedOver` a service. */
export async function beginChain(
  call: Call,
  draft: ChainDraft,
  { seconds, ...marks }: { seconds: number } & Pick<ChainPlan, "routine" | "handedOver">,
): Promise<ChainReply> {
  const { core, config, conversation } = call;
  for (const { teammate, title } of draft.steps)
    await requireLaunchable(core, call.config, { teammate, goal: title, conversation });
  await requireMayLaunch(core, conversation);
  const cards = await placeCards(call, draft);
  const warnings = [
    ...(await adviceOn(call, draft)),
    ...(marks.handedOver ? await serviceWarnings(core) : []),
  ];
  const plan = { board: draft.board, steps: cards.map(({ status, ...step }) => step), ...marks };
  const chain = { id: `ch_${draft.digest}`, conversation, plan };
  await (marks.handedOver ? core.ledger.saveChain({ ...chain, owner: null }) : call.chains.ask(chain));
  const started: ChainReply = { ok: true, chain_id: chain.id, status: "running", cards: [] };
  const reply = await despiteWaitFault(call, started, () => chainReply(call, chain, seconds));
  const isRepeat = reply.status === "finished" && cards.every(({ status }) => status === "done");
  return withWarnings(
    { ...reply, lane: config.settings.lane, ...(isRepeat && { already_finished: true }) },
    warnings,
  );
}

type Placer = Pick<Call, "config" | "conversation" | "person"> & {
  core: Pick<Call["core"], "board" | "locks">;
};

export async function placeCards(call: Placer, { board, digest, steps }: ChainDraft): Promise<PlacedStep[]> {
  const { core, config, conversation } = call;
  const isForModel = call.person === null && !isOwnConversation(conversation);
  // With `teammate_approve` the model waits for each card itself.
  const wakes = isForModel && !config.settings.parent_approves;
  const orders = steps.map(({ title, body, teammate, after }) => ({
    title,
    after,
    assignee: config.settings.lane,
    body: stepBody(body, teammate.name),
    // Waking the chat at Review costs a turn, which is wasted unless its model is to judge the card.
    subscriber: wakes && !teammate.review?.approve ? conversation : undefined,
  }));
  const cards = await core.locks.hold(`chain:${digest}`, () =>
    createCards(requireBoard(core), board, digest, orders),
  );
  return steps.map(({ title, teammate, after }, index) => {
    const { id, status } = cards[index] as Card;
    return { cardId: id, title, teammate: teammate.name, after, status };
  });
}

export function adviceOn(call: Call, { steps }: ChainDraft): Promise<string[]> {
  return warningsFor(
    call,
    steps.map(({ teammate }) => teammate),
    call.person === null,
  );
}

function parentsOf(after: readonly number[] | undefined, index: number): number[] {
  if (!after) return index === 0 ? [] : [index - 1];
  if (after.every((parent) => parent < index)) return [...new Set(after)];
  throw new Refusal("invalid_chain", `steps.${index}.after may name only earlier steps, counted from 0.`);
}
