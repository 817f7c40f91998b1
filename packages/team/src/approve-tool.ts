import { type Board, carryOut } from "@hermes-teammates/lane";
import type { Ledger } from "@hermes-teammates/ledger";
import { cardRunOf } from "./cards/effects.js";
import { type Clock, systemClock } from "./clock.js";
import type { Config } from "./config.js";
import type { Core } from "./core.js";
import { handOffOnScreen } from "./desk/approve.js";
import type { Approval } from "./desk/views.js";
import { TeamError } from "./errors.js";
import { type Change, laneChange } from "./runs/record.js";
import { cardOf, isSettled, type TeamRun } from "./runs/run-state.js";
import type { Caller } from "./team.js";
import type { Reply } from "./tools/call.js";
import type { ToolDescription } from "./tools/catalog.js";
import { inputOf } from "./tools/define.js";
import { failureReply } from "./tools/replies.js";
import { runIdArgument } from "./tools/shared-arguments.js";

const APPROVER = "the parent agent";

/** A tool that an adapter offers beside the team's eight. */
export interface ExtraTool extends Pick<ToolDescription, "name" | "hint" | "details" | "parameters"> {
  /** Never rejects: a failure is `{ ok: false, error, message }`. */
  call(args: unknown, caller: Caller): Promise<Reply>;
}

/** The team's own ledger, board and config. */
export interface ApproveToolOptions {
  ledger: Ledger;
  board: Board;
  config: () => Config | Promise<Config>;
  clock?: Clock;
}

/** `teammate_approve`, for hosts whose board gives an agent no way to complete a card. */
export function createApproveTool(options: ApproveToolOptions): ExtraTool {
  return {
    name: "teammate_approve",
    hint: "Approve a run's result, which completes its card.",
    details: "The card must be in Review. Cards that depend on it become ready.",
    parameters: {
      type: "object",
      properties: { run_id: { type: "string", description: "The run whose result you have read" } },
      required: ["run_id"],
    },
    call: (args, caller) => approve(options, args, caller).catch(failureReply),
  };
}

async function approve(options: ApproveToolOptions, args: unknown, { conversation }: Caller): Promise<Reply> {
  const { board, config, clock = systemClock } = options;
  const ledger = options.ledger as Core["ledger"];
  const run = await ledger.get(inputOf({ run_id: runIdArgument }, Object(args)).read("run_id"));
  if (!run || run.conversation !== conversation)
    throw new TeamError("unknown_run", "This conversation has no run with that id.");
  if (!cardOf(run))
    throw new TeamError("kanban_task_not_found", `Run ${run.id} has no card, so needs no approval.`);
  // A person may overrule a gate that is still judging. An agent may not.
  if (!isSettled(run))
    throw new TeamError(
      "not_finished",
      `Run ${run.id} is still working or being checked. Wait for it first.`,
    );

  const { card, attempt } = await handOffOnScreen(board, run, run.resultHash);
  const { lane } = (await config()).settings;
  if ((await board.getCard(card))?.assignee?.trim().toLowerCase() !== lane)
    throw new TeamError("kanban_task_not_in_lane", `Card ${card.id} is no longer assigned to ${lane}.`);
  const by = `${APPROVER}, for result ${run.resultHash}`;
  if ((await carryOut(board, cardRunOf(run), { type: "approve", attempt, by }))?.type !== "approved")
    throw new TeamError("result_changed", `Card ${card.id} has just changed, or waits for another card.`);
  const approval: Approval = { result_hash: run.resultHash, at: clock.now() };
  await ledger.update(run.id, (current) => ({ ...laneApproval(current), documents: { approval } }));
  return { ok: true, run_id: run.id, kanban_task: card.id, result_hash: run.resultHash };
}

/** By way of `approving`, since the lane credits an approval straight from Review to a person. */
function laneApproval(run: TeamRun): Change | null {
  if (run.state?.lane?.phase !== "in_review") return null;
  const state = { ...run.state, lane: { phase: "approving", by: APPROVER } as const };
  return laneChange({ ...run, state }, { type: "approved" });
}
