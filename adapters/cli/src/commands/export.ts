import type { Command } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { type FilterOptions, filterOf, withFilters } from "../filter.js";
import { printLines } from "../output.js";
import { eachRun, eachStep, printWithSteps } from "../pages.js";
import { resultLabel } from "../remarks.js";

export function addExport(program: Command, context: Context): void {
  const { withWorkspace, stdout, signal, mask } = context;
  withFilters(
    program.command("export").description("write runs and their whole results as JSON Lines, oldest first"),
  )
    .option("--steps", "include each run's steps")
    .addHelpText("after", examples(program, "export > runs.jsonl", "export --teammate reviewer --since 30d"))
    .action((options: FilterOptions & { steps?: boolean }) =>
      withWorkspace(async ({ panel, ledger }) => {
        for await (const row of eachRun(panel, { ...filterOf(options), order: "oldest" }, signal)) {
          const result = (await mask())(await ledger.result(row.run_id));
          const line = {
            ...row,
            result: result?.text ?? null,
            result_truncated: result?.truncated ?? false,
            ...resultLabel(row, result),
          };
          if (options.steps) await printWithSteps(context, line, eachStep(panel, row.run_id, signal));
          else await printLines(stdout, [JSON.stringify(line)]);
        }
      }),
    );
}
