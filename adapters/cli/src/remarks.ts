import type { RunDetail, RunRow } from "@hermes-teammates/team";
import { forPerson } from "./for-person.js";
import { counted, hasEnded } from "./format.js";
import { mergeText } from "./work.js";

export const LAST_SAID = "the last thing that it said, not a result";

/** Whether the run ended without an answer or a question, so that its text is no result. */
export function fellShort(run: RunRow): boolean {
  return hasEnded(run) && run.status !== "succeeded" && run.status !== "needs_input";
}

/** Goes beside a `result` in JSON. */
export function resultLabel(run: RunRow, result: RunDetail["result"]): { result_is?: string } {
  return result && fellShort(run) ? { result_is: LAST_SAID } : {};
}

export function earlierText(text: string): string {
  return `Before that, beside its tool calls, it wrote:\n${text}`;
}

export function lateText(text: string): string {
  return `After its process was taken for dead, it delivered this, which is no result:\n${text}`;
}

/** Where a run stands with its gate, or with whoever took its card out of Review. */
export function reviewText({ review }: RunRow): string | undefined {
  if (review?.state === "sent_back") return `sent back, and reworked by ${review.next_run_id}`;
  return review && [review.state, review.by && `by ${review.by}`, review.note].filter(Boolean).join(", ");
}

export function lastSaid(text: string): string {
  return `This is ${LAST_SAID}:\n${text}`;
}

/** What a person should know before trusting a run's result, by label. */
export function remarksOf(run: RunRow): Record<string, string[]> {
  const { review, warnings, undelivered_steers, work, gate, gate_note } = run;
  const merge = work && mergeText(work);
  const place = [
    work?.changes,
    work?.branch && `on branch ${work.branch}`,
    work?.folder && `in ${work.folder}`,
    work?.folder && work.machine && `on machine ${work.machine}`,
  ];
  return {
    Gate: gate ? [`${gate}. ${gate_note}`] : [],
    Severity: review?.severity ? [review.severity] : [],
    Finding: review?.findings ?? [],
    Warning: (warnings ?? []).map((warning) => forPerson(warning, (words) => words)),
    "Unread steer": undelivered_steers ?? [],
    Changes: work ? [place.filter(Boolean).join(", ") || "outside the working folder"] : [],
    Merge: merge ? [merge] : [],
  };
}

export function remarkLines(run: RunRow): string[] {
  return Object.entries(remarksOf(run)).flatMap(([label, texts]) => texts.map((text) => `${label}: ${text}`));
}

export function clippingLines(clipped: NonNullable<RunDetail["launch"]>["clipped"]): string[] {
  return clipped.map(
    ({ part, omitted }) =>
      `The context was too long, so it was clipped: the teammate lacks ${counted(omitted, "character")} of ${part}.`,
  );
}
