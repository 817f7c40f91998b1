import type { Attempt, Board, Card, CardComment, CardRef, Claim } from "./board.js";
import { isApproved, newestHandOff } from "./card.js";
import type { BoardEffect, LaneEvent } from "./state.js";

/** One run's place on a board. */
export interface CardRun {
  card: CardRef;
  /** Unique to the run: it owns the claim and signs comments and approvals. */
  claimer: string;
  /** Unique to the run too. Each reason that it blocks with starts with this, so the card shows whose it is. */
  label: string;
  /** The part of `label` by which the run knows its own blocks again, such as its id. Default: all of it. */
  key?: string;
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
      await commentOnce(board, run, effect);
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
  let card = await board.getCard(run.card);
  if (ourAttempt(card)?.outcome === "running") {
    // The claim still holds, and the card must not stay running with nobody on it.
    await board.block(
      run.card,
      effect.claim,
      `${run.label} ended, but Review did not take its result: ${answer.reason}`,
    );
    card = await board.getCard(run.card);
  }
  const attempt = ourAttempt(card);
  if (attempt?.outcome === "review") return { type: "handed_off" };
  let reason = "ownership lost";
  if (!card && !(await board.findBoard(run.card.board))) reason = "board missing";
  else if (attempt && isOwnBlock(attempt, run))
    reason =
      attempt.summary?.replace(/^.*?: /s, "") + (card?.status === "triage" ? " (the card is in triage)" : "");
  return { type: "hand_off_refused", reason, summary: effect.handOff.summary };
}

async function block(board: Board, run: CardRun, effect: Effect<"block">): Promise<LaneEvent> {
  const claim = effect.claim ?? (await findClaim(board, run, effect));
  const accepted = claim !== null && (await board.block(run.card, claim, effect.reason));
  const card = await board.getCard(run.card);
  return accepted || wasBlocked(card, run, effect.claim)
    ? { type: "blocked", escalated: card?.status === "triage" }
    : { type: "block_refused" };
}

/** A claim that is still on its way would leave the card running for nobody, so this one gets in first. */
async function findClaim(board: Board, run: CardRun, effect: Effect<"block">): Promise<Claim | null> {
  let card = await board.getCard(run.card);
  const isFree = card?.status === "ready" && card.assignee?.trim().toLowerCase() === run.author;
  if (effect.claimInDoubt && isFree && !wasBlocked(card, run, null)) {
    await board.claim(run.card, run.claimer, BLOCKING_CLAIM_SECONDS);
    card = await board.getCard(run.card);
  }
  return card?.claim?.claimer === run.claimer ? card.claim : null;
}

function wasBlocked(card: Card | null, run: CardRun, claim: Claim | null): boolean {
  const attempts = card?.attempts.filter(({ id }) => !claim || id === claim.attempt) ?? [];
  return attempts.some((attempt) => isOwnBlock(attempt, run));
}

/** A person may have blocked the run's attempt too, with a reason of their own. */
function isOwnBlock({ outcome, summary }: Attempt, { label, key = label }: CardRun): boolean {
  return outcome === "blocked" && (summary?.includes(key) ?? false);
}

async function approve(board: Board, run: CardRun, effect: Effect<"approve">): Promise<LaneEvent> {
  const signature = signatureOf(run, effect.key);
  if (await board.approve(run.card, effect.attempt, `Approved by ${effect.by} ${signature}.`))
    return { type: "approved" };
  const card = await board.getCard(run.card);
  const landed = card && newestHandOff(card)?.id === effect.attempt && isApprovedWith(card, run, effect.key);
  return { type: landed ? "approved" : "card_moved" };
}

/** Whether the card's approval is the one that this run made under `key`. */
export function isApprovedWith(card: Card, run: CardRun, key?: string): boolean {
  return isApproved(card) && (card.attempts.at(-1)?.summary?.includes(signatureOf(run, key)) ?? false);
}

async function commentOnce(
  board: Board,
  run: CardRun,
  { body: text, key }: Effect<"comment">,
): Promise<void> {
  const signature = signatureOf(run, key);
  const body = `${text}\n${signature}`;
  const isOurs = (comment: CardComment): boolean =>
    key ? comment.body.endsWith(signature) : comment.body === body;
  const card = await board.getCard(run.card);
  if (card && !card.comments.some(isOurs)) await board.comment(run.card, { author: run.author, body });
}

/** How a write is known again after a crash, whatever the board or a later release does to its words. */
function signatureOf({ claimer }: CardRun, key: string | undefined): string {
  return key ? `(${claimer}#${key})` : `(${claimer})`;
}
