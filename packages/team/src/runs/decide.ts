import { buildContext, type ContextParts } from "@hermes-teammates/context";
import type { Teammate } from "@hermes-teammates/roster";
import { clip } from "@hermes-teammates/text";
import { type Ballot, type Decision, examplesIn, readDecision } from "../answers/decision.js";
import { LIMITS } from "../limits.js";
import type { Decided, RunState, TeamRun } from "./run-state.js";

/** What a run was launched to decide. Its answer is judged by this, whatever the settings say by then. */
export interface Deciding extends Ballot {
  threshold: number;
}

/** What a deciding run holds from its start, so that no way of ending can leave it at `act`. */
export const UNDECIDED: Decided = { gate: "escalate", note: "It ended without a decision." };

/** A review has an answer format of its own. */
export function decideOf({ decide }: Teammate, kind: TeamRun["kind"] | undefined): Teammate["decide"] {
  return kind === "review" ? undefined : decide;
}

export function decidingOf(
  decide: NonNullable<Teammate["decide"]>,
  goal: string,
  parts: ContextParts,
): Deciding {
  // It may well stand by what it said itself.
  const given = buildContext({ ...parts, history: [], previousWork: undefined });
  return { ...decide, examples: examplesIn(`${goal}\n${given.text}`) };
}

/** What a finished answer adds to the run's state. `earlier` is what the teammate wrote beside its tool calls. */
export function judgeDecision(
  answer: string,
  earlier: readonly string[],
  deciding: Deciding,
): Pick<RunState, "decided" | "output"> {
  const read = readDecision(answer, deciding);
  if ("problem" in read)
    return { decided: { gate: "escalate", note: `Its answer is not a readable decision. ${read.problem}` } };
  const wavered = earlier
    .map((text) => readDecision(text, deciding))
    .some((one) => "decision" in one && one.decision !== read.decision);
  const value = { ...read, reason: clip(read.reason, LIMITS.messageChars) };
  return { decided: weigh(read, deciding.threshold, wavered), output: { value } };
}

function weigh({ decision, confidence }: Decision, threshold: number, wavered: boolean): Decided {
  const chose = `It chose "${decision}" with confidence ${confidence}`;
  if (confidence < threshold)
    return { gate: "escalate", note: `${chose}, below the threshold of ${threshold}.` };
  // Whoever lists this among the choices means it.
  if (decision.toLowerCase() === "escalate") return { gate: "escalate", note: `${chose}.` };
  if (wavered) return { gate: "escalate", note: `${chose}, but chose otherwise earlier in the run.` };
  return { gate: "act", note: `${chose}, which meets the threshold of ${threshold}.` };
}
