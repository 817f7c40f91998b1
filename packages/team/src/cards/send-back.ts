import type { CardRef } from "@hermes-teammates/lane";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { messageOf, Refusal, TeamError } from "../errors.js";
import { codeOf } from "../reply.js";
import type { Order } from "../runs/order.js";
import type { TeamRun } from "../runs/run-state.js";
import { laneCard, requireBoard } from "./lane-access.js";

export interface SendBack {
  /** The rework. Its brief has the feedback. */
  order: Order & { card: CardRef };
  /** Whether the teammate should keep the feedback for later work. A check's output is no lesson. */
  isLesson: boolean;
  /** Whether an earlier try of this same send-back has reopened the card. */
  isReopened?: boolean;
  /** Says whether the comment is on the card. */
  comment(body: string): Promise<boolean>;
  /** Records the order as a run, at once or in the queue. */
  start(order: Order): Promise<TeamRun>;
}

/** Takes a card out of Review, puts the feedback on it, and starts its rework. The caller holds the card's lock. */
export async function sendBack(
  core: Pick<Core, "ledger" | "board" | "report">,
  config: Config,
  { order, isLesson, isReopened, comment, start }: SendBack,
): Promise<{ run: TeamRun; reopened: true; comment_saved?: false }> {
  const board = requireBoard(core);
  const { card, teammate, brief } = order;
  if (!isReopened && !(await board.reopen(card)))
    throw new Refusal("kanban_reopen_failed", `Card ${card.id} left Review before it could be reopened.`);
  // The rework has the feedback in its brief, so it need not wait for this.
  const saved = await comment(`CHANGES REQUESTED: ${brief.feedback}`).catch((error) => {
    core.report(`commenting on ${card.id}`, error);
    return false;
  });
  const done = { reopened: true, ...(!saved && { comment_saved: false as const }) } as const;
  try {
    if (isLesson && teammate.lessons && brief.feedback)
      await core.ledger.addLesson({ teammate: teammate.name, text: brief.feedback });
    await laneCard(core, config, card, "ready");
    return { run: await start(order), ...done };
  } catch (cause) {
    const status = (await board.getCard(card).catch(() => null))?.status ?? "unknown";
    const note =
      status === "blocked"
        ? "The card was reopened and then blocked. Fix the cause, then call teammate_assign with retry_run_id."
        : `The card was reopened, and is ${status}. Once it is ready, call teammate_assign with kanban_task and your feedback as context.`;
    throw new Refusal(codeOf(cause), messageOf(cause), {
      cause,
      details: { ...(cause instanceof TeamError && cause.details), ...done, card_status: status, note },
    });
  }
}
