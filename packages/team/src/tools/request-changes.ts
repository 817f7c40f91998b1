import type { Card, CardRef } from "@hermes-teammates/lane";
import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { newestRunOn } from "../cards/card-runs.js";
import { handedOver } from "../cards/hand-over.js";
import { laneCard, namedBoard, openLane, requireBoard, withCard } from "../cards/lane-access.js";
import { findTeammate } from "../config.js";
import { messageOf, TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { codeOf } from "../reply.js";
import { requireLaunchable, requireMayLaunch, requireRoom } from "../runs/admit.js";
import type { Order } from "../runs/order.js";
import type { TeamRun } from "../runs/run-state.js";
import { sequel } from "../runs/sequel.js";
import type { Call } from "./call.js";
import { defineTool, nonBlank } from "./define.js";
import { assignReply } from "./replies.js";
import type { Row } from "./rows.js";
import { boardArgument, waitArgument } from "./shared-arguments.js";
import { runsOfRequest, start } from "./start.js";

export const requestChanges = defineTool({
  name: "teammate_request_changes",
  hint: "Send a card in Review back with feedback.",
  details: "Its teammate redoes it, starting from its last result.",
  example: { kanban_task: "t_…", feedback: "…" },
  needsConversation: true,
  repeatable: true,
  arguments: {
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
  },
  async run(input, call) {
    const { core, config, conversation } = call;
    const seconds = input.read("wait_seconds");
    const feedback = input.read("feedback");
    const id = input.read("kanban_task");
    const [earlier] = await runsOfRequest(call);
    if (earlier)
      return { ...(await assignReply(call, earlier, seconds)), ...origin(earlier), reopened: true };

    const named = await namedBoard(core, input.read("board"));
    const [last] = await core.ledger.list({ conversation, cardId: id, limit: 1 });
    const ref = { board: await openLane(core, config, named ?? last?.board ?? null), id };
    await requireRoom(core, config, conversation);
    await requireMayLaunch(core, conversation);
    const { run, details } = await withCard(core, ref, async () => {
      const card = await laneCard(core, config, ref, "review");
      const order = await reworkOrder(call, ref, card, input.read("teammate"), feedback);
      await requireLaunchable(core, order);
      return reopenAndStart(call, ref, order, feedback);
    });
    return { ...(await assignReply(call, run, seconds)), ...origin(run), ...details };
  },
});

/** Starts from the card's newest result, which need not be this conversation's. */
async function reworkOrder(
  call: Call,
  ref: CardRef,
  card: Card,
  named: string | undefined,
  feedback: string,
): Promise<Order> {
  const { core, config, conversation } = call;
  const newest = await handedOver(core, ref, card);
  const own = await newestRunOn(core, ref, conversation);
  const name = named || newest?.teammate || own?.teammate;
  if (!name)
    throw new TeamError(
      "teammate_required",
      `No teammate handed over card ${card.id}. Name one with teammate.`,
    );
  const teammate = findTeammate(config, name);
  if (newest?.run?.conversation === conversation)
    return { ...(await sequel(core, newest.run, { teammate, kind: "rework", feedback })), card: ref };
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

async function reopenAndStart(
  call: Call,
  ref: CardRef,
  order: Order,
  feedback: string,
): Promise<{ run: TeamRun; details: Row }> {
  const { core, config } = call;
  const board = requireBoard(core);
  const reopened = await board.reopen(ref).catch((cause) => {
    throw new TeamError("kanban_reopen_failed", messageOf(cause), { cause });
  });
  if (!reopened)
    throw new TeamError("kanban_reopen_failed", `Card ${ref.id} left Review before it could be reopened.`);
  const comment = { author: config.settings.lane, body: `CHANGES REQUESTED: ${feedback}` };
  const saved = await board.comment(ref, comment).catch((error) => {
    core.report(`commenting on ${ref.id}`, error);
    return false;
  });
  const details = { reopened, ...(!saved && { comment_saved: false }) };
  try {
    if (order.teammate.lessons)
      await core.ledger.addLesson({ teammate: order.teammate.name, text: feedback });
    await laneCard(core, config, ref, "ready");
    return { run: await start(call, order), details };
  } catch (cause) {
    const status = (await board.getCard(ref).catch(() => null))?.status ?? "unknown";
    const note =
      status === "blocked"
        ? "The card was reopened and then blocked. Fix the cause, then call teammate_assign with retry_run_id."
        : `The card was reopened, and is ${status}. Once it is ready, call teammate_assign with kanban_task and your feedback as context.`;
    throw new TeamError(codeOf(cause), messageOf(cause), {
      cause,
      details: { ...(cause instanceof TeamError && cause.details), ...details, card_status: status, note },
    });
  }
}

function origin({ previousRunId }: TeamRun): Row {
  return previousRunId ? { previous_run_id: previousRunId } : { from_card: true };
}
