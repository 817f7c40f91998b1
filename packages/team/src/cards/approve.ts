import { type CardRef, carryOut, newestHandOff } from "@hermes-teammates/lane";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { stateChange } from "../runs/record.js";
import { type Change, cardRunOf, type TeamRun } from "../runs/run-state.js";
import { approvalChange, approverOf } from "./follow.js";
import { signatureOf } from "./hand-over.js";
import { locateCard, requireBoard } from "./lane-access.js";

/** A hand-off that waits in Review. */
export interface InReview {
  card: CardRef;
  attempt: number;
}

/** The run's hand-off, if it is the one in Review and has the result that its judge saw. */
export async function handOffInReview(
  ports: Pick<Core, "ledger" | "board">,
  run: TeamRun,
  seenHash: string | null,
): Promise<InReview> {
  const board = requireBoard(ports);
  const ref = await locateCard(board, run);
  const card = ref && (await board.getCard(ref));
  if (!ref || !card) throw noCard(run);
  const handOff = newestHandOff(card);
  if (!handOff)
    throw new Refusal("kanban_task_not_in_review", `No result on card ${card.id} has reached Review.`);
  const writer = signatureOf(handOff)?.run_id;
  if (writer !== run.id || seenHash !== run.resultHash) {
    const whose = writer && writer !== run.id ? ` It is that of run ${writer}.` : "";
    throw new Refusal(
      "result_changed",
      `The newest result on card ${card.id} is not the one that you saw.${whose}`,
    );
  }
  if (card.status === "review") return { card: ref, attempt: handOff.id };
  const first = approverOf((await ports.ledger.get(run.id)) ?? run, card);
  throw new Refusal(
    "kanban_task_not_in_review",
    `Card ${card.id} is ${card.status}, not in Review.${first ? ` It was approved first by ${first}.` : ""}`,
    { details: first ? { approved_by: first } : {} },
  );
}

/**
 * Completes the card, and records on it and in the ledger who approved which result. `key` is this approval's
 * alone: it is written down first, so that the board's note tells who won a race, also after a crash.
 */
export async function approveHandOff(
  ports: Pick<Core, "ledger" | "board" | "clock">,
  run: TeamRun,
  { card, attempt }: InReview,
  { by, key }: { by: string; key: string },
): Promise<TeamRun> {
  const { ledger, clock } = ports;
  await ledger.update(run.id, (current) => signedChange(current, { by, key }));
  const effect = {
    type: "approve",
    attempt,
    key,
    by: `${by}, for result ${run.resultHash ?? run.id}`,
  } as const;
  if ((await carryOut(requireBoard(ports), cardRunOf(run, card), effect))?.type === "approved")
    return (await ledger.update(run.id, (current) => approvalChange(current, by, clock.now()))) ?? run;
  await handOffInReview(ports, run, run.resultHash);
  throw new Refusal(
    "result_changed",
    `The board refused the approval: card ${card.id} may wait for another card.`,
  );
}

/** Records a person's approval of a result whose card is done already. */
export async function approveCompleted(
  { ledger, clock }: Pick<Core, "ledger" | "clock">,
  run: TeamRun,
  approver: { by: string; key: string },
): Promise<TeamRun> {
  const approved = await ledger.update(run.id, (current) => {
    const signed = signedChange(current, approver);
    return { ...signed, ...approvalChange({ ...current, ...signed.details }, approver.by, clock.now()) };
  });
  return approved ?? run;
}

function signedChange(run: TeamRun, { by, key }: { by: string; key: string }): Change {
  return stateChange(run, { approvers: { ...run.state?.approvers, [key]: by } });
}

export function noCard(run: TeamRun): Refusal {
  return new Refusal("kanban_task_not_found", `Run ${run.id} has no card on the board.`);
}
