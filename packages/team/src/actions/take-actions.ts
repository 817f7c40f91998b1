import { isLive, type PostedAction, queueOf } from "@hermes-teammates/ledger";
import * as v from "valibot";
import { handOffInReview } from "../cards/approve.js";
import { sleep } from "../clock.js";
import type { Commands } from "../commands/commands.js";
import type { Core } from "../core.js";
import { failureReply } from "../reply.js";
import type { TeamRun } from "../runs/run-state.js";
import { runningServices } from "../service/presence.js";
import { PERSON, type Posted, PostedSchema, TAKE_SECONDS } from "./action.js";

type Ports = Pick<Core, "host" | "owner" | "ledger" | "board" | "clock" | "closing" | "report" | "duty">;

/** How long other processes leave an action to the one that ran the run. */
const OWNER_FIRST_SECONDS = 0.5;

/** Carries out the actions that people and other processes post, until the returned function is called. */
export function takeActions(core: Ports, commands: Commands): () => void {
  const look = async (): Promise<void> => {
    // An older one was given up by its sender, or its sender is gone.
    const open = await core.ledger.openActions(core.clock.now() - TAKE_SECONDS);
    await Promise.all(open.map((posted) => take(core, commands, posted)));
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

async function take(core: Ports, commands: Commands, { id, runId, request }: PostedAction): Promise<void> {
  const run = await core.ledger.get(runId);
  if (!run || !v.is(PostedSchema, request) || !(await canCarryOut(core, run, request))) return;
  if (await hasBetterTaker(core, run)) await sleep(core.clock, OWNER_FIRST_SECONDS);
  if (core.closing.aborted || !(await core.ledger.takeAction(id, core.owner))) return;
  await core.ledger.answerAction(id, await carryOut(core, commands, run, request).catch(failureReply));
}

/** The process that ran the run comes first, and then a service, which will still be there when the work is done. */
async function hasBetterTaker(core: Ports, { owner }: TeamRun): Promise<boolean> {
  if (owner === core.owner || queueOf(owner)) return false;
  return (
    (await core.host.isAlive(owner)) ||
    (core.duty.service === "off" && (await runningServices(core)).size > 0)
  );
}

/** A live run can be reached only by its owner, and new work needs a service or a process that has its conversation. */
async function canCarryOut({ host, board, duty }: Ports, run: TeamRun, { type }: Posted): Promise<boolean> {
  if (isLive(run.status) && type !== "approve")
    return run.owner === host.owner || queueOf(run.owner) !== null;
  if (type === "stop") return true;
  if (duty.service === "leaving") return false;
  if (type === "approve") return board !== null;
  if (await duty.isUnattended(run.conversation)) return duty.service === "on";
  return (await host.refusal(run.conversation)) !== "conversation_closed";
}

async function carryOut(core: Ports, commands: Commands, run: TeamRun, action: Posted): Promise<object> {
  const caller = { conversation: run.conversation, person: PERSON, queue: true };
  const run_id = run.id;
  switch (action.type) {
    case "stop":
      return commands.stop({ run_id, reason: action.reason }, caller);
    case "message":
      return commands[run.status === "needs_input" && !action.steerOnly ? "answer" : "steer"](
        { run_id, message: action.message },
        caller,
      );
    case "retry": {
      // Two people who retry one run get one new run. Only if that is stopped can there be another.
      const stopped = await core.ledger.count({ previousRunId: run_id, statuses: ["cancelled"] });
      return commands.retry({ run_id }, { ...caller, requestId: `retry:${run_id}:${stopped}` });
    }
    case "approve":
      return commands.approve({ run_id, result_hash: action.resultHash }, caller);
    case "request_changes": {
      const { card } = await handOffInReview(core, run, action.resultHash);
      return commands.requestChanges(
        { kanban_task: card.id, board: card.board, feedback: action.feedback },
        caller,
      );
    }
  }
}
