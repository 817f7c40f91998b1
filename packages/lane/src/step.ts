import { enterGate, leaveForPerson, stepGate } from "./gate.js";
import type { LaneEffect, LaneEvent, LaneState, Transition } from "./state.js";

/** The lane. An event that does not apply to the state changes nothing, so late and repeated ones are safe. */
export function step(state: LaneState, event: LaneEvent): Transition {
  return stepHandOff(state, event) ?? stepGate(state, event) ?? { state, effects: [] };
}

function stepHandOff(state: LaneState, event: LaneEvent): Transition | null {
  switch (state.phase) {
    case "claiming":
      if (event.type === "claimed") return to({ phase: "working", claim: event.claim, gate: event.gate });
      if (event.type === "failed") return to({ phase: "blocking" }, { ...event, type: "block", claim: null });
      return null;
    case "working": {
      const { claim, gate } = state;
      if (event.type === "heartbeat_refused") return to({ phase: "claim_lost" });
      if (event.type === "succeeded")
        return to(
          { phase: "handing_off", claim, gate, ...(event.needsPerson && { needsPerson: event.needsPerson }) },
          { type: "request_review", claim, handOff: event.handOff },
        );
      if (event.type === "failed")
        return to({ phase: "blocking" }, { type: "block", claim, reason: event.reason });
      return null;
    }
    case "claim_lost":
      return event.type === "succeeded" ? to(state, resultAsComment(event.handOff.summary)) : null;
    case "handing_off":
      if (event.type === "handed_off")
        return state.needsPerson
          ? leaveForPerson(state.needsPerson)
          : enterGate(state.claim.attempt, state.gate);
      if (event.type === "hand_off_refused")
        return to({ phase: "review_refused", reason: event.reason }, resultAsComment(event.summary));
      return null;
    case "blocking":
      if (event.type === "blocked") return to({ phase: "blocked", escalated: event.escalated });
      if (event.type === "block_refused") return to({ phase: "block_refused" });
      return null;
    default:
      return null;
  }
}

function to(state: LaneState, ...effects: LaneEffect[]): Transition {
  return { state, effects };
}

function resultAsComment(summary: string): LaneEffect {
  return { type: "comment", body: `RESULT, not handed to Review:\n${summary}` };
}
