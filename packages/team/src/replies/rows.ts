import { isLive } from "@hermes-teammates/ledger";
import { relayInstruction } from "@hermes-teammates/relay";
import { cut, length } from "@hermes-teammates/text";
import { UNDECIDED } from "../runs/decide.js";
import { awaitsPerson, hasAnswered, type RunState, type TeamRun } from "../runs/run-state.js";
import { workView } from "../worktrees/view.js";
import type { BriefRun, RunFields } from "./types.js";

type Review = NonNullable<RunFields["review"]>;

/** Every field of a run, null where unknown, with the summary cut to `summaryChars`. */
export function fullRow(run: TeamRun, summaryChars: number = Number.POSITIVE_INFINITY): RunFields {
  const { receipt } = run;
  const summary = run.summary === null ? null : cut(run.summary, summaryChars);
  const clipped = run.summaryClipped || summary !== run.summary;
  return {
    ok: true,
    run_id: run.id,
    teammate: run.teammate,
    goal: run.goal,
    status: displayStatus(run),
    provider: run.provider,
    model: run.model,
    requested_route: run.requestedRoute,
    requested_effort: run.requestedEffort,
    unsupported: run.unsupported,
    kanban_task: run.cardId,
    kanban_outcome: run.cardOutcome,
    created_at: run.createdAt,
    completed_at: run.completedAt,
    summary,
    summary_chars: run.summaryChars,
    summary_clipped: clipped,
    role_hash: run.roleHash,
    result_hash: run.resultHash,
    api_calls: receipt.apiCalls,
    duration_seconds: receipt.durationSeconds,
    tokens_input: receipt.tokensInput,
    tokens_output: receipt.tokensOutput,
    tokens_cache_read: receipt.tokensCacheRead,
    tokens_cache_write: receipt.tokensCacheWrite,
    tokens_reasoning: receipt.tokensReasoning,
    cost_usd: receipt.costUsd ?? null,
    // Hermes takes any reply with an "error" key for a failed call, even a null one.
    ...withoutNulls({
      error: run.error,
      relay_instruction: summary && hasAnswered(run) ? relayInstruction({ clipped }) : null,
      kind: run.kind === "task" ? null : run.kind,
      cost_estimated: receipt.estimatedCalls && receipt.costUsd ? (true as const) : null,
      resumed: run.state?.resumed,
      previous_run_id: run.previousRunId,
      review: reviewOf(run),
      progress: progressOf(run),
      next: nextStep(run),
    }),
    ...notesOf(run),
    ...outputOf(run, summaryChars),
  };
}

/** A row for replies that the parent pays for often: no goal, nulls, timestamps or result hash. */
export function briefRow(run: TeamRun, summaryChars?: number): BriefRun {
  const { goal, created_at, completed_at, result_hash, resumed, output, ...row } = fullRow(run, summaryChars);
  return {
    ...withoutNulls(row),
    run_id: row.run_id,
    status: row.status,
    ...(run.cardId && { kanban_outcome: run.cardOutcome }),
    ...(output !== undefined && { output }),
  };
}

export function pendingRow(run: TeamRun): BriefRun {
  const known = withoutNulls({ review: reviewOf(run), context_clipped: run.state?.clipped });
  return { run_id: run.id, status: displayStatus(run), ...known };
}

export function withoutNulls<Fields extends object>(
  fields: Fields,
): { [Key in keyof Fields]?: NonNullable<Fields[Key]> } {
  const known = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(known) as ReturnType<typeof withoutNulls<Fields>>;
}

function displayStatus({ status, progress }: TeamRun): RunFields["status"] {
  return status === "running" && progress?.queued ? "queued" : status;
}

function progressOf({ status, progress, receipt }: TeamRun): RunFields["progress"] | null {
  if (!progress || status === "succeeded" || status === "needs_input") return null;
  return {
    ...withoutNulls({ steps: receipt.apiCalls }),
    tools: progress.tools,
    ...withoutNulls({ latest_text: progress.latestText }),
  };
}

/** What must be read beside the run's text, wherever that is shown. */
export function notesOf(
  run: TeamRun,
): Pick<
  RunFields,
  "summary_is" | "warnings" | "undelivered_steers" | "work" | "context_clipped" | "gate" | "gate_note"
> {
  const decided = decidedOf(run);
  return withoutNulls({
    gate: decided?.gate,
    gate_note: decided?.note,
    summary_is: run.summary && !hasAnswered(run) ? "The last thing that it said, not a result." : null,
    warnings: run.state?.warnings,
    undelivered_steers: run.state?.unreadSteers,
    work: run.state?.workedElsewhere ?? workView(run.state ?? {}),
    context_clipped: run.state?.clipped,
  });
}

/** A run can fail after its answer, as when its work cannot be committed. */
function decidedOf({ status, state }: TeamRun): RunState["decided"] {
  if (!state?.decided || isLive(status)) return undefined;
  return status === "succeeded" ? state.decided : UNDECIDED;
}

/** The parsed answer, whole or not at all. */
export function outputOf(
  { state, summaryChars }: TeamRun,
  room: number,
): Pick<RunFields, "output" | "output_omitted"> {
  if (!state?.output) return {};
  const fits =
    "value" in state.output &&
    Math.min(summaryChars ?? 0, length(JSON.stringify(state.output.value))) <= room;
  return fits ? { output: state.output.value } : { output_omitted: true };
}

/** Where the run stands with its review gate, or with whoever took its card out of Review. */
export function reviewOf({ state }: TeamRun): Review | null {
  const standing = standingOf(state ?? {});
  const { verdict, gateRetry } = state ?? {};
  const saysSomething = verdict && (verdict.severity !== "none" || verdict.findings.length > 0);
  const retry = standing?.state === "needs_review" && gateRetry ? { retry_run_id: gateRetry } : {};
  return standing && { ...standing, ...(saysSomething && verdict), ...retry };
}

function standingOf({ lane, leftReview }: RunState): Review | null {
  switch (lane?.phase) {
    case "checking":
    case "reviewing":
    case "approving":
    case "sending_back":
      return { state: lane.phase };
    case "approved":
      return { state: "approved", by: lane.by };
    case "sent_back":
      return { state: "sent_back", next_run_id: lane.nextRunId };
    case "in_review":
      if (leftReview?.nextRunId) return { state: "sent_back", next_run_id: leftReview.nextRunId };
      if (leftReview)
        return { state: "moved", note: `Its card left Review unapproved, and was then ${leftReview.to}.` };
      return lane.note ? { state: "needs_review", note: lane.note } : null;
    default:
      return null;
  }
}

function nextStep(run: TeamRun): string | null {
  const { status, state } = run;
  if (awaitsPerson(run) && !state?.leftReview) return "A person must decide this. Tell the user.";
  if (state?.lane?.phase === "blocked" && state.lane.escalated)
    return "The board moved the card to triage. A person must move it back before a retry.";
  return status === "needs_input" ? "Answer the question with teammate_message." : null;
}
