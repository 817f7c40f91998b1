import type { ControlPanel, RunRow } from "@hermes-teammates/team";
import { CHECK_FAILURE } from "./repository.js";

export type Line = [who: string, what: string];

/** What has happened to the run's card so far. A later call gives the same lines, and then more. */
export async function storyOf(panel: ControlPanel, runId: string): Promise<Line[]> {
  const rounds = (await panel.run(runId))?.rounds ?? [];
  const lines: Line[] = [];
  for (const [index, run] of rounds.entries()) {
    if (run.kind === "review") continue;
    const review = rounds[index + 1]?.kind === "review" ? rounds[index + 1] : undefined;
    lines.push(...workOf(run));
    // A gate asks its reviewer only about work that has passed the check.
    if (review) lines.push(["check", "passes"]);
    const outcome = await outcomeOf(panel, run, review);
    if (!outcome) break;
    lines.push(...outcome);
  }
  return lines;
}

function workOf({ teammate, kind, status, summary, error }: RunRow): Line[] {
  const start = kind === "rework" ? "reworks it" : "takes the card, in a git worktree of its own";
  const lines: Line[] = [[teammate, start]];
  if (status === "succeeded") lines.push([teammate, `commits: ${summary}`]);
  if (error) lines.push([teammate, `${status}: ${error}`]);
  return lines;
}

/** Null while the gate is still at work. */
async function outcomeOf(panel: ControlPanel, run: RunRow, review?: RunRow): Promise<Line[] | null> {
  const { review: gate, work } = run;
  if (gate?.state === "needs_review") return [["gate", `leaves the card for a person. ${gate.note}`]];
  const findings = gate?.findings?.length
    ? `${gate.severity?.toUpperCase()}: ${gate.findings.join(" ")}`
    : null;
  const verdict: Line[] = review ? [[review.teammate, findings ?? "finds nothing wrong"]] : [];
  if (work?.merge === "landed") return [...verdict, ["gate", "approves, and merges the commit into main"]];
  if (!gate?.next_run_id) return null;
  const sentBack: Line = ["gate", "sends the card back"];
  if (review) return [...verdict, sentBack];
  // The check's output is kept in what the rework was told.
  const told = (await panel.run(gate.next_run_id))?.launch?.context;
  return told
    ? [["check", `FAILS: ${told.match(CHECK_FAILURE)?.[0] ?? "for an unexpected reason"}`], sentBack]
    : null;
}
