import type { Ledger } from "@hermes-teammates/ledger";
import { type Clock, createControlPanel, type RunRow, type Team } from "@hermes-teammates/team";
import { clip } from "@hermes-teammates/text";

const LINE_CHARS = 300;

/** Prints a line for each thing that happens to a run or its card. */
export function narrate(team: Team, ledger: Ledger, clock: Clock, print: (line: string) => void): void {
  const panel = createControlPanel({ ledger });
  const began = clock.now();
  const told = new Set<string>();
  team.on("changed", async ({ id }) => {
    const at = `${Math.round(clock.now() - began)}s`.padStart(4);
    const run = (await panel.run(id))?.run;
    for (const news of run ? storyOf(run) : []) {
      if (!told.has(`${id} ${news}`)) print(`${at}  ${run?.teammate.padEnd(8)}  ${oneLine(news)}`);
      told.add(`${id} ${news}`);
    }
  });
}

/** A real model may write anything, at any length. */
function oneLine(text: string): string {
  return clip(text.replace(/[\s\p{Cc}]+/gu, " "), LINE_CHARS);
}

/** All that has happened to the run so far, in order. */
function storyOf({ status, kind, goal, summary, error, kanban_outcome, review }: RunRow): string[] {
  const begins =
    { review: "checks the result in Review", rework: `reworks "${goal}"` }[kind ?? ""] ?? `takes "${goal}"`;
  return [
    status !== "waiting" && begins,
    summary !== null && `answers: ${summary}`,
    error !== undefined && `ends ${status}: ${error}`,
    kanban_outcome === "review" && "-> card in Review",
    review?.state === "sent_back" && "<- card sent back for changes",
    review?.state === "approved" && `-> card approved by ${review.by}`,
    review?.state === "needs_review" && `-> card waits for a person. ${review.note}`,
  ].filter((news) => news !== false);
}
