import type { Reply } from "@hermes-teammates/team";
import type { Command } from "commander";
import { type ActOptions, act } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { remarkLines } from "../remarks.js";
import { requireRun } from "../workspace.js";

export function addApprove(program: Command, context: Context): void {
  program
    .command("approve")
    .description("complete a card in Review, if this run's result is still its newest")
    .argument("<run>", "the id of the run whose result you read")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, "approve tm_3f9a1c07b2de"))
    .action((runId: string, { json }: ActOptions) =>
      context.withWorkspace(async ({ panel }) => {
        // A run's result never changes, so its id names what was read.
        const { run } = await requireRun(panel, runId);
        const { review, warnings, undelivered_steers, work } = run;
        const more = {
          severity: review?.severity,
          findings: review?.findings,
          warnings,
          undelivered_steers,
          work,
        };
        const say = ({ kanban_task }: Reply): string[] => [
          `Approved the result of run ${runId}. Card ${kanban_task} is done.`,
          ...remarkLines(run),
        ];
        await act(
          context,
          panel,
          { type: "approve", runId, resultHash: run.result_hash },
          { json, say, more },
        );
      }),
    );
}
