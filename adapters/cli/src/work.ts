import type { RunRow, Work } from "@hermes-teammates/team";
import type { Context } from "./context.js";

// What the commands say of a run that worked in a worktree.

/** Whether its approval has had all the effect that it will have. */
export function isAccepted({ work }: RunRow): boolean {
  return work?.merge === "landed" || work?.merge === "empty" || work?.merge === "kept";
}

/** Whether its merge waits for a person, whatever its card says. */
export function isHeldUp({ work }: RunRow): boolean {
  return work?.merge === "held" || work?.merge === "needs_person";
}

/** Such as "1 file, +3 -1, landed". */
export function workSummary({ work }: RunRow): string {
  return [work?.changes, work?.merge].filter(Boolean).join(", ");
}

export function mergeText({ merge, into, branch }: Work): string | undefined {
  const words = {
    waiting: `goes into ${into} once it is approved`,
    queued: `being merged into ${into}`,
    held: "approved, and held",
    needs_person: "needs a person",
    landed: `landed on ${into}`,
    empty: "nothing to merge",
    kept: `left on ${branch}`,
    discarded: "discarded",
  };
  return merge && words[merge];
}

/** The commands that decide on a result in Review. */
function decisions(command: Context["command"], { run_id: id, work, review }: RunRow): string[] {
  return [
    work?.commit && `diff ${id}`,
    `approve ${id}`,
    // A card that is done cannot be sent back.
    review?.state !== "approved" && `request-changes ${id} "FEEDBACK"`,
    work?.commit && `discard ${id}`,
  ].flatMap((words) => (words ? `  ${command(words)}` : []));
}

export function reviewAdvice(command: Context["command"], run: RunRow): string[] {
  const why = run.review?.note ?? run.work?.note;
  return [`${run.teammate}'s result waits in Review.${why ? ` ${why}` : ""}`, ...decisions(command, run)];
}

/** What a person can do about a run's commit. */
export function workAdvice(command: Context["command"], run: RunRow): string[] {
  const { run_id: id, teammate, work, review } = run;
  if (!work?.commit || !work.folder || run.status !== "succeeded") return [];
  if (work.merge === "held") return [`${teammate}'s work is approved, and has not landed. ${work.note}`];
  if (work.merge === "needs_person")
    return [`${teammate}'s work needs a person. ${work.note}`, ...decisions(command, run)];
  if (run.kanban_outcome === "review" && (review?.state ?? "needs_review") === "needs_review")
    return reviewAdvice(command, run);
  const isLeft = !run.kanban_task || (review?.state === "approved" && (work.merge ?? "kept") === "kept");
  if (!isLeft || work.commit === work.base) return [];
  return [
    `${teammate}'s work stays on ${work.branch} until you merge or discard it.`,
    `  ${command(`diff ${id}`)}`,
    `  ${command(`discard ${id}`)}`,
  ];
}
