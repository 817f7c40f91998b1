import type { Board, CardRef, Claim } from "./board.js";
import { isApproved, newestHandOff } from "./card.js";
import type { BoardEffect, LaneEvent } from "./state.js";

/** One run's place on a board. */
export interface CardRun {
  card: CardRef;
  /** Unique to the run: it owns the claim and signs comments and approvals. */
  claimer: string;
  /** The name that comments appear under. */
  author: string;
}

type Effect<Type> = Extract<BoardEffect, { type: Type }>;

/**
 * Performs an effect and gives the event that it leads to. Safe to repeat after a throw or a crash: a
 * refusal is believed only once the card shows that no earlier try landed.
 */
export async function carryOut(board: Board, run: CardRun, effect: BoardEffect): Promise<LaneEvent | null> {
  switch (effect.type) {
    case "request_review":
      return requestReview(board, run, effect);
    case "block":
      return block(board, run, effect);
    case "approve":
      return approve(board, run, effect);
    case "comment":
      await commentOnce(board, run, effect.body);
      return null;
  }
}

async function requestReview(
  board: Board,
  run: CardRun,
  effect: Effect<"request_review">,
): Promise<LaneEvent> {
  const answer = await board.requestReview(run.card, effect.claim, effect.handOff);
  if (answer.accepted) return { type: "handed_off" };
  const card = await board.getCard(run.card);
  const ours = card?.attempts.find((attempt) => attempt.id === effect.claim.attempt);
  if (ours?.outcome === "review") return { type: "handed_off" };
  let reason = answer.reason;
  if (!card && !(await board.findBoard(run.card.board))) reason = "board missing";
  else if (ours?.outcome !== "running") reason = "ownership lost";
  return { type: "hand_off_refused", reason, summary: effect.handOff.summary };
}

async function block(board: Board, run: CardRun, effect: Effect<"block">): Promise<LaneEvent> {
  const claim = effect.claim ?? (await findClaim(board, run));
  const accepted = claim !== null && (await board.block(run.card, claim, effect.reason));
  const card = await board.getCard(run.card);
  const landed = card?.attempts.some(
    ({ outcome, summary }) => outcome === "blocked" && summary === effect.reason,
  );
  return accepted || landed
    ? { type: "blocked", escalated: card?.status === "triage" }
    : { type: "block_refused" };
}

async function findClaim(board: Board, run: CardRun): Promise<Claim | null> {
  const claim = (await board.getCard(run.card))?.claim;
  return claim?.claimer === run.claimer ? claim : null;
}

async function approve(board: Board, run: CardRun, effect: Effect<"approve">): Promise<LaneEvent> {
  const note = `Approved by ${effect.by} (${run.claimer}).`;
  if (await board.approve(run.card, effect.attempt, note)) return { type: "approved" };
  const card = await board.getCard(run.card);
  const landed =
    card &&
    isApproved(card) &&
    newestHandOff(card)?.id === effect.attempt &&
    card.attempts.at(-1)?.summary === note;
  return { type: landed ? "approved" : "card_moved" };
}

async function commentOnce(board: Board, run: CardRun, text: string): Promise<void> {
  const body = `${text}\n(${run.claimer})`;
  const card = await board.getCard(run.card);
  if (!card || card.comments.some((comment) => comment.body === body)) return;
  await board.comment(run.card, { author: run.author, body });
}
