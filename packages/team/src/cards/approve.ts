import { type Board, type CardRef, carryOut, newestHandOff } from "@hermes-teammates/lane";
import type { Core } from "../core.js";
import { TeamError } from "../errors.js";
import type { Reply } from "../reply.js";
import type { Approval } from "../runs/documents.js";
import { laneChange } from "../runs/record.js";
import { cardRunOf, type TeamRun } from "../runs/run-state.js";
import { signatureOf } from "./hand-over.js";
import { locateCard } from "./lane-access.js";

/** A hand-off that waits in Review. */
export interface InReview {
  card: CardRef;
  attempt: number;
}

/** The run's hand-off, if it is the one in Review and has the result that its judge saw. */
export async function handOffInReview(
  board: Board,
  run: TeamRun,
  seenHash: string | null,
): Promise<InReview> {
  const ref = await locateCard(board, run);
  const card = ref && (await board.getCard(ref));
  if (!ref || !card) throw noCard(run);
  const handOff = newestHandOff(card);
  if (!handOff)
    throw new TeamError("kanban_task_not_in_review", `No result on card ${card.id} has reached Review.`);
  const writer = signatureOf(handOff)?.run_id;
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

/** Completes the run's card, and records on the card and in the ledger who approved which result. */
export async function approve(
  { ledger, board, clock }: Pick<Core, "ledger" | "clock"> & { board: Board },
  run: TeamRun,
  { card, attempt }: InReview,
  by: "a person" | "the parent agent",
): Promise<Reply> {
  const hash = run.resultHash;
  const effect = { type: "approve", attempt, by: `${by}, for result ${hash ?? run.id}` } as const;
  if ((await carryOut(board, cardRunOf(run, card), effect))?.type !== "approved")
    throw new TeamError(
      "result_changed",
      `The board refused the approval: card ${card.id} has just changed, or waits for another card.`,
    );
  const approval: Approval = { result_hash: hash, at: clock.now() };
  await ledger.update(run.id, (current) => ({
    // A gate that is still at work finds the card moved, and ends by itself.
    ...(current.state?.lane?.phase === "in_review" && laneChange(current, { type: "approved", by })),
    documents: { approval },
  }));
  return { ok: true, run_id: run.id, kanban_task: card.id, result_hash: hash };
}

export function noCard(run: TeamRun): TeamError {
  return new TeamError("kanban_task_not_found", `Run ${run.id} has no card on the board.`);
}
