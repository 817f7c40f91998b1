import { followBoard } from "../cards/follow.js";
import { locateCard } from "../cards/lane-access.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import { approvalOf, briefOf, checkOf, type Launch, launchOf, otherTextsOf } from "../runs/documents.js";
import type { TeamRun } from "../runs/run-state.js";
import { type Reader, readCard } from "./read-lane.js";
import { runRow, shortRow } from "./row.js";
import type { RunDetail } from "./views.js";

/** In each direction. */
const MAX_ROUNDS = 50;

export async function readRun(ports: Reader, id: string): Promise<RunDetail | null> {
  const { ledger } = ports;
  const stored = await ledger.get(id);
  if (!stored) return null;
  const run = await followBoard(ports, stored);
  const launch = await launchOf(ports, id);
  const rounds = await relatives(ledger, run);
  return {
    run: runRow(run),
    result: await ledger.result(id),
    ...(await otherTextsOf(ports, run)),
    launch: launch && {
      goal: launch.request.goal,
      context: launch.request.context,
      clipped: launch.clipped,
      toolsets: launch.request.toolsets,
      tools: launch.request.tools,
      ...(launch.request.continues && { earlier: await earlierLaunches(ports, launch) }),
    },
    step_count: await ledger.countSteps?.(id),
    check: await checkOf(ports, run),
    feedback: await feedbackOf(ports, rounds),
    verdicts: verdictsOf(rounds),
    rounds: rounds.map(shortRow),
    ...(await cardOfRun(ports, run)),
    approval: await approvalOf({ ledger }, id),
  };
}

async function earlierLaunches(
  ports: Reader,
  newest: Launch,
): Promise<NonNullable<RunDetail["launch"]>["earlier"]> {
  const earlier: { run_id: string; goal: string; context: string }[] = [];
  for (let from = newest.request.continues; from && earlier.length < MAX_ROUNDS; ) {
    const launch = await launchOf(ports, from.runId);
    if (launch)
      earlier.unshift({ run_id: from.runId, goal: launch.request.goal, context: launch.request.context });
    from = launch?.request.continues;
  }
  return earlier;
}

/** A verdict is kept with the run that was judged, and comes from the last review of it. */
function verdictsOf(rounds: TeamRun[]): RunDetail["verdicts"] {
  return rounds.flatMap(({ id, state }) => {
    const review = rounds.findLast((one) => one.kind === "review" && one.previousRunId === id);
    return review && state?.verdict ? [{ run_id: review.id, judged_run_id: id, ...state.verdict }] : [];
  });
}

async function feedbackOf(ports: Reader, rounds: TeamRun[]): Promise<RunDetail["feedback"]> {
  const told = new Map<string | null, string>();
  const found: RunDetail["feedback"] = [];
  for (const { id, kind, previousRunId } of rounds) {
    if (kind !== "rework" && kind !== "retry" && kind !== "answer") continue;
    const { feedback = "" } = await briefOf(ports, id);
    told.set(id, feedback);
    // A retry's or an answer's brief begins with all that the run before it was told.
    const repeated = kind === "rework" ? "" : (told.get(previousRunId) ?? "");
    const text = feedback.slice(repeated.length).trim();
    if (text) found.push({ run_id: id, text });
  }
  return found;
}

/** A board that is down must not hide a result. */
async function cardOfRun(ports: Reader, run: TeamRun): Promise<Pick<RunDetail, "card" | "card_problem">> {
  try {
    const ref = ports.board && (await locateCard(ports.board, run));
    return { card: ref && (await readCard(ports, ref)), card_problem: null };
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
  // Each run comes after the one that it follows, and those that follow one run come in the ledger's order.
  const found = new Map(line.slice(-1).map((first) => [first.id, first]));
  for (const previousRunId of found.keys()) {
    const limit = Math.max(0, line.length + MAX_ROUNDS - found.size);
    const next = await ledger.list({ previousRunId, order: "oldest", limit });
    for (const one of [...next, ...line.filter((own) => own.previousRunId === previousRunId)])
      found.set(one.id, one);
  }
  return [...found.values()];
}
