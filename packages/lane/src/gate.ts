import { clip } from "@hermes-teammates/text";
import type { Gate, LaneEffect, LaneEvent, LaneState, Transition, Verdict } from "./state.js";

const MAX_FINDINGS_CHARS = 4000;
/** Mildest first. */
const PASSING = ["none", "nit", "concern"];

/** A result goes through the check, then the reviewer, then approval. Each is optional. */
export function enterGate(attempt: number, gate: Gate | null): Transition {
  if (!gate) return leaveInReview(null);
  if (!gate.check) return afterCheck(attempt, gate);
  return {
    state: { phase: "checking", attempt, gate },
    effects: [
      { type: "run_check", attempt, command: gate.check, ...(gate.passEnv && { passEnv: gate.passEnv }) },
    ],
  };
}

export function stepGate(state: LaneState, event: LaneEvent): Transition | null {
  switch (state.phase) {
    case "checking":
      if (event.type !== "checked") return stepAside(event);
      return event.passed
        ? afterCheck(state.attempt, state.gate)
        : sendBack(state.attempt, state.gate, "check", `The check failed:\n${event.output}`);
    case "reviewing":
      return event.type === "reviewed"
        ? afterVerdict(state.attempt, state.gate, event.verdict)
        : stepAside(event);
    case "approving":
      if (event.type !== "approved") return stepAside(event);
      return { state: { phase: "approved", by: state.by }, effects: [] };
    case "sending_back":
      if (event.type !== "sent_back") return stepAside(event);
      return { state: { phase: "sent_back", nextRunId: event.nextRunId }, effects: [] };
    case "in_review":
      if (event.type !== "approved") return null;
      return { state: { phase: "approved", by: event.by ?? "a person" }, effects: [] };
    default:
      return null;
  }
}

function stepAside(event: LaneEvent): Transition | null {
  if (event.type === "gate_halted") return leaveForPerson(event.why);
  if (event.type === "card_moved") return leaveInReview("Someone else moved the card during its review.");
  return null;
}

function afterCheck(attempt: number, gate: Gate): Transition {
  if (!gate.reviewer) return pass(attempt, gate);
  return {
    state: { phase: "reviewing", attempt, gate },
    effects: [{ type: "ask_reviewer", attempt, reviewer: gate.reviewer }],
  };
}

function afterVerdict(attempt: number, gate: Gate, { severity, findings }: Verdict): Transition {
  const lines = [`Review by ${gate.reviewer}: ${severity}`, ...findings.map((finding) => `- ${finding}`)];
  const report = clip(lines.join("\n"), MAX_FINDINGS_CHARS);
  if (severity === "blocker") return sendBack(attempt, gate, "reviewer", report);
  if (severity === "unverifiable") return leaveForPerson(report);
  const limit = gate.approveUpTo ?? "concern";
  if (gate.approve && PASSING.indexOf(severity) > PASSING.indexOf(limit))
    return leaveForPerson(`approve_up_to is ${limit}. ${report}`);
  const { state, effects } = pass(attempt, gate);
  const comments: LaneEffect[] = findings.length > 0 ? [{ type: "comment", body: report }] : [];
  return { state, effects: [...comments, ...effects] };
}

function pass(attempt: number, gate: Gate): Transition {
  if (!gate.approve) return leaveInReview("It passed its gate and waits for approval.");
  const passed = [gate.check && "check", gate.reviewer && `teammate ${gate.reviewer}`].filter(Boolean);
  const by = passed.join(" and ") || "review.approve";
  return { state: { phase: "approving", by }, effects: [{ type: "approve", attempt, by }] };
}

function sendBack(attempt: number, gate: Gate, from: "check" | "reviewer", feedback: string): Transition {
  if (gate.reworksLeft <= 0) return leaveForPerson(`No rework is left. ${feedback}`);
  return { state: { phase: "sending_back" }, effects: [{ type: "send_back", attempt, feedback, from }] };
}

export function leaveForPerson(why: string): Transition {
  return { ...leaveInReview(why), effects: [{ type: "comment", body: `NEEDS A PERSON: ${why}` }] };
}

function leaveInReview(note: string | null): Transition {
  return { state: { phase: "in_review", note }, effects: [] };
}
