import { createHash } from "node:crypto";
import type { Ending } from "@hermes-teammates/ledger";
import { clip, length, storable } from "@hermes-teammates/text";
import { decisionPartsOf } from "../answers/decision.js";
import { questionIn } from "../answers/question.js";
import { withoutReasoning } from "../answers/reasoning.js";
import { readTypedAnswer } from "../answers/typed.js";
import { whyUnfinished, withEarlierReport } from "../answers/unfinished.js";
import { readVerdict, statesBlocker, VERDICT_FORMAT } from "../answers/verdict.js";
import type { Outcome } from "../host.js";
import { LIMITS } from "../limits.js";
import { judgeDecision } from "./decide.js";
import type { Launch } from "./documents.js";
import type { Conclusion } from "./record.js";
import type { RunState } from "./run-state.js";

const LATE_FINISH_NOTE = "[Finished after it was told to stop.]";

/** What is wrong with an answer that one more turn could mend. */
interface Flaw {
  /** For the run's error, if the next turn does no better. */
  error: string;
  /** For the teammate. */
  feedback: string;
}

/** The first answer had a flaw, so the teammate is asked once more. */
export interface Miss extends Flaw {
  text: string;
  state: RunState;
}

/** Decides what a child's outcome means for its run. Only a finished answer, meant as one, is a success. */
export function conclude(
  outcome: Outcome,
  launch: Launch,
  earlier: RunState,
  now: number,
): Conclusion | Miss {
  const said = (text: string | null): string => withoutReasoning(storable(text ?? ""));
  const earlierTexts = (outcome.earlierTexts ?? []).map(said);
  const { answer, aside } = withEarlierReport(said(outcome.text), earlierTexts);
  const result = answer.trim() ? answer : earlier.correction?.text || null;
  const state = { ...earlier, ...notesOf(outcome, earlier, aside), ...objectionIn(outcome, launch) };
  const end = (ending: Ending, extra: RunState = {}): Conclusion => ({
    ending: { result, resultHash: hashOf(result, outcome), completedAt: outcome.completedAt, ...ending },
    state: { ...state, ...extra },
    ...(aside && { documents: { earlier_text: clip(aside, LIMITS.earlierTextChars) } }),
  });

  if (state.overLimit) return end({ status: "failed", error: state.overLimit });
  if (state.stop && !finishedBefore(outcome, state.stop.at, now)) {
    const late = outcome.status === "succeeded" && answer.trim() ? { summaryNote: LATE_FINISH_NOTE } : {};
    return end({ status: "cancelled", error: state.stop.reason ?? outcome.error, ...late });
  }
  // An answer that was whole before the money ran out stands.
  if (state.denied && outcome.status !== "succeeded")
    return end({ status: "failed", error: state.denied.why });
  state.denied = undefined;
  if (outcome.status !== "succeeded") return end({ status: outcome.status, error: outcome.error });
  if (launch.canAsk && questionIn(answer)) return end({ status: "needs_input" });

  // An unclear decision gets no second try, which could turn its doubt into `act`.
  if (launch.decide && (decisionPartsOf(answer).length > 0 || !whyUnfinished(answer)))
    return end({ status: "succeeded" }, judgeDecision(answer, earlierTexts, launch.decide));

  const read = readAnswer(answer, launch, state);
  if (!("error" in read)) return end({ status: "succeeded" }, read);
  const objected = launch.wantsVerdict && statesBlocker(answer) ? { objected: true } : {};
  if (state.stop) return end({ status: "cancelled", error: state.stop.reason }, objected);
  if (launch.isOneCall) return end({ status: "failed", error: read.error }, objected);
  if (!state.correction) return { ...read, text: result ?? "", state: { ...state, ...objected } };
  return end({ status: "failed", error: `${read.error} It was asked twice.` }, objected);
}

/** A reviewer may give its blocker beside a tool call, and then say something else. That blocker stands. */
export function objectionIn({ earlierTexts = [] }: Outcome, launch: Launch): Pick<RunState, "objected"> {
  const isBlocker = (text: string): boolean => {
    const read = readVerdict(withoutReasoning(text), launch.request.context);
    return "verdict" in read && read.verdict.severity === "blocker";
  };
  return launch.wantsVerdict && earlierTexts.some(isBlocker) ? { objected: true } : {};
}

/** If the clock has been set back since the stop, its readings say nothing of order. */
function finishedBefore({ completedAt }: Outcome, stoppedAt: number, now: number): boolean {
  return completedAt !== null && completedAt < stoppedAt && now >= stoppedAt;
}

/** Gives what the answer adds to the run's state, or its flaw. */
function readAnswer(answer: string, launch: Launch, state: RunState): Pick<RunState, "output"> | Flaw {
  if (launch.wantsVerdict) return verdictFlaw(answer, launch, state) ?? {};
  if (launch.outputSchema && answer.trim()) {
    const typed = readTypedAnswer(answer, launch.outputSchema);
    if ("value" in typed) return { output: length(answer) > LIMITS.outputChars ? {} : typed };
    return {
      error: `The answer missed its output schema. ${typed.problem}`,
      feedback: `Your answer does not match the JSON Schema. Give it again, corrected.\n${typed.problem}`,
    };
  }
  const how = whyUnfinished(answer);
  if (!how) return {};
  return {
    error: `The teammate ended ${how}.`,
    feedback: `Your last turn ended ${how}. Its changes may already be in place. Finish the work, and put your whole answer in your last message.`,
  };
}

function verdictFlaw(answer: string, { request }: Launch, { objected }: RunState): Flaw | null {
  const read = readVerdict(answer, request.context);
  const stands = "verdict" in read && (!objected || read.verdict.severity === "blocker");
  if (stands) return null;
  const problem = "problem" in read ? read.problem : "It spoke against the work, and then took that back.";
  return {
    error: `The answer is not a readable verdict. ${problem}`,
    feedback: `Your verdict could not be read. ${problem} Give your one verdict as JSON, with nothing around it: ${VERDICT_FORMAT}`,
  };
}

/** What the host noticed, added to what it noticed of an earlier child of the run. */
export function notesOf(outcome: Outcome, earlier: RunState, aside: string | null): RunState {
  const listed = (...lists: (string[] | undefined)[]): string[] | undefined => {
    const notes = [...new Set(lists.flatMap((list) => list ?? []))].slice(0, LIMITS.notes);
    return notes.length > 0 ? notes.map((note) => clip(storable(note), LIMITS.noteChars)) : undefined;
  };
  const unseen = aside
    ? ["It wrote more before its last message. teammate_check gives that as earlier_text."]
    : [];
  return {
    warnings: listed(earlier.warnings, outcome.warnings, unseen, outcome.refusals),
    refusals: listed(earlier.refusals, outcome.refusals),
    ...(outcome.startedAfresh && { resumed: "digest" }),
    unreadSteers: listed(earlier.unreadSteers, outcome.unreadSteers),
    workedElsewhere: outcome.workedElsewhere ?? earlier.workedElsewhere,
  };
}

/** The host's own hash is of the text as the host had it. */
function hashOf(result: string | null, { text, resultHash }: Outcome): string | null {
  if (resultHash && (result === null || result === storable(text ?? ""))) return resultHash;
  return result && createHash("sha256").update(result).digest("hex");
}
