import type { RunDetail } from "@hermes-teammates/team";
import { type Command, Option } from "commander";
import type { Context, Screen } from "../context.js";
import { examples } from "../examples.js";
import { cost, counted, dateTime, elapsed, hasEnded, listed, mayHaveCost, tokenParts } from "../format.js";
import { printable, printableText, printJson, printLines } from "../output.js";
import { eachStep, printWithSteps } from "../pages.js";
import {
  earlierText,
  fellShort,
  lastSaid,
  lateText,
  remarksOf,
  resultLabel,
  reviewText,
} from "../remarks.js";
import { StepPrinter, whyNoSteps } from "../step-printer.js";
import { paint, statusStyle } from "../table.js";
import { workAdvice } from "../work.js";
import { requireRun, type Workspace } from "../workspace.js";

const LABEL_COLUMNS = 14;
const RESUMED = {
  transcript: "from its transcript, with its earlier messages",
  digest: "from a digest, without its earlier messages",
};

interface Options {
  result?: boolean;
  context?: boolean;
  steps?: boolean;
  json?: boolean;
}

export function addShow(program: Command, context: Context): void {
  const { stdout, stderr } = context;
  program
    .command("show")
    .description("show a run, and its whole result as written")
    .argument("<run>", "the run's id")
    .addOption(new Option("--result", "print the result alone").conflicts(["context", "json"]))
    .addOption(
      new Option("--context", "print the goal and context that it was launched with").conflicts("json"),
    )
    .addOption(new Option("--steps", "print what it did, step by step").conflicts(["result", "context"]))
    .option("--json", "print all of it as JSON")
    .addHelpText(
      "after",
      examples(
        program,
        "show tm_3f9a1c07b2de",
        "show tm_3f9a1c07b2de --steps",
        "show tm_3f9a1c07b2de --result > review.md",
      ),
    )
    .action((id: string, options: Options) =>
      context.withWorkspace(async ({ panel }) => {
        const detail = await requireRun(panel, id);
        const { run, result } = detail;
        if (options.steps) return printSteps(context, panel, detail, options);
        if (options.json) return printJson(stdout, { ...detail, ...resultLabel(run, result) });
        if (options.context) return void (await stdout(launchText(detail)));
        if (options.result && (!result || fellShort(run)))
          throw new Error(
            `Run ${id} has no result: it is ${run.status}. ${result ? lastSaid(result.text) : ""}`,
          );
        const label = fellShort(run) ? lastSaid("") : "";
        const parts = [!options.result && heading(detail, context), result && label + asWritten(result.text)];
        await stdout(parts.filter(Boolean).join("\n"));
        const aside = options.result ? stderr : stdout;
        if (detail.earlier_text) await printLines(aside, ["", earlierText(detail.earlier_text)]);
        if (detail.late_text) await printLines(aside, ["", lateText(detail.late_text)]);
        if (!options.result) await printLines(stderr, workAdvice(context.command, run));
        if (result?.truncated) await printLines(stderr, ["The result was longer: its end was not kept."]);
      }),
    );
}

async function printSteps(
  context: Context,
  panel: Workspace["panel"],
  detail: RunDetail,
  { json }: Options,
): Promise<void> {
  const { run, result } = detail;
  const steps = eachStep(panel, run.run_id, context.signal);
  if (json) await printWithSteps(context, { ...detail, ...resultLabel(run, result) }, steps);
  else {
    await context.stdout(`${heading(detail, context)}${detail.step_count ? "\n" : ""}`);
    const printer = new StepPrinter(context);
    for await (const step of steps) await printer.print(step);
    if (!context.signal.aborted) await printer.finish(run);
  }
  if (!detail.step_count) await printLines(context.stderr, [whyNoSteps(detail)]);
}

function asWritten(text: string): string {
  return printableText(text.endsWith("\n") ? text : `${text}\n`);
}

function launchText({ run, launch }: RunDetail): string {
  if (!launch) throw new Error(`No launch is recorded for run ${run.run_id}.`);
  const parts = launch.earlier
    ? [
        ...launch.earlier.flatMap(({ run_id, goal, context }) => [
          `--- Earlier, ${run_id} was given: ---`,
          goal,
          context,
        ]),
        `--- ${run.run_id} went on from the earlier messages, and was given: ---`,
      ]
    : [];
  return [...parts, launch.goal, launch.context].filter(Boolean).map(asWritten).join("\n");
}

function heading(detail: RunDetail, screen: Screen): string {
  const { run } = detail;
  const title = paint(printable(`${run.run_id}  ${run.teammate}`), "bold", screen);
  const lines = Object.entries(factsOf(detail)).flatMap(([label, values]) =>
    [values].flat().flatMap((value) => {
      if (!value) return [];
      const text = printableText(value)
        .trimEnd()
        .replaceAll("\n", `\n${" ".repeat(LABEL_COLUMNS)}`);
      return `${paint(label.padEnd(LABEL_COLUMNS), "dim", screen)}${text}\n`;
    }),
  );
  return `${title}  ${paint(run.status, statusStyle(run), screen)}\n${lines.join("")}`;
}

function factsOf(detail: RunDetail): Record<string, string | string[] | false | null | undefined> {
  const { run, launch, rounds, card, card_problem, approval } = detail;
  const { review, progress } = run;
  return {
    Goal: run.goal,
    Conversation: run.conversation,
    Created: dateTime(run.created_at, { withSeconds: true }),
    [hasEnded(run) ? "Took" : "So far"]: listed(
      elapsed(run),
      run.api_calls !== null && counted(run.api_calls, "call"),
    ),
    Model: listed(run.model, run.provider),
    Resumed: run.resumed && RESUMED[run.resumed],
    Tokens: tokenParts(run),
    Cost: mayHaveCost(run) && `${cost(run.cost_usd)}${run.cost_estimated ? " (estimated)" : ""}`,
    Unsupported: listed(...run.unsupported),
    Clipped: launch?.clipped
      .map(({ part, omitted }) => `${part}: ${counted(omitted, "character")}`)
      .join("\n"),
    Card: listed(run.kanban_task, card?.status, card?.title, card_problem),
    Review: reviewText(run),
    "Failed review": review?.retry_run_id,
    ...remarksOf(run),
    Commit: run.work?.commit,
    Approved: approval && `${dateTime(approval.at)}, result ${approval.result_hash}`,
    Rounds:
      rounds.length > 1 &&
      rounds
        .map((one) => `${one.run_id}  ${listed(one.kind ?? "task", one.teammate, one.status)}`)
        .join("\n"),
    Tools: progress && listed(...progress.tools),
    "Latest text": progress?.latest_text,
    Error: run.error,
    [fellShort(run) ? "Text hash" : "Result hash"]: run.result_hash,
  };
}
