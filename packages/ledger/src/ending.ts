import { cut, length } from "@hermes-teammates/text";
import { LedgerError } from "./ledger-error.js";
import type { Ending, Run, StoredResult } from "./run.js";
import { isFinal } from "./status.js";

export const MAX_SUMMARY_CHARS = 8_000;
export const MAX_ERROR_CHARS = 2_000;
const MAX_SUMMARY_CHARS_BEFORE_NOTE = 7_950;
const MAX_NOTE_CHARS = 2_000;
const MAX_RESULT_CHARS = 262_144;

type Summary = Pick<Run, "summary" | "summaryChars" | "summaryClipped">;

/** The fields of a run that are written once, when it ends. */
export type Outcome = Summary & Pick<Run, "status" | "completedAt" | "error" | "resultHash">;

export function outcomeOf(ending: Ending, now: number): Outcome {
  if (!isFinal(ending.status)) {
    throw new LedgerError("invalid_argument", `A run cannot end with the status "${ending.status}".`);
  }
  return {
    status: ending.status,
    completedAt: ending.completedAt === undefined ? now : ending.completedAt,
    error: ending.error == null ? null : cut(ending.error, MAX_ERROR_CHARS),
    resultHash: ending.resultHash ?? null,
    ...summarize(ending),
  };
}

/** What to keep beside the summary. Null when the summary is the whole result, or there is none. */
export function wholeResultOf({ result }: Ending, { summary }: Outcome): StoredResult | null {
  if (!result || result === summary) return null;
  const text = cut(result, MAX_RESULT_CHARS);
  return { text, truncated: text !== result };
}

function summarize({ result, summaryNote }: Ending): Summary {
  const text = result ?? "";
  const note = cut(summaryNote ?? "", MAX_NOTE_CHARS);
  const room = note
    ? Math.min(MAX_SUMMARY_CHARS_BEFORE_NOTE, MAX_SUMMARY_CHARS - length(`\n${note}`))
    : MAX_SUMMARY_CHARS;
  const head = cut(text, room);
  return {
    summary: [head, note].filter(Boolean).join("\n") || null,
    summaryChars: result == null && !note ? null : length(text),
    summaryClipped: head !== text || note !== (summaryNote ?? ""),
  };
}
