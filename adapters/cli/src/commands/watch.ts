import { setTimeout as sleep } from "node:timers/promises";
import type { RunRow } from "@hermes-teammates/team";
import { type Command, Option } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { CommandFailed, EXIT_USAGE } from "../exit.js";
import { hasEnded } from "../format.js";
import { printLines } from "../output.js";
import { eachStep } from "../pages.js";
import { newsFilter, runLine } from "../run-lines.js";
import { StepPrinter, whyNoSteps } from "../step-printer.js";
import { isHeldUp } from "../work.js";
import { requireRun, type Workspace } from "../workspace.js";

const POLL_MS = 250;
const EVENTS_AT_ONCE = 500;

interface Options {
  teammate?: string;
  steps?: boolean;
  json?: boolean;
}

export function addWatch(program: Command, context: Context): void {
  program
    .command("watch")
    .description("show what is live or waits for you, then a line for each change")
    .argument("[run]", "follow this run alone, and exit when it ends: 0 if it succeeded, otherwise 1")
    .option("--teammate <name>", "only this teammate's runs")
    .addOption(
      new Option("--steps", "print the run's steps, from the first, as they happen").conflicts("teammate"),
    )
    .option("--json", "print a run row on each line; with --steps, a step on each line and then the run")
    .addHelpText("after", examples(program, "watch", "watch tm_3f9a1c07b2de --steps"))
    .action((id: string | undefined, options: Options, command: Command) => {
      if (options.steps && id === undefined)
        command.error("error: --steps needs a run", { exitCode: EXIT_USAGE });
      return context.withWorkspace(async (workspace) => {
        const show = options.steps
          ? showingSteps(context, workspace, options)
          : showingNews(context, options);
        for await (const run of follow(workspace, id, context)) {
          await show(run);
          if (id === undefined || !hasEnded(run)) continue;
          if (run.status === "succeeded") return;
          throw new CommandFailed();
        }
      });
    });
}

type Show = (run: RunRow) => Promise<void>;

function showingNews(context: Context, { teammate, json }: Options): Show {
  const isNews = newsFilter();
  return async (run) => {
    if ((teammate === undefined || run.teammate === teammate) && isNews(run))
      await (json
        ? printLines(context.stdout, [JSON.stringify(run)])
        : context.stdout(runLine(run, context)));
  };
}

/** The steps are read after the run was, so those of its ending are among them. */
function showingSteps(context: Context, { panel }: Workspace, options: Options): Show {
  const printer = new StepPrinter(context);
  const showEnding = showingNews(context, options);
  let shown = 0;
  return async (run) => {
    const { run_id } = run;
    for await (const step of eachStep(panel, run_id, context.signal, shown)) {
      await (options.json
        ? printLines(context.stdout, [JSON.stringify({ run_id, ...step })])
        : printer.print(step));
      shown = step.number;
    }
    if (!hasEnded(run) || context.signal.aborted) return;
    if (shown === 0) await printLines(context.stderr, [whyNoSteps(await requireRun(panel, run_id))]);
    await printer.finish(run);
    await showEnding(run);
  };
}

/** The runs that matter now, and then each run that is written to, until the signal aborts. */
async function* follow(
  { panel, ledger }: Workspace,
  only: string | undefined,
  { signal, stderr, columns }: Context,
): AsyncGenerator<RunRow> {
  let cursor = await ledger.lastSequence();
  if (only === undefined) {
    const { lane, questions, live } = await panel.overview();
    const stuck = lane.cards.filter(({ status }) => status === "review" || status === "blocked");
    if (columns !== null) await printLines(stderr, ["Watching. Press Ctrl-C to stop."]);
    // Its card may be done already.
    const heldUp = (await panel.worktrees()).filter(isHeldUp);
    yield* [...stuck.flatMap(({ run }) => run ?? []), ...heldUp, ...questions, ...live];
  } else yield (await requireRun(panel, only)).run;

  while (!signal.aborted) {
    const events = await panel.events(cursor, EVENTS_AT_ONCE);
    // A restored backup numbers its events from further back.
    cursor = events.at(-1)?.sequence ?? Math.min(cursor, await ledger.lastSequence());
    for (const id of new Set(events.map(({ runId }) => runId))) {
      const detail = (only ?? id) === id && (await panel.run(id));
      if (detail) yield detail.run;
    }
    // Another process writes the ledger and tells nobody. The sleep rejects only when it is aborted.
    await sleep(events.length === EVENTS_AT_ONCE ? 0 : POLL_MS, null, { signal }).catch(() => {});
  }
}
