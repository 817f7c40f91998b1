import { createHash } from "node:crypto";
import { Validator } from "@cfworker/json-schema";
import type { Ending } from "@hermes-teammates/ledger";
import { cut, length, storable } from "@hermes-teammates/text";
import { messageOf } from "../errors.js";
import type { Outcome } from "../host.js";
import { readJsonAnswer } from "../json-answer.js";
import { LIMITS } from "../limits.js";
import type { Launch } from "./documents.js";
import type { Conclusion } from "./record.js";
import type { RunState } from "./run-state.js";

const MAX_SCHEMA_ERRORS_CHARS = 1800;
const LATE_FINISH_NOTE = "[Finished after it was told to stop.]";

/** The answer missed its schema for the first time. */
export interface Miss {
  text: string;
  errors: string;
}

/** Decides what a child's outcome means for its run. */
export function conclude(outcome: Outcome, launch: Launch, state: RunState): Conclusion | Miss {
  const written = outcome.text?.trim() ? storable(outcome.text) : null;
  const result = written ?? state.correction?.text ?? null;
  const end = (ending: Ending, extra: RunState = {}): Conclusion => ({
    ending: {
      result,
      resultHash: outcome.resultHash ?? (result && createHash("sha256").update(result).digest("hex")),
      completedAt: outcome.completedAt,
      ...ending,
    },
    state: { ...state, ...extra },
  });

  if (state.overLimit) return end({ status: "failed", error: state.overLimit });
  if (state.stop && (outcome.completedAt === null || outcome.completedAt >= state.stop.at)) {
    const late = outcome.status === "succeeded" && written ? { summaryNote: LATE_FINISH_NOTE } : {};
    return end({ status: "cancelled", error: state.stop.reason ?? outcome.error, ...late });
  }
  if (outcome.status !== "succeeded") return end({ status: outcome.status, error: outcome.error });
  if (!written) return end({ status: "failed", error: "The teammate ended without any text." });
  if (launch.canAsk && written.trimStart().startsWith("QUESTION:")) return end({ status: "needs_input" });
  if (!launch.outputSchema) return end({ status: "succeeded" });

  const answer = readOutput(written, launch.outputSchema);
  if ("value" in answer)
    return end({ status: "succeeded" }, { output: length(written) > LIMITS.outputChars ? {} : answer });
  if (state.stop) return end({ status: "cancelled", error: state.stop.reason });
  if (!state.correction) return { text: written, errors: answer.problem };
  return end({ status: "failed", error: `The answer missed its output schema twice. ${answer.problem}` });
}

function readOutput(text: string, schema: Record<string, unknown>): { value: unknown } | { problem: string } {
  const answer = readJsonAnswer(text);
  if ("problem" in answer) return answer;
  try {
    // The validator marks the schema that it is given.
    const { valid, errors } = new Validator(structuredClone(schema), "2020-12", false).validate(answer.value);
    if (valid) return answer;
    const lines = errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`);
    return { problem: cut(lines.join("\n"), MAX_SCHEMA_ERRORS_CHARS) };
  } catch (error) {
    return { problem: `It could not be checked against the schema: ${messageOf(error)}` };
  }
}
