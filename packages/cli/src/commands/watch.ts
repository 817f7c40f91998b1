import { setTimeout as sleep } from "node:timers/promises";
import type { RunRow } from "@hermes-teammates/team";
import { cut } from "@hermes-teammates/text";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { CommandFailed } from "../exit.js";
import { dateTime, hasEnded } from "../format.js";
import { printLines } from "../output.js";
import { type Column, statusStyle, table } from "../table.js";
import { requireRun, type Workspace } from "../workspace.js";

const POLL_MS = 250;
const EVENTS_AT_ONCE = 500;
const REMEMBERED_RUNS = 1000;
const DETAIL_CHARS = 300;

const COLUMNS: Column<RunRow>[] = [
  { title: "TIME", text: () => dateTime(Date.now() / 1000, { withSeconds: true }).slice(-8) },
  { title: "RUN", text: (run) => run.run_id },
  { title: "TEAMMATE", text: (run) => run.teammate, minWidth: 12 },
  { title: "STATUS", text: (run) => run.status, style: statusStyle, minWidth: "interrupted".length },
  { title: "DETAIL", text: detailOf },
];

interface Options {
  teammate?: string;
  json?: boolean;
}

export function addWatch(program: Command, context: Context): void {
  program
    .command("watch")
    .description("show what is live or waits for you, then a line for each change")
    .argument("[run]", "follow this run alone, and exit when it ends: 0 if it succeeded, otherwise 1")
    .option("--teammate <name>", "only this teammate's runs")
    .option("--json", "print a run row on each line")
    .addHelpText("after", examples(program, "watch", "watch tm_3f9a1c07b2de --json"))
    .action((id: string | undefined, { teammate, json }: Options) =>
      context.withWorkspace(async (workspace) => {
        const isNews = newsFilter();
        for await (const run of follow(workspace, id, context)) {
          if ((teammate === undefined || run.teammate === teammate) && isNews(run))
            await (json
              ? printLines(context.stdout, [JSON.stringify(run)])
              : context.stdout(table(COLUMNS, [run], context, { header: false })));
          if (id === undefined || !hasEnded(run)) continue;
          if (run.status === "succeeded") return;
          throw new CommandFailed();
        }
      }),
    );
}

/** The runs that matter now, and then each run that is written to, until the signal aborts. */
async function* follow(
  { desk, ledger }: Workspace,
  only: string | undefined,
  { signal, stderr, columns }: Context,
): AsyncGenerator<RunRow> {
  let cursor = await ledger.lastSequence();
  if (only === undefined) {
    const { lane, questions, live } = await desk.overview();
    const stuck = lane.cards.filter(({ status }) => status === "review" || status === "blocked");
    if (columns !== null) await printLines(stderr, ["Watching. Press Ctrl-C to stop."]);
    yield* [...stuck.flatMap(({ run }) => run ?? []), ...questions, ...live];
  } else yield (await requireRun(desk, only)).run;

  while (!signal.aborted) {
    const events = await desk.events(cursor, EVENTS_AT_ONCE);
    // A restored backup numbers its events from further back.
    cursor = events.at(-1)?.sequence ?? Math.min(cursor, await ledger.lastSequence());
    for (const id of new Set(events.map(({ runId }) => runId))) {
      const detail = (only ?? id) === id && (await desk.run(id));
      if (detail) yield detail.run;
    }
    // Another process writes the ledger and tells nobody. The sleep rejects only when it is aborted.
    await sleep(events.length === EVENTS_AT_ONCE ? 0 : POLL_MS, null, { signal }).catch(() => {});
  }
}

/** Most writes change nothing that a line shows. */
function newsFilter(): (run: RunRow) => boolean {
  const shown = new Map<string, string>();
  return (run) => {
    const news = `${run.status} ${detailOf(run)}`;
    if (shown.get(run.run_id) === news) return false;
    shown.delete(run.run_id);
    shown.set(run.run_id, news);
    const [oldest] = shown.keys();
    if (oldest && shown.size > REMEMBERED_RUNS) shown.delete(oldest);
    return true;
  };
}

function detailOf(run: RunRow): string {
  const tool = run.progress?.tools.at(-1);
  const card = run.review?.state ?? run.kanban_outcome;
  const text = hasEnded(run)
    ? `${card ? `[card: ${card}] ` : ""}${run.error ?? run.summary ?? ""}`
    : `${tool ? `[${tool}] ` : ""}${run.goal}`;
  return cut(text, DETAIL_CHARS);
}
