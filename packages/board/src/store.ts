// The rules that the board shares with `@hermes-teammates/postgres`, which keeps the same cards in another store.
import { randomBytes } from "node:crypto";
import type { CardStatus, Claim, NewCard } from "@hermes-teammates/lane";
import { BoardError } from "./board-error.js";

export const DEFAULT_BOARD = "default";
const BOARD_NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/;

/** A card in one of these no longer holds back its dependants. */
export const FINISHED: CardStatus[] = ["done", "archived"];

export function randomCardId(): string {
  return `t_${randomBytes(6).toString("hex")}`;
}

export function boardName(typed: string): string {
  return typed.trim().toLowerCase();
}

export function newBoardName(typed: string): string {
  if (BOARD_NAME.test(boardName(typed))) return boardName(typed);
  throw new BoardError(
    "invalid_argument",
    "A board's name is 1 to 64 letters, digits, hyphens or underscores, and starts with a letter or digit.",
  );
}

export function requireTitle({ title }: NewCard): void {
  if (!title.trim()) throw new BoardError("invalid_argument", "A card needs a title.");
}

export function requireTtl(seconds: number): number {
  if (Number.isFinite(seconds) && seconds > 0) return seconds;
  throw new BoardError("invalid_argument", `A claim's TTL is a positive number of seconds, not ${seconds}.`);
}

export function unknownBoard(board: string): BoardError {
  return new BoardError("unknown_board", `The board "${board}" is missing or archived.`);
}

export function unknownParent(board: string, id: string): BoardError {
  return new BoardError("unknown_parent", `The board "${board}" has no card "${id}".`);
}

/** Why a write under the claim `held` is refused, given the card's status and its running attempt. */
export function whyStale(
  status: CardStatus | undefined,
  running: { id: number; claimer: string | null } | undefined,
  held: Claim,
): string | null {
  if (!status) return "the card was not found";
  if (status !== "running") return `the card is ${status}, not running`;
  const isHeld = running?.id === held.attempt && running.claimer === held.claimer;
  return isHeld ? null : "the card is running under another claim";
}
