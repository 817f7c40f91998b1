import { type Action, type RunRow, TeamError } from "@hermes-teammates/team";
import type { Context } from "../context.js";
import { EXIT_OK } from "../exit.js";
import { reviewText } from "../remarks.js";
import { requireRun } from "../workspace.js";
import { finishRun, type Job, runJob } from "./job.js";
import { hasLeftReview } from "./run-ending.js";
import type { Starter } from "./starter.js";

/** What a process that can start a team does when no live one takes a person's action. */
export function standingIn(
  starter: Starter,
  command: Context["command"],
): Pick<Context, "standIn" | "asTeam"> {
  return {
    async asTeam(work) {
      if (!starter.canStart()) return;
      await runJob({ starter, command }, (job) => work(job).then(() => EXIT_OK), { isLazy: true });
    },
    async standIn(action, { json }) {
      if (!starter.canStart() || (action.type !== "message" && action.type !== "request_changes"))
        return false;
      await runJob({ starter, command }, async (job) => {
        const { run } = await requireRun(job.panel, action.runId);
        return finishRun(job, (await carryOut(job, run, action)).run_id, { json });
      });
      return true;
    },
  };
}

async function carryOut(
  { team, call }: Job,
  run: RunRow,
  action: Extract<Action, { type: "message" | "request_changes" }>,
): Promise<{ run_id: string }> {
  const { run_id, conversation, kanban_task, board } = run;
  if (action.type === "message")
    return call(team.commands.answer, { run_id, message: action.message }, conversation);
  // The feedback is for the result that the person read, and the card may have moved on while the team started.
  if (!kanban_task || hasLeftReview(run))
    throw new TeamError(
      "result_changed",
      `The result of run ${run_id} is no longer in Review: ${reviewText(run)}`,
    );
  const sentBack = { kanban_task, board: board ?? undefined, feedback: action.feedback };
  return call(team.commands.requestChanges, sentBack, conversation);
}
