export type {
  Attempt,
  Board,
  Card,
  CardComment,
  CardRef,
  CardStatus,
  CardSummary,
  Claim,
  HandOff,
  NewCard,
  ReviewAnswer,
} from "./board.js";
export { isApproved, newestHandOff } from "./card.js";
export { type CardRun, carryOut, isApprovedWith } from "./carry-out.js";
export { advance, type ChainCard, type ChainCardState } from "./chain.js";
export { enterGate } from "./gate.js";
export {
  type BoardEffect,
  type Gate,
  type GateEffect,
  isInGate,
  type LaneEffect,
  type LaneEvent,
  type LaneState,
  outcomeOf,
  type Transition,
  type Verdict,
} from "./state.js";
export { step } from "./step.js";
