import type { Board } from "@hermes-teammates/lane";
import { locateCard } from "../cards/lane-access.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import { approvalOf, earlierTextOf, launchOf } from "../runs/documents.js";
import type { TeamRun } from "../runs/run-state.js";
import { readCard } from "./read-lane.js";
import { runRow, shortRow } from "./row.js";
import type { RunDetail } from "./views.js";

/** In each direction. */
const MAX_ROUNDS = 50;

export async function readRun(
  ledger: Core["ledger"],
  board: Board | null,
  id: string,
): Promise<RunDetail | null> {
  const run = await ledger.get(id);
  if (!run) return null;
  const launch = await launchOf({ ledger }, id);
  const earlierText = run.state?.warnings && (await earlierTextOf({ ledger }, id));
  return {
    run: runRow(run),
    result: await ledger.result(id),
    ...(earlierText && { earlier_text: earlierText }),
    launch: launch && {
      goal: launch.request.goal,
      context: launch.request.context,
      clipped: launch.clipped,
      toolsets: launch.request.toolsets,
      tools: launch.request.tools,
    },
    rounds: (await relatives(ledger, run)).map(shortRow),
    ...(await cardOfRun(ledger, board, run)),
    approval: await approvalOf({ ledger }, id),
  };
}

/** A board that is down must not hide a result. */
async function cardOfRun(
  ledger: Core["ledger"],
  board: Board | null,
  run: TeamRun,
): Promise<Pick<RunDetail, "card" | "card_problem">> {
  try {
    const ref = board && (await locateCard(board, run));
    return { card: ref && (await readCard(ledger, board, ref)), card_problem: null };
  } catch (error) {
    return { card: null, card_problem: messageOf(error) };
  }
}

/** The line of runs that led to this one, and all that followed from any of them. */
async function relatives(ledger: Core["ledger"], run: TeamRun): Promise<TeamRun[]> {
  const line = [run];
  for (const { previousRunId } of line) {
    const previous = previousRunId && line.length < MAX_ROUNDS && (await ledger.get(previousRunId));
    if (previous) line.push(previous);
  }
  const found = new Map(line.reverse().map((one) => [one.id, one]));
  for (const previousRunId of found.keys()) {
    const limit = line.length + MAX_ROUNDS - found.size;
    if (limit <= 0) break;
    for (const next of await ledger.list({ previousRunId, order: "oldest", limit })) found.set(next.id, next);
  }
  return [...found.values()].sort((a, b) => a.createdAt - b.createdAt);
}
