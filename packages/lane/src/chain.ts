import type { CardStatus } from "./board.js";
import { isInGate, type LaneState, outcomeOf } from "./state.js";

/** What is known of one card of a chain. */
export interface ChainCard {
  /** Null if the card is gone. */
  status: CardStatus | null;
  approved: boolean;
  /** Whether its newest attempt was abandoned, as when a claim expires. */
  abandoned: boolean;
  /** Indexes of the earlier cards that it depends on. */
  after: number[];
  /** The newest run on the card, if there was one. */
  lastRun: { live: boolean; lane: LaneState; beforeAsking: boolean } | null;
}

export type ChainCardState =
  | "done"
  /** Its teammate should be started now. */
  | "start"
  | "working"
  /** A card before it is unfinished. */
  | "held"
  | "needs_review"
  | "blocked"
  /** Its run could not hand it off, or someone put it where the chain does not go. */
  | "stalled";

/** Decides what each card of an advancing chain needs. */
export function advance(cards: readonly ChainCard[]): ChainCardState[] {
  return cards.map((card) =>
    stateOf(
      card,
      card.after.every((index) => cards[index]?.approved),
    ),
  );
}

function stateOf(
  { status, approved, abandoned, lastRun }: ChainCard,
  parentsApproved: boolean,
): ChainCardState {
  if (lastRun && (lastRun.live || outcomeOf(lastRun.lane) === null || isInGate(lastRun.lane)))
    return "working";
  if (approved) return "done";
  switch (status) {
    case "running":
      return "working";
    case "review":
      return "needs_review";
    case "blocked":
      return "blocked";
    case "todo":
      return parentsApproved ? "stalled" : "held";
    case "ready":
      if (!parentsApproved) return "held";
      if (!lastRun || lastRun.beforeAsking) return "start";
      return wasPutBack(lastRun.lane) && !abandoned ? "start" : "stalled";
    default:
      return "stalled";
  }
}

/** Only a person takes a card from Review or Blocked back to Ready; an expired claim asks for nothing. */
function wasPutBack(lane: LaneState): boolean {
  return lane.phase === "in_review" || lane.phase === "blocked";
}
