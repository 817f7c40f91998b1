import type { Board } from "@hermes-teammates/lane";
import type { Ledger } from "@hermes-teammates/ledger";
import { approve, handOffInReview } from "./cards/approve.js";
import { guarded, laneCard } from "./cards/lane-access.js";
import { type Clock, systemClock } from "./clock.js";
import type { Config } from "./config.js";
import type { Core } from "./core.js";
import { TeamError } from "./errors.js";
import type { Reply } from "./reply.js";
import { failureReply } from "./reply.js";
import { cardOf, isSettled } from "./runs/run-state.js";
import { requireRun } from "./runs/wait.js";
import type { Caller } from "./team.js";
import type { ToolDescription } from "./tools/catalog.js";
import { inputOf } from "./tools/define.js";
import { runIdArgument } from "./tools/shared-arguments.js";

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
    call: (args, caller) => approveRun(options, args, caller).catch(failureReply),
  };
}

async function approveRun(
  options: ApproveToolOptions,
  args: unknown,
  { conversation }: Caller,
): Promise<Reply> {
  const { config, clock = systemClock } = options;
  const ports = { ledger: options.ledger as Core["ledger"], board: guarded(options.board, clock), clock };
  const runId = inputOf({ run_id: runIdArgument }, Object(args)).read("run_id");
  const run = await requireRun(ports, conversation ?? "", runId);
  if (!cardOf(run))
    throw new TeamError("kanban_task_not_found", `Run ${run.id} has no card, so needs no approval.`);
  // A person may overrule a gate that is still judging. An agent may not.
  if (!isSettled(run))
    throw new TeamError(
      "not_finished",
      `Run ${run.id} is still working or being checked. Wait for it first.`,
    );

  const handOff = await handOffInReview(ports.board, run, run.resultHash);
  await laneCard(ports, await config(), handOff.card, "review");
  return approve(ports, run, handOff, "the parent agent");
}
