import type { RunDetail, RunRow } from "@hermes-teammates/team";
import {
  clippingLines,
  earlierText,
  fellShort,
  lastSaid,
  remarkLines,
  resultLabel,
  reviewText,
} from "../remarks.js";
import { isHeldUp, reviewAdvice, workAdvice } from "../work.js";

/** An ended run with its whole text, as `--json` prints it. */
export interface Ending extends Pick<RunDetail, "run" | "result" | "earlier_text"> {
  result_is?: string;
  context_clipped?: NonNullable<RunDetail["launch"]>["clipped"];
}

export function endingOf({ run, result, earlier_text, launch }: RunDetail): Ending {
  const clipped = launch?.clipped.length ? { context_clipped: launch.clipped } : {};
  return { run, result, earlier_text, ...resultLabel(run, result), ...clipped };
}

/** What goes to stdout. What a failed run wrote is no result, and a script must not take it for one. */
export function answerOf({ run, result }: Ending): string | null {
  return result && !fellShort(run) ? result.text.trimEnd() : null;
}

/** What goes to stderr beside it. */
export function notesOn({ run, result, earlier_text, context_clipped = [] }: Ending): string[] {
  return [
    ...clippingLines(context_clipped),
    ...(result?.truncated ? ["The text was too long for the ledger, and its end is missing."] : []),
    ...(result && fellShort(run) ? [lastSaid(result.text)] : []),
    ...(earlier_text ? [earlierText(earlier_text)] : []),
    ...remarkLines(run),
  ];
}

/** What a person can do about a run that has ended. */
export function adviceOn(command: (words: string) => string, run: RunRow): string[] {
  const { run_id: id, teammate, status, error, review } = run;
  if (status === "needs_input")
    return [`${teammate} has a question:`, `  ${command(`message ${id} "ANSWER"`)}`];
  if (hasLeftReview(run)) return [`${teammate}'s result is no longer in Review: ${reviewText(run)}`];
  const aboutWork = workAdvice(command, run);
  if (aboutWork.length > 0 || needsPerson(run))
    return [
      ...(aboutWork.length > 0 ? aboutWork : reviewAdvice(command, run)),
      ...(review?.retry_run_id
        ? ["Or have the same result reviewed again:", `  ${command(`retry ${review.retry_run_id}`)}`]
        : []),
    ];
  if (status === "succeeded" || run.kind === "review") return [];
  return [`${teammate}'s run ended ${status}${error ? `: ${error}` : "."}`, `  ${command(`retry ${id}`)}`];
}

/** A question, a card's result that nobody has approved, or work that cannot land. */
export function needsPerson(run: RunRow): boolean {
  const { status, kanban_outcome, review } = run;
  return (
    isHeldUp(run) || status === "needs_input" || (kanban_outcome === "review" && review?.state !== "approved")
  );
}

/** Whether its card was sent back, or moved on the board, with no approval. */
export function hasLeftReview({ review }: RunRow): boolean {
  return review?.state === "sent_back" || review?.state === "moved";
}
