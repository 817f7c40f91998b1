import { length } from "@hermes-teammates/text";
import { MAX_SUMMARY_CHARS } from "../ending.js";
import { mergeReceipt } from "../receipt.js";
import type { Run, StoredResult } from "../run.js";
import { isFinal } from "../status.js";
import type { OldRow } from "./old-rows.js";

const LEFT_RUNNING =
  "Imported from the old ledger, where it was still running. Its result was never recorded.";

export function runOf(row: OldRow, now: number): Run {
  const summary = asText(row.summary);
  const storedChars = summary === null ? null : length(summary);
  const deliveredChars = asNumber(row.summary_chars);
  const run: Run = {
    id: row.run_id,
    conversation: row.owner_session_id,
    teammate: row.teammate,
    goal: row.goal,
    status: isFinal(row.status) ? row.status : "unknown",
    kind: "task",
    owner: "legacy",
    previousRunId: null,
    requestId: null,
    board: asText(row.kanban_board),
    cardId: asText(row.kanban_task),
    cardOutcome: asText(row.kanban_outcome),
    createdAt: row.created_at,
    completedAt: asNumber(row.completed_at),
    readAt: null,
    notifiedAt: asNumber(row.notified_at),
    roleHash: asText(row.role_hash),
    provider: asText(row.provider),
    model: asText(row.model),
    requestedRoute: asText(row.requested_route),
    requestedEffort: asText(row.requested_effort),
    unsupported: asNames(row.unsupported),
    progress: null,
    state: null,
    summary,
    summaryChars: deliveredChars ?? storedChars,
    // Early releases did not record a cut, so a summary that fills the limit counts as cut.
    summaryClipped:
      deliveredChars === null ? (storedChars ?? 0) >= MAX_SUMMARY_CHARS : Boolean(row.summary_clipped),
    error: asText(row.error),
    resultHash: asText(row.result_hash),
    receipt: mergeReceipt(
      {},
      {
        apiCalls: row.api_calls,
        durationSeconds: row.duration_seconds,
        tokensInput: row.tokens_input,
        tokensOutput: row.tokens_output,
        tokensCacheRead: row.tokens_cache_read,
        tokensCacheWrite: row.tokens_cache_write,
        tokensReasoning: row.tokens_reasoning,
      },
    ),
  };
  return row.status === "running"
    ? { ...run, status: "interrupted", error: LEFT_RUNNING, completedAt: now }
    : run;
}

/** The text that the run's summary has no room for, if the old ledger has it. */
export function wholeResultIn(row: OldRow): StoredResult | null {
  const whole = asText(row.whole_text);
  if (whole) return { text: whole, truncated: Boolean(row.whole_truncated) };
  const summary = asText(row.summary);
  if (summary === null || length(summary) <= MAX_SUMMARY_CHARS) return null;
  return { text: summary, truncated: (asNumber(row.summary_chars) ?? 0) > length(summary) };
}

function asText(value: unknown): string | null {
  return value == null ? null : String(value);
}

function asNumber(value: unknown): number | null {
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}

function asNames(json: unknown): string[] {
  const names: unknown = JSON.parse(asText(json) ?? "[]");
  return Array.isArray(names) ? names.map(String) : [];
}
