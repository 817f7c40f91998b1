import type { Attempt, Board, Card, CardRef, Claim } from "./board.js";
import { isApproved, newestHandOff } from "./card.js";
import type { BoardEffect, LaneEvent } from "./state.js";

/** One run's place on a board. */
export interface CardRun {
  card: CardRef;
  /** Unique to the run: it owns the claim and signs comments and approvals. */
  claimer: string;
  /** Unique to the run too. Each reason that it blocks with starts with this, so the card shows whose it is. */
  label: string;
  /** The lane's name: the card's assignee, and the author of comments. */
  author: string;
}

const BLOCKING_CLAIM_SECONDS = 900;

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
  const ourAttempt = (card: Card | null): Attempt | undefined =>
    card?.attempts.find((attempt) => attempt.id === effect.claim.attempt);
  const blockReason = `${run.label} ended, but Review did not take its result: `;
  let card = await board.getCard(run.card);
  if (ourAttempt(card)?.outcome === "running") {
    // The claim still holds, and the card must not stay running with nobody on it.
    await board.block(run.card, effect.claim, blockReason + answer.reason);
    card = await board.getCard(run.card);
  }
  const { outcome, summary } = ourAttempt(card) ?? {};
  if (outcome === "review") return { type: "handed_off" };
  let reason = "ownership lost";
  if (!card && !(await board.findBoard(run.card.board))) reason = "board missing";
  else if (summary?.startsWith(blockReason))
    reason =
      summary.slice(blockReason.length) + (card?.status === "triage" ? " (the card is in triage)" : "");
  return { type: "hand_off_refused", reason, summary: effect.handOff.summary };
}

async function block(board: Board, run: CardRun, effect: Effect<"block">): Promise<LaneEvent> {
  const claim = effect.claim ?? (await findClaim(board, run, effect));
  const accepted = claim !== null && (await board.block(run.card, claim, effect.reason));
  const card = await board.getCard(run.card);
  return accepted || wasBlocked(card, run)
    ? { type: "blocked", escalated: card?.status === "triage" }
    : { type: "block_refused" };
}

/** A claim that is still on its way would leave the card running for nobody, so this one gets in first. */
async function findClaim(board: Board, run: CardRun, effect: Effect<"block">): Promise<Claim | null> {
  let card = await board.getCard(run.card);
  const isFree = card?.status === "ready" && card.assignee?.trim().toLowerCase() === run.author;
  if (effect.claimInDoubt && isFree && !wasBlocked(card, run)) {
    await board.claim(run.card, run.claimer, BLOCKING_CLAIM_SECONDS);
    card = await board.getCard(run.card);
  }
  return card?.claim?.claimer === run.claimer ? card.claim : null;
}

function wasBlocked(card: Card | null, { label }: CardRun): boolean {
  return (
    card?.attempts.some(({ outcome, summary }) => outcome === "blocked" && summary?.startsWith(label)) ??
    false
  );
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
