import type { Board } from "@hermes-teammates/lane";
import type { Core } from "../core.js";
import { TeamError } from "../errors.js";
import { laneChange } from "../runs/record.js";
import { cardOf, claimerOf, type TeamRun } from "../runs/run-state.js";
import type { Reply } from "../tools/call.js";
import { handOffOnScreen } from "./action.js";

/** Completes the run's card for a person, and records which result was approved. */
export async function approve(
  ledger: Core["ledger"],
  board: Board,
  run: TeamRun,
  seenHash: string | null,
): Promise<Reply> {
  const attempt = await handOffOnScreen(board, run, seenHash);
  const card = cardOf(run);
  if (!card || !(await board.approve(card, attempt, `Approved by a person (${claimerOf(run)}).`)))
    throw new TeamError("result_changed", `Card ${run.cardId} changed before it could be approved.`);
  await ledger.update(run.id, (current) =>
    current.state?.lane?.phase === "in_review" ? laneChange(current, { type: "approved" }) : null,
  );
  return { ok: true, run_id: run.id, kanban_task: card.id, result_hash: run.resultHash };
}
