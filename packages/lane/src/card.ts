import type { Attempt, Card } from "./board.js";

/** The newest hand-off to Review. An approval's note is a later attempt, and never counts as one. */
export function newestHandOff(card: Card): Attempt | null {
  return card.attempts.findLast((attempt) => attempt.outcome === "review") ?? null;
}

/** Whether the card was approved, even if it was archived afterwards. */
export function isApproved(card: Card): boolean {
  if (card.status === "done") return true;
  return card.status === "archived" && card.attempts.at(-1)?.outcome === "approved";
}
