import type { Action, Reply, RunRow } from "@hermes-teammates/team";
import type { Command } from "commander";
import { type ActOptions, act, report } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { CommandFailed, EXIT_FAILED, EXIT_NEEDS_YOU } from "../exit.js";
import { approveAndMerge } from "../merge.js";
import { printJson, printLines } from "../output.js";
import { remarkLines, reviewText } from "../remarks.js";
import { isAccepted, mergeText, workAdvice } from "../work.js";
import { requireRun } from "../workspace.js";

export function addApprove(program: Command, context: Context): void {
  program
    .command("approve")
    .description("complete a card in Review, and merge its work if it is to be merged")
    .argument("<run>", "the id of the run whose result you read")
    .option("--json", "print the reply as JSON")
    .addHelpText(
      "after",
      `${examples(program, "approve tm_3f9a1c07b2de")}\n\n` +
        "It follows a merge to its end, and exits with 3 if the work then waits for someone.",
    )
    .action((runId: string, { json }: ActOptions) =>
      context.withWorkspace(async (workspace) => {
        // A run's result never changes, so its id names what was read.
        const { run } = await requireRun(workspace.panel, runId);
        const action: Action = { type: "approve", runId, resultHash: run.result_hash };
        const say = ({ kanban_task }: Reply): string[] => [
          `Approved the result of run ${runId}. Card ${kanban_task} is done.`,
          ...remarkLines(run),
        ];
        const options = { json, say, more: remarksIn(run) };
        const needsTeam = run.kanban_task && (run.work?.merge || run.work?.note);
        if (!needsTeam) return act(context, workspace.panel, action, options);
        const ending = await approveAndMerge(context, workspace, action);
        if ("refusal" in ending) return report(context, ending.refusal, options);
        await reportMerge(context, ending.run, { json });
      }),
    );
}

function remarksIn({ review, warnings, undelivered_steers, work }: RunRow): object {
  return { severity: review?.severity, findings: review?.findings, warnings, undelivered_steers, work };
}

async function reportMerge({ stdout, command }: Context, run: RunRow, { json }: ActOptions): Promise<void> {
  const { run_id, kanban_task, result_hash, status, error, review, work } = run;
  const ok = isAccepted(run);
  const again = ["Once that is out of the way:", `  ${command(`approve ${run_id}`)}`];
  const advice = [...workAdvice(command, run), ...(work?.merge === "held" ? again : [])];
  const waits = advice.length > 0 || status === "needs_input";
  const done = `The work of run ${run_id} is approved: ${work && mergeText(work)}. Card ${kanban_task} is done.`;
  const stopped = [
    `The work has not landed. Run ${run_id} ended ${status}. ${error ?? reviewText(run) ?? ""}`,
    `  ${command(`show ${run_id}`)}`,
  ];
  const failure = !ok && { error: "not_landed", message: advice[0] ?? stopped[0] };
  if (json)
    await printJson(stdout, { ok, ...failure, run_id, kanban_task, result_hash, review, ...remarksIn(run) });
  else if (ok) await printLines(stdout, [done, ...remarkLines(run)]);
  else await printLines(stdout, [...remarkLines(run), ...(advice.length > 0 ? advice : stopped)]);
  if (!ok) throw new CommandFailed(waits ? EXIT_NEEDS_YOU : EXIT_FAILED);
}
