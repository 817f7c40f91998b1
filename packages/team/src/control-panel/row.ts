import { cut } from "@hermes-teammates/text";
import { LIMITS } from "../limits.js";
import { fullRow } from "../replies/rows.js";
import type { RunRow } from "../replies/types.js";
import type { TeamRun } from "../runs/run-state.js";

/** Without what only a parent model needs. */
export function runRow(run: TeamRun, summaryChars?: number): RunRow {
  const { ok, relay_instruction, next, ...row } = fullRow(run, summaryChars);
  return { ...row, conversation: run.conversation, board: run.board };
}

/** For lists that are sent again at every change. */
export function shortRow(run: TeamRun): RunRow {
  return { ...runRow(run, LIMITS.rosterTextChars), goal: cut(run.goal, LIMITS.rosterTextChars) };
}
