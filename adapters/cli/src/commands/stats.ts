import type { BudgetStanding, TeamConfig } from "@hermes-teammates/team";
import { type Command, Option } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { type FilterOptions, filterOf, withFilters } from "../filter.js";
import { cost, counted, dateTime, duration, figure, sumOf, UNKNOWN } from "../format.js";
import { printable, printJson, printLines } from "../output.js";
import { GROUPS, type Group, readSpent, type Spent } from "../spending.js";
import { groupRows, type StatsRow, teammateRows, totalRow } from "../stats-rows.js";
import { type Column, table } from "../table.js";
import type { Workspace } from "../workspace.js";

interface Options extends FilterOptions {
  by: Group;
  budgets?: boolean;
  json?: boolean;
}

function count(title: string, of: (row: StatsRow) => number | null | undefined): Column<StatsRow> {
  return { title, text: (row) => figure(of(row) ?? null), numeric: true };
}

const RECORD: Column<StatsRow>[] = [
  count("RUNS", (row) => row.runs),
  count("SUCCEEDED", (row) => row.succeeded),
  count("FAILED", (row) => row.failed),
  count("CANCELLED", (row) => row.cancelled),
  {
    title: "MEDIAN",
    text: ({ median_duration_seconds: seconds }) => (seconds === undefined ? "" : duration(seconds)),
    numeric: true,
  },
];
const SPENT: Column<StatsRow>[] = [
  count("TOKENS IN", (row) => row.tokens_input),
  count("CACHED", (row) => sumOf(row.tokens_cache_read, row.tokens_cache_write)),
  count("TOKENS OUT", (row) => row.tokens_output),
  { title: "COST", text: costOf, numeric: true },
];
const CALLS = count("CALLS", (row) => row.calls);
const LAST_RUN: Column<StatsRow> = {
  title: "LAST RUN",
  text: ({ last_run_at: at }) => (at === undefined ? "" : at === null ? UNKNOWN : dateTime(at)),
};

const BUDGET: Column<BudgetStanding>[] = [
  { title: "BUDGET", text: (budget) => budget.teammate ?? "the team" },
  { title: "PERIOD", text: (budget) => budget.period },
  { title: "SPENT", text: (budget) => cost(budget.spent_usd), numeric: true },
  { title: "OF", text: (budget) => cost(budget.usd), numeric: true },
  {
    title: "LEFT",
    text: ({ usd, spent_usd }) => (spent_usd < usd ? cost(usd - spent_usd) : "none"),
    style: ({ usd, spent_usd }) => (spent_usd < usd ? "green" : "red"),
    numeric: true,
  },
  { title: "STARTS AGAIN", text: ({ until }) => (until === null ? "" : dateTime(until)) },
];

export function addStats(program: Command, context: Context): void {
  withFilters(
    program.command("stats").description("show each teammate's record, tokens and cost, and the budgets"),
  )
    .addOption(new Option("--by <group>", "what each row is for").choices(GROUPS).default("teammate"))
    .addOption(
      new Option("--budgets", "show only where the budgets stand").conflicts([
        "by",
        "status",
        "search",
        "since",
        "until",
        "conversation",
      ]),
    )
    .option("--json", "print the rows as an array")
    .addHelpText("after", examples(program, "stats", "stats --since 7d --by day", "stats --by model --json"))
    .action((options: Options) =>
      context.withWorkspace((workspace) =>
        (options.budgets ? printBudgets : printStats)(context, workspace, options),
      ),
    );
}

async function printStats(context: Context, workspace: Workspace, options: Options): Promise<void> {
  const { stdout, stderr } = context;
  const { by } = options;
  const filter = filterOf(options);
  const records = by === "teammate" ? await workspace.panel.stats(filter) : null;
  const spent = await readSpent(workspace, context, filter, by);
  // Sums that were cut short must not pass for the whole.
  if (context.signal.aborted) return;
  const rows = records ? teammateRows(spent, records) : groupRows(spent, by);
  if (options.json) return printJson(stdout, rows);

  const name: Column<StatsRow> = { title: by.toUpperCase(), text: (row) => row[by] ?? "(none)" };
  const columns = records ? [name, ...RECORD, ...SPENT, LAST_RUN] : [name, CALLS, ...SPENT];
  if (rows.length === 0) await printLines(stderr, [records ? "No runs." : "No model calls."]);
  else await stdout(table(columns, [...rows, totalRow(rows, by)], context));
  await printLines(stdout, notesOn(spent));
  const budgets = await budgetsOf(context, workspace, options);
  if (budgets.length > 0) await stdout(`\n${table(BUDGET, budgets, context)}`);
}

async function printBudgets(context: Context, workspace: Workspace, options: Options): Promise<void> {
  const budgets = await budgetsOf(context, workspace, options);
  if (options.json) await printJson(context.stdout, budgets);
  else if (budgets.length > 0) await context.stdout(table(BUDGET, budgets, context));
  else
    await printLines(context.stderr, [
      workspace.config ? "No budgets." : "A ledger alone has no budgets: they are in the team's settings.",
    ]);
}

/** The team's budgets bind each teammate too. */
async function budgetsOf(
  { stderr }: Context,
  { panel, config }: Workspace,
  { teammate }: Options,
): Promise<BudgetStanding[]> {
  // A budget that cannot be read must not pass for none.
  const { moneyProblem } = ((await config?.()) ?? {}) as Partial<TeamConfig>;
  if (moneyProblem) await printLines(stderr, [moneyProblem]);
  return (await panel.budgets()).filter((budget) => !teammate || (budget.teammate ?? teammate) === teammate);
}

function costOf(row: StatsRow): string {
  if (row.calls === 0) return UNKNOWN;
  const known = cost(row.cost_usd, row.estimated_calls > 0);
  return row.cost_usd !== null && row.unpriced_calls > 0 ? `${known}+` : known;
}

function notesOn({ models }: Spent): string[] {
  const unpriced = [...models].flatMap(([model, { unpriced_calls: calls }]) =>
    calls > 0 ? `${counted(calls, "call")} to ${model ?? "an unnamed model"}` : [],
  );
  const estimated = [...models.values()].reduce((sum, { estimated_calls }) => sum + estimated_calls, 0);
  return [
    ...(unpriced.length > 0
      ? [printable(`Of unknown cost, and left out of it: ${unpriced.join(", ")}.`)]
      : []),
    ...(estimated > 0
      ? [`~ includes an estimate for ${counted(estimated, "call")} with no token counts.`]
      : []),
  ];
}
