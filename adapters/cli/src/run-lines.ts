import type { RunRow } from "@hermes-teammates/team";
import { cut } from "@hermes-teammates/text";
import type { Screen } from "./context.js";
import { cost, hasEnded, timeOfDay } from "./format.js";
import { fellShort, lastSaid } from "./remarks.js";
import { type Column, statusStyle, table } from "./table.js";
import { isHeldUp, workSummary } from "./work.js";

const REMEMBERED_RUNS = 1000;
const DETAIL_CHARS = 300;

const COLUMNS: Column<RunRow>[] = [
  { title: "TIME", text: timeOfDay },
  { title: "RUN", text: (run) => run.run_id },
  { title: "TEAMMATE", text: (run) => run.teammate, minWidth: 12 },
  { title: "STATUS", text: (run) => run.status, style: statusStyle, minWidth: "interrupted".length },
  { title: "DETAIL", text: detailOf },
];

/** Where a run stands now, on one line. */
export function runLine(run: RunRow, screen: Screen): string {
  return table(COLUMNS, [run], screen, { header: false });
}

/** Most writes change nothing that a line shows. */
export function newsFilter(): (run: RunRow) => boolean {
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
  // With the step, a teammate that repeats one tool does not look stuck.
  const doing =
    tool && [tool, run.progress?.steps && `step ${run.progress.steps}`].filter(Boolean).join(", ");
  const severity = run.review?.severity;
  const verdict = severity && severity !== "none" ? `[severity: ${severity}] ` : "";
  const work = run.work?.changes ? `[${run.work.branch}: ${workSummary(run)}] ` : "";
  const said = run.summary && fellShort(run) ? lastSaid(run.summary) : (run.summary ?? "");
  const paid = run.cost_usd == null ? "" : `[${cost(run.cost_usd, run.cost_estimated)}] `;
  const text = hasEnded(run)
    ? `${card ? `[card: ${card}] ` : ""}${work}${verdict}${paid}${run.error ?? (isHeldUp(run) ? (run.work?.note ?? "") : said)}`
    : `${doing ? `[${doing}] ` : ""}${run.goal}`;
  return cut(text, DETAIL_CHARS);
}
