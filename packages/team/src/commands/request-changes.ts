import type { Card, CardRef } from "@hermes-teammates/lane";
import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { newestRunOn } from "../cards/card-runs.js";
import { requirePersonIfEscalated } from "../cards/escalation.js";
import { handedOver } from "../cards/hand-over.js";
import { laneCard, namedBoard, openLane, requireBoard, withCard } from "../cards/lane-access.js";
import { sendBack } from "../cards/send-back.js";
import { findTeammate } from "../config.js";
import { messageOf, Refusal, TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { requireMachine } from "../machines/placing.js";
import { runReply } from "../replies/runs.js";
import type { ReworkReply } from "../replies/types.js";
import { nextOrder } from "../runs/next-order.js";
import type { Order } from "../runs/order.js";
import { stateChange } from "../runs/record.js";
import { requireAffordable, requireLaunchable, requireMayLaunch } from "../runs/requirements.js";
import type { TeamRun } from "../runs/run-state.js";
import { type Arguments, type Reader, readerOf } from "./arguments.js";
import { type Call, requireConversation } from "./call.js";
import { boardArgument, nonBlank, type Waiting, waitArgument } from "./shared-arguments.js";
import { oneRunPerRequest, requireTurn, start } from "./start.js";

export interface RequestChangesArguments extends Waiting {
  kanban_task: string;
  feedback: string;
  /** Default: the one whose result is in Review. */
  teammate?: string;
  board?: string;
}

export const REQUEST_CHANGES = {
  kanban_task: { schema: v.pipe(nonBlank(), v.trim()), code: "invalid_kanban_task", rule: "a card's id" },
  feedback: {
    schema: nonBlank(LIMITS.messageChars),
    code: "invalid_feedback",
    rule: `text of 1 to ${LIMITS.messageChars} characters`,
  },
  teammate: {
    schema: v.optional(v.string()),
    code: "unknown_teammate",
    rule: "a teammate's name",
    description: "Default: the same one",
  },
  board: boardArgument,
  wait_seconds: waitArgument("invalid_assign", 0),
} satisfies Arguments;

export async function requestChanges(call: Call, args: RequestChangesArguments): Promise<ReworkReply> {
  requireConversation(call);
  const read = readerOf(REQUEST_CHANGES, args);
  const seconds = read("wait_seconds");
  let comment = {};
  const run = await oneRunPerRequest(call, async () => {
    const { run, ...done } = await startRework(call, read);
    comment = done;
    return run;
  });
  const origin = run.previousRunId ? { previous_run_id: run.previousRunId } : { from_card: true };
  return { ...(await runReply(call, run, seconds)), ...origin, reopened: true, ...comment };
}

async function startRework(call: Call, read: Reader<typeof REQUEST_CHANGES>): ReturnType<typeof sendBack> {
  const { core, config, conversation } = call;
  const [feedback, id] = [read("feedback"), read("kanban_task")];
  const named = await namedBoard(core, read("board"));
  const [last] = await core.ledger.list({ conversation, cardId: id, limit: 1 });
  const ref = { board: await openLane(core, config, named ?? last?.board ?? null), id };
  await requireTurn(call);
  await requireMayLaunch(core, conversation);
  return withCard(core, ref, async () => {
    const card = await laneCard(core, config, ref, "review");
    const order = await reworkOrder(call, ref, card, read("teammate"), feedback);
    await requireLaunchable(core, config, order);
    await requireAffordable(core, config, order);
    await requireMachine(core, order);
    const sent = await sendBack(core, config, {
      order,
      isLesson: true,
      comment: (body) => requireBoard(core).comment(ref, { author: config.settings.lane, body }),
      start: (rework) => start(call, rework),
    }).catch((cause) => {
      const isReopened = cause instanceof TeamError && cause.details.reopened;
      throw isReopened ? cause : new Refusal("kanban_reopen_failed", messageOf(cause), { cause });
    });
    await noteRework(call, sent.run);
    return sent;
  });
}

/** If this fails, a look at the board will still show that the card has moved. */
async function noteRework({ core }: Call, { id, previousRunId }: TeamRun): Promise<void> {
  if (!previousRunId) return;
  await core.ledger
    .update(previousRunId, (run) => stateChange(run, { leftReview: { to: "ready", nextRunId: id } }))
    .catch((error) => core.report(`noting the rework of ${previousRunId}`, error));
}

/** Starts from the card's newest result, which need not be this conversation's. */
async function reworkOrder(
  call: Call,
  ref: CardRef,
  card: Card,
  named: string | undefined,
  feedback: string,
): Promise<Order & { card: CardRef }> {
  const { core, config, conversation } = call;
  const newest = await handedOver(core, ref, card);
  if (newest?.run) requirePersonIfEscalated(newest.run, call.person);
  const own = await newestRunOn(core, ref, conversation);
  const name = named || newest?.teammate || own?.teammate;
  if (!name)
    throw new Refusal(
      "teammate_required",
      `No teammate handed over card ${card.id}. Name one with teammate.`,
    );
  const teammate = findTeammate(config, name);
  if (newest?.run?.conversation === conversation)
    return { ...(await nextOrder(core, newest.run, { teammate, kind: "rework", feedback })), card: ref };
  const goal =
    own?.goal ?? `Revise the work on "${cut(card.title, LIMITS.rosterTextChars)}" as the feedback asks.`;
  return {
    conversation,
    teammate,
    goal,
    kind: "rework",
    card: ref,
    brief: { feedback, previousWork: newest?.text },
  };
}
