import type { Command } from "commander";
import { examples } from "../examples.js";
import { finishRun, runJob, type WorkContext } from "../jobs/job.js";
import { requireRun } from "../workspace.js";

export function addRetry(program: Command, context: WorkContext): void {
  program
    .command("retry")
    .description("resume a run that failed or was interrupted, or repeat a review that gave no verdict")
    .argument("<run>", "the run's id")
    .option("--json", "print the new run and its result as JSON")
    .addHelpText("after", examples(program, "retry tm_3f9a1c07b2de"))
    .action((id: string, options: { json?: boolean }) =>
      runJob(context, async (job) => {
        const { conversation } = (await requireRun(job.panel, id)).run;
        const reply = await job.call(job.team.commands.retry, { run_id: id }, conversation);
        return finishRun(job, reply.run_id, options);
      }),
    );
}
