import type { TeammateStats } from "@hermes-teammates/ledger";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { type FilterOptions, filterOf, withFilters } from "../filter.js";
import { dateTime, duration, figure } from "../format.js";
import { printJson, printLines } from "../output.js";
import { type Column, table } from "../table.js";

const COLUMNS: Column<TeammateStats>[] = [
  { title: "TEAMMATE", text: (stats) => stats.teammate },
  { title: "RUNS", text: (stats) => figure(stats.runs), numeric: true },
  { title: "SUCCEEDED", text: (stats) => figure(stats.succeeded), numeric: true },
  { title: "FAILED", text: (stats) => figure(stats.failed), numeric: true },
  { title: "CANCELLED", text: (stats) => figure(stats.cancelled), numeric: true },
  { title: "MEDIAN", text: (stats) => duration(stats.medianDurationSeconds), numeric: true },
  { title: "TOKENS IN", text: (stats) => figure(stats.tokensInput), numeric: true },
  { title: "TOKENS OUT", text: (stats) => figure(stats.tokensOutput), numeric: true },
  { title: "LAST RUN", text: (stats) => dateTime(stats.lastRunAt) },
];

export function addStats(program: Command, context: Context): void {
  withFilters(program.command("stats").description("show each teammate's record and token use"))
    .option("--json", "print an array with an entry for each teammate")
    .addHelpText("after", examples(program, "stats", "stats --since 7d --json"))
    .action((options: FilterOptions & { json?: boolean }) =>
      context.withWorkspace(async ({ panel }) => {
        const stats = await panel.stats(filterOf(options));
        if (options.json) await printJson(context.stdout, stats.map(toJson));
        else if (stats.length === 0) await printLines(context.stderr, ["No runs."]);
        else await context.stdout(table(COLUMNS, stats, context));
      }),
    );
}

function toJson({
  medianDurationSeconds,
  tokensInput,
  tokensOutput,
  lastRunAt,
  ...counts
}: TeammateStats): object {
  return {
    ...counts,
    median_duration_seconds: medianDurationSeconds,
    tokens_input: tokensInput,
    tokens_output: tokensOutput,
    last_run_at: lastRunAt,
  };
}
