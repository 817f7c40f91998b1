import { isLive, type PostedAction } from "@hermes-teammates/ledger";
import * as v from "valibot";
import { approve, handOffInReview } from "../cards/approve.js";
import { requireBoard } from "../cards/lane-access.js";
import type { Core } from "../core.js";
import type { Reply } from "../reply.js";
import { failureReply } from "../reply.js";
import { announce } from "../runs/record.js";
import type { TeamRun } from "../runs/run-state.js";
import type { Caller } from "../team.js";
import { type Action, ActionSchema, TAKE_SECONDS } from "./action.js";

/** How long other processes leave an action to the one that ran the run. */
const OWNER_FIRST_SECONDS = 0.5;

type CallTool = (tool: string, args: unknown, caller: Caller) => Promise<Reply>;

/** Carries out the actions that people post from other processes, until the returned function is called. */
export function takeActions(core: Core, call: CallTool): () => void {
  const look = async (): Promise<void> => {
    // An older one was given up by its sender, or its sender is gone.
    const open = await core.ledger.openActions(core.clock.now() - TAKE_SECONDS);
    await Promise.all(open.map((posted) => take(core, call, posted)));
  };
  try {
    return core.ledger.onAction(() =>
      look().catch((error) => core.report("carrying out a person's action", error)),
    );
  } catch (error) {
    // A system that has run out of file watchers must still have a team.
    core.report("listening for a person's actions, so none will be taken here", error);
    return () => {};
  }
}

async function take(core: Core, call: CallTool, { id, runId, request }: PostedAction): Promise<void> {
  const run = await core.ledger.get(runId);
  if (!run || !v.is(ActionSchema, request) || !(await canCarryOut(core, run, request))) return;
  if (run.owner !== core.host.owner && (await core.host.isAlive(run.owner)))
    await new Promise<void>((resolve) => core.clock.after(OWNER_FIRST_SECONDS, resolve));
  if (core.closing.aborted || !(await core.ledger.takeAction(id, core.host.owner))) return;
  await core.ledger.answerAction(id, await carryOut(core, call, run, request).catch(failureReply));
}

/** A live run can be reached only by its owner, and new work needs a process that has its conversation. */
async function canCarryOut({ host, board }: Core, run: TeamRun, { type }: Action): Promise<boolean> {
  if (type === "approve") return board !== null;
  if (isLive(run.status)) return run.owner === host.owner;
  return type === "stop" || (await host.refusal(run.conversation)) !== "conversation_closed";
}

async function carryOut(core: Core, call: CallTool, run: TeamRun, action: Action): Promise<Reply> {
  const caller = { conversation: run.conversation };
  switch (action.type) {
    case "stop":
      return call(
        "teammate_stop",
        { run_id: run.id, reason: action.reason ?? "Stopped by a person." },
        caller,
      );
    case "message":
      return call("teammate_message", { run_id: run.id, message: action.message }, caller);
    case "approve": {
      const board = requireBoard(core);
      const handOff = await handOffInReview(board, run, action.resultHash);
      const reply = await approve({ ...core, board }, run, handOff, "a person");
      announce(core, (await core.ledger.get(run.id)) ?? run);
      return reply;
    }
    case "request_changes": {
      const { card } = await handOffInReview(requireBoard(core), run, action.resultHash);
      return call(
        "teammate_request_changes",
        { kanban_task: card.id, board: card.board, feedback: action.feedback },
        caller,
      );
    }
  }
}
