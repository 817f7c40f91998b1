import type { LedgerErrorCode } from "@hermes-teammates/ledger";

/** Why a tool or a command failed. A later release may add codes. */
export type ErrorCode =
  | LedgerErrorCode
  | "internal_error"
  | "team_closed"
  // The call
  | "unknown_tool"
  | "no_session"
  | "arguments_too_large"
  | `invalid_${"arguments" | "action" | "assign" | "board" | "chain" | "feedback" | "goal" | "kanban_task" | "message" | "offset" | "roster" | "wait"}`
  // The teammate and its host
  | "unknown_teammate"
  | "teammate_required"
  | "config_error"
  | "unsupported"
  | "spawn_paused"
  | "nested_teammate"
  | "conversation_closed"
  | "too_many_live_runs"
  | "over_budget"
  | "launch_failed"
  | "workspace_unavailable"
  | "not_unattended"
  // Routines, messages and the inbox
  | "unknown_routine"
  | "invalid_input"
  | "not_delivered"
  | "unknown_item"
  // The run
  | "unknown_run"
  | "unknown_chain"
  | "source_run_not_found"
  | "source_run_not_finished"
  | "not_running"
  | "not_finished"
  | "not_retryable"
  | "already_terminal"
  | "stop_refused"
  | "steer_refused"
  | "no_live_process"
  | "no_answer"
  // The card
  | "unknown_board"
  | "lane_is_profile"
  | "result_changed"
  | "needs_person"
  | `kanban_${"unavailable" | "chain_failed" | "claim_failed" | "reopen_failed"}`
  | `kanban_task_not_${"found" | "in_lane" | "in_review" | "ready"}`;
