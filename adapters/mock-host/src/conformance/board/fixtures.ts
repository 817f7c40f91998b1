import assert from "node:assert/strict";
import type { EmbeddedBoard } from "@hermes-teammates/board";
import type { Board, Card, CardRef, CardStatus, Claim, NewCard } from "@hermes-teammates/lane";
import { present } from "../store-assertions.js";
import type { StoreCheck } from "../store-trial.js";

export type BoardCheck = StoreCheck<EmbeddedBoard>;

export const TTL = 60;
export const HAND_OFF = { summary: "Found it", metadata: { run: "r1", sources: [1, 2] } };
export const REMARK = { author: "ann", body: "Hello" };

export async function add(board: Board, fields: Partial<NewCard> = {}): Promise<CardRef> {
  const card = {
    board: "default",
    title: "Research",
    body: "Look",
    assignee: "scout",
    parents: [],
    ...fields,
  };
  return { board: card.board, id: await board.createCard(card) };
}

export async function take(board: Board, card: CardRef): Promise<Claim> {
  return present(await board.claim(card, "me", TTL));
}

/** Takes the card to Review, and gives the attempt to approve. */
export async function review(board: Board, card: CardRef): Promise<number> {
  const claim = await take(board, card);
  assert.deepEqual(await board.requestReview(card, claim, HAND_OFF), { accepted: true });
  return claim.attempt;
}

export async function read(board: Board, card: CardRef): Promise<Card> {
  return present(await board.getCard(card));
}

export async function assertStatus(board: Board, card: CardRef, status: CardStatus): Promise<void> {
  assert.equal((await read(board, card)).status, status);
}

export async function outcomes(board: Board, card: CardRef): Promise<string[]> {
  return (await read(board, card)).attempts.map(({ outcome }) => outcome);
}

export async function assertClaimRefused(board: Board, card: CardRef, claim: Claim): Promise<void> {
  assert.equal(await board.heartbeat(card, claim, TTL), false);
  assert.equal(await board.block(card, claim, "late"), false);
  const answer = await board.requestReview(card, claim, HAND_OFF);
  assert(!answer.accepted && answer.reason, "The hand-off was not refused with a reason.");
}

/** For a card that is not there, or whose board is not. */
export async function assertAbsent(board: Board, card: CardRef, claim: Claim): Promise<void> {
  assert.deepEqual([await board.getCard(card), await board.claim(card, "me", TTL)], [null, null]);
  await assertClaimRefused(board, card, claim);
  const moves = [board.unblock(card), board.reopen(card), board.approve(card, claim.attempt, "")];
  const answers = await Promise.all([...moves, board.comment(card, REMARK), board.archive(card)]);
  assert.deepEqual(answers, Array(5).fill(false));
}
