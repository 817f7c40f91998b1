import { type Board, type CardRef, carryOut, newestHandOff } from "@hermes-teammates/lane";
import * as v from "valibot";
import type { Core } from "../core.js";
import { TeamError } from "../errors.js";
import { laneChange } from "../runs/record.js";
import { claimerOf, labelOf, type TeamRun } from "../runs/run-state.js";
import type { Reply } from "../tools/call.js";
import { locateCard } from "./read-lane.js";
import type { Approval } from "./views.js";

const BY = "a person";

const Signed = v.object({ hermes_teammates: v.object({ run_id: v.string() }) });

/** Completes the run's card for a person, and records on the card and in the ledger which result that was. */
export async function approve(
  { ledger, board, clock }: Pick<Core, "ledger" | "clock"> & { board: Board },
  run: TeamRun,
  seenHash: string | null,
): Promise<Reply> {
  const { card, attempt } = await handOffOnScreen(board, run, seenHash);
  const hash = run.resultHash;
  const place = { card, claimer: claimerOf(run), label: labelOf(run), author: BY };
  const event = await carryOut(board, place, {
    type: "approve",
    attempt,
    by: `${BY}, for result ${hash ?? run.id}`,
  });
  if (event?.type !== "approved")
    throw new TeamError(
      "result_changed",
      `The board refused the approval: card ${card.id} has just changed, or waits for another card.`,
    );
  const approval: Approval = { result_hash: hash, at: clock.now() };
  await ledger.update(run.id, (current) => ({
    // A gate that is still at work finds the card moved, and ends by itself.
    ...(current.state?.lane?.phase === "in_review" && laneChange(current, event)),
    documents: { approval },
  }));
  return { ok: true, run_id: run.id, kanban_task: card.id, result_hash: hash };
}

/** The hand-off that a person is judging, if it is still the one that waits in Review. */
export async function handOffOnScreen(
  board: Board,
  run: TeamRun,
  seenHash: string | null,
): Promise<{ card: CardRef; attempt: number }> {
  const ref = await locateCard(board, run);
  const card = ref && (await board.getCard(ref));
  if (!ref || !card) throw noCard(run);
  const handOff = newestHandOff(card);
  if (!handOff)
    throw new TeamError("kanban_task_not_in_review", `No result on card ${card.id} has reached Review.`);
  const writer = v.is(Signed, handOff.metadata) ? handOff.metadata.hermes_teammates.run_id : null;
  if (writer !== run.id || seenHash !== run.resultHash) {
    const whose = writer && writer !== run.id ? ` It is that of run ${writer}.` : "";
    throw new TeamError(
      "result_changed",
      `The newest result on card ${card.id} is not the one that you saw.${whose}`,
    );
  }
  if (card.status !== "review")
    throw new TeamError("kanban_task_not_in_review", `Card ${card.id} is ${card.status}, not in Review.`);
  return { card: ref, attempt: handOff.id };
}

export function noCard(run: TeamRun): TeamError {
  return new TeamError("kanban_task_not_found", `Run ${run.id} has no card on the board.`);
}
