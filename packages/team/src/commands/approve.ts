import { approveCompleted, approveHandOff, handOffInReview } from "../cards/approve.js";
import { isCompletedUnsettled, requirePersonIfEscalated } from "../cards/escalation.js";
import { laneCard } from "../cards/lane-access.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { reviewOf, withoutNulls } from "../replies/rows.js";
import type { ApproveReply } from "../replies/types.js";
import { announce } from "../runs/record.js";
import { isSettled, type TeamRun } from "../runs/run-state.js";
import { requireRun } from "../runs/wait.js";
import { needsLanding } from "../worktrees/state.js";
import { workView } from "../worktrees/view.js";
import { approveWork, requireLandable } from "./approve-work.js";
import { type Arguments, readerOf } from "./arguments.js";
import type { Call } from "./call.js";
import { runIdArgument, type Waiting, waitArgument } from "./shared-arguments.js";

export interface ApproveArguments extends Waiting {
  run_id: string;
  /** That of the result that was read. If the run's is another, nothing is approved. */
  result_hash?: string | null;
}

export const APPROVE = {
  run_id: { ...runIdArgument, description: "The run whose result you have read" },
  wait_seconds: { ...waitArgument("invalid_wait", 0), description: "Then wait for the chain's next card" },
} satisfies Arguments;

/** An approval needs no host, so any process that has the ledger and the board can make one. */
export interface ApproveCall extends Pick<Call, "conversation" | "person"> {
  core: Pick<Core, "ledger" | "board" | "clock" | "newId">;
  /** With it, a model can approve only the lane's cards. */
  config: Config | null;
  /** A merge needs a team, which runs its check and can send it back. */
  team?: Core;
}

export async function approve(call: ApproveCall, args: ApproveArguments): Promise<ApproveReply> {
  const { core, config, person } = call;
  const run = await requireRun(core, call.conversation, readerOf(APPROVE, args)("run_id"));
  if (!run.cardId)
    throw new Refusal("kanban_task_not_found", `Run ${run.id} has no card, so needs no approval.`);
  // A person may overrule a gate that is still judging. An agent may not.
  if (!person && !isSettled(run))
    throw new Refusal("not_finished", `Run ${run.id} is still working or being checked. Wait for it first.`);
  requirePersonIfEscalated(run, person);
  const seenHash = args.result_hash === undefined ? run.resultHash : args.result_hash;
  const by = { by: person ?? "the parent agent", isPerson: person !== null, key: core.newId() };
  if (needsLanding(run.state)) {
    await requireLandable(core, run, seenHash, by.isPerson);
    if (!call.team)
      throw new Refusal(
        "no_live_process",
        `The work of run ${run.id} must be merged, which only a team can do.`,
      );
    return replyFor(await approveWork(call.team, run, by));
  }
  const isCompleted = seenHash === run.resultHash && (await isCompletedUnsettled(core, run));
  const handOff = isCompleted ? null : await handOffInReview(core, run, seenHash);
  if (handOff && !person && config) await laneCard(core, config, handOff.card, "review");
  const approved = await (handOff ? approveHandOff(core, run, handOff, by) : approveCompleted(core, run, by));
  if (call.team) announce(call.team, approved);
  return replyFor(approved);
}

function replyFor(run: TeamRun): ApproveReply {
  const work = workView(run.state ?? {});
  const merge = work && withoutNulls({ work, review: reviewOf(run) });
  return { ok: true, run_id: run.id, kanban_task: run.cardId ?? "", result_hash: run.resultHash, ...merge };
}
