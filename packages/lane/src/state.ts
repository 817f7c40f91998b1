import type { Claim, HandOff } from "./board.js";

/** What a result must pass once its card is in Review. */
export interface Gate {
  check: string[] | null;
  reviewer: string | null;
  approve: boolean;
  /** The worst verdict that `approve` lets through. Default: `concern`. */
  approveUpTo?: "none" | "nit" | "concern";
  /** The private variables that the check is given. */
  passEnv?: string[];
  reworksLeft: number;
}

export interface Verdict {
  severity: "none" | "nit" | "concern" | "blocker" | "unverifiable";
  findings: string[];
}

/** A hand-off that has landed and is going through its gate. */
interface Gated {
  attempt: number;
  gate: Gate;
}

/** Where one run stands with its card. Plain JSON, so that it can be stored with the run. */
export type LaneState =
  | { phase: "claiming" }
  | { phase: "working"; claim: Claim; gate: Gate | null }
  | { phase: "claim_lost" }
  | { phase: "handing_off"; claim: Claim; gate: Gate | null; needsPerson?: string }
  | { phase: "blocking" }
  | ({ phase: "checking" } & Gated)
  | ({ phase: "reviewing" } & Gated)
  | { phase: "approving"; by: string }
  | { phase: "sending_back" }
  | { phase: "in_review"; note: string | null }
  | { phase: "approved"; by: string }
  | { phase: "sent_back"; nextRunId: string }
  | { phase: "blocked"; escalated: boolean }
  | { phase: "review_refused"; reason: string }
  | { phase: "block_refused" };

export type LaneEvent =
  | { type: "claimed"; claim: Claim; gate: Gate | null }
  | { type: "heartbeat_refused" }
  /** `needsPerson` says why no gate may judge this result. It then waits in Review. */
  | { type: "succeeded"; handOff: HandOff; needsPerson?: string }
  /** `claimInDoubt`: a claim may have been sent, and no answer to it is recorded. */
  | { type: "failed"; reason: string; claimInDoubt?: boolean }
  | { type: "handed_off" }
  | { type: "hand_off_refused"; reason: string; summary: string }
  | { type: "blocked"; escalated: boolean }
  | { type: "block_refused" }
  | { type: "checked"; passed: boolean; output: string }
  | { type: "reviewed"; verdict: Verdict }
  /** `by` names who approved a card that was left in Review. Default: a person. */
  | { type: "approved"; by?: string }
  | { type: "sent_back"; nextRunId: string }
  /**
   * The gate cannot decide, so a person must. `retry` names a run whose retry would start the gate again.
   * `cutShort` is the step that it had come to, if it stopped only because its process or conversation did.
   */
  | { type: "gate_halted"; why: string; retry?: string; cutShort?: GateEffect }
  /** Someone else acted on the card while it was in the gate. */
  | { type: "card_moved" };

/** Effects that `carryOut` performs on a Board. */
export type BoardEffect =
  | { type: "request_review"; claim: Claim; handOff: HandOff }
  /** `claim` is null if the run ended without one. With `claimInDoubt` a ready card is claimed, to block it. */
  | { type: "block"; claim: Claim | null; reason: string; claimInDoubt?: boolean }
  /** `key` tells this write from the run's others. A comment without one is known by its text. */
  | { type: "comment"; body: string; key?: string }
  | { type: "approve"; attempt: number; by: string; key?: string };

/** Effects that need a process or a teammate, which the caller supplies. */
export type GateEffect =
  | { type: "run_check"; attempt: number; command: string[]; passEnv?: string[] }
  | { type: "ask_reviewer"; attempt: number; reviewer: string }
  | { type: "send_back"; attempt: number; feedback: string; from: "check" | "reviewer" };

export type LaneEffect = BoardEffect | GateEffect;

export interface Transition {
  state: LaneState;
  effects: LaneEffect[];
}

/** Whether the card is in Review and the lane is still deciding what becomes of it. */
export function isInGate(state: LaneState): boolean {
  return ["checking", "reviewing", "approving", "sending_back"].includes(state.phase);
}

/** How the hand-off went: null until it has landed or been refused, and never changed afterwards. */
export function outcomeOf(state: LaneState): string | null {
  switch (state.phase) {
    case "claiming":
    case "working":
    case "handing_off":
    case "blocking":
      return null;
    case "claim_lost":
    case "blocked":
    case "block_refused":
      return state.phase;
    case "review_refused":
      return `review_refused:${state.reason}`;
    default:
      return "review";
  }
}
