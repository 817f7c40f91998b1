import type { Verdict } from "@hermes-teammates/lane";
import { clip } from "@hermes-teammates/text";

// What the user and the main agent are told of a coach.

export interface Review extends Verdict {
  coach: string;
  runId: string;
  /** The files that the coach did not see. */
  omitted: string[];
}

const FINDINGS = 10;
const FINDING_CHARS = 500;
const ADVICE_CHARS = 1500;
const WHY_CHARS = 300;
/** It arrives in a user's message, and must not pass for the user's word. */
const NOT_THE_USER = "This is from a model that coaches you, and not from the user.";

export const CUT_SHORT = "The coach's last review was cut short, so nobody reviewed that turn's changes.";

const HEADS: Record<Verdict["severity"], string> = {
  none: "passed the changes",
  nit: "has nits",
  concern: "has a concern",
  blocker: "found a blocker",
  unverifiable: "could not check the changes",
};

export function holdMessage(review: Review): string {
  return [
    `[${headOf(review)}. ${NOT_THE_USER} Mend it, or tell the user why you will not.]`,
    ...findingsOf(review),
  ].join("\n");
}

/** Null for a clean pass. */
export function reviewNote(review: Review): string | null {
  if (review.severity === "none" && review.findings.length === 0) return null;
  return [`[About your last turn: ${headOf(review)}. ${NOT_THE_USER}]`, ...findingsOf(review)].join("\n");
}

export function adviceNote(coach: string, when: "after" | "before", advice: string): string {
  const about = when === "after" ? "on your last turn" : "for this request";
  return `[Advice from ${coach} ${about}. ${NOT_THE_USER}]\n${clip(advice.trim(), ADVICE_CHARS)}`;
}

/** Empty for a clean pass of the whole diff. */
export function reviewLines(review: Review): string[] {
  const { runId, omitted } = review;
  const unseen =
    omitted.length > 0 ? [`- It did not see the changes to ${clip(omitted.join(", "), WHY_CHARS)}`] : [];
  return reviewNote(review) || unseen.length > 0
    ? [`${headOf(review)} (run ${runId}):`, ...findingsOf(review), ...unseen]
    : [];
}

export function heldLine({ coach, runId }: Review): string {
  return `Coach ${coach} sent this turn back once (run ${runId}).`;
}

export function skippedLine(
  what: "review" | "advice",
  { message, run_id }: { message: string; run_id?: string },
): string {
  return `The coach's ${what} was skipped${run_id ? ` (run ${run_id})` : ""}. ${clip(message.replace(/\s+/g, " "), WHY_CHARS)}`;
}

function headOf({ coach, severity }: Review): string {
  return `Coach ${coach} ${HEADS[severity]}`;
}

function findingsOf({ severity, findings }: Review): string[] {
  if (findings.length === 0 && severity !== "none") return ["- It gave no reason."];
  const more = findings.length - FINDINGS;
  const lines = findings
    .slice(0, FINDINGS)
    .map((finding) => clip(finding.replace(/\s+/g, " "), FINDING_CHARS));
  return [...lines, ...(more > 0 ? [`${more} more findings are left out.`] : [])].map((line) => `- ${line}`);
}
