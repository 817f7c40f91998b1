import type { RunQuery } from "@hermes-teammates/ledger";
import type { RunRow } from "@hermes-teammates/team";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { type FilterOptions, filterOf, withFilters } from "../filter.js";
import { cost, counted, dateTime, elapsed, mayHaveCost, tokens, UNKNOWN } from "../format.js";
import { printable, printLines } from "../output.js";
import { eachRun } from "../pages.js";
import { wholeNumber } from "../parse.js";
import { type Column, statusStyle, table } from "../table.js";
import { workSummary } from "../work.js";
import type { Workspace } from "../workspace.js";

const TABLE_RUNS = 50;
const MAX_LIMIT = 1_000_000;

const COLUMNS: Column<RunRow>[] = [
  { title: "RUN", text: (run) => run.run_id },
  { title: "TEAMMATE", text: (run) => run.teammate },
  { title: "STATUS", text: (run) => run.status, style: statusStyle },
  { title: "CREATED", text: (run) => dateTime(run.created_at) },
  { title: "TIME", text: elapsed, numeric: true },
  { title: "TOKENS", text: tokens, numeric: true },
  {
    title: "COST",
    text: (run) => (mayHaveCost(run) ? cost(run.cost_usd, run.cost_estimated) : UNKNOWN),
    numeric: true,
  },
];
const WORK_COLUMNS: Column<RunRow>[] = [
  { title: "BRANCH", text: (run) => run.work?.branch ?? "" },
  { title: "WORK", text: workSummary },
];
const GOAL: Column<RunRow> = { title: "GOAL", text: (run) => run.goal };
const MATCH: Column<RunRow> = {
  title: "MATCH",
  text: ({ match, goal }) => (match && match.in !== "id" ? `${match.in}: ${match.passage}` : goal),
};

/** Below this width the goal would have no room, so the figures give way. */
const FIGURES_FROM_COLUMNS = 100;

export function addRuns(program: Command, context: Context): void {
  withFilters(program.command("runs").description("list runs across conversations, newest first"))
    .option(
      "--limit <count>",
      `at most this many (default: ${TABLE_RUNS}, or all with --json)`,
      wholeNumber(1, MAX_LIMIT),
    )
    .option("--json", "print an array of run rows")
    .addHelpText(
      "after",
      examples(
        program,
        "runs --status running,waiting",
        "runs --teammate reviewer --since 7d --search parser --json",
      ),
    )
    .action((options: FilterOptions & { limit?: number; json?: boolean }) =>
      context.withWorkspace((workspace) =>
        (options.json ? printArray : printTable)(context, workspace, {
          ...filterOf(options),
          limit: options.limit,
        }),
      ),
    );
}

async function printTable(context: Context, { panel, ledger }: Workspace, query: RunQuery): Promise<void> {
  const limit = query.limit ?? TABLE_RUNS;
  const rows = await panel.runs({ ...query, limit }, { short: true });
  if (rows.length === 0) return printLines(context.stderr, ["No runs."]);
  const narrow = context.columns !== null && context.columns < FIGURES_FROM_COLUMNS;
  await context.stdout(
    table(
      [
        ...COLUMNS.filter(({ numeric }) => !(numeric && narrow)),
        ...(rows.some(({ work }) => work?.changes) ? WORK_COLUMNS : []),
        rows.some(({ match }) => match && match.in !== "id") ? MATCH : GOAL,
      ],
      rows,
      context,
    ),
  );
  const more = rows.length === limit && !query.limit ? (await ledger.count(query)) - limit : 0;
  if (more > 0 && !context.signal.aborted)
    await printLines(context.stderr, [`${counted(more, "older run")} not shown. Raise --limit, or filter.`]);
}

/** A row at a time, since all of them may not fit in one string. */
async function printArray({ stdout, signal }: Context, { panel }: Workspace, query: RunQuery): Promise<void> {
  let isEmpty = true;
  for await (const row of eachRun(panel, query, signal)) {
    await stdout(`${isEmpty ? "[" : ","}\n  ${printable(JSON.stringify(row))}`);
    isEmpty = false;
  }
  // An array that was cut short is left open, so that it cannot pass for the whole.
  if (!signal.aborted) await stdout(isEmpty ? "[]\n" : "\n]\n");
}
