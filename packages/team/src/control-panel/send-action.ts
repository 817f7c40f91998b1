import { isLive } from "@hermes-teammates/ledger";
import { cut } from "@hermes-teammates/text";
import { PERSON, type Posted, PostedSchema, parseAction } from "../actions/action.js";
import { postAction } from "../actions/post-action.js";
import { handOffInReview, noCard } from "../cards/approve.js";
import { isCompletedUnsettled } from "../cards/escalation.js";
import { approve } from "../commands/approve.js";
import { requireLandable } from "../commands/approve-work.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Reply } from "../reply.js";
import type { TeamRun } from "../runs/run-state.js";
import { needsLanding } from "../worktrees/state.js";

type Ports = Pick<Core, "ledger" | "board" | "clock" | "newId">;

/** Has a person's action carried out, once for each `id`, by whichever process can. */
export async function sendAction(ports: Ports, id: string, given: unknown): Promise<Reply> {
  const { ledger, board } = ports;
  const action = parseAction(PostedSchema, given);
  const run = await ledger.get(action.runId);
  if (!run) throw new Refusal("unknown_run", `There is no run ${cut(action.runId, LIMITS.rosterTextChars)}.`);
  await refuseHopeless(ports, run, action).catch(async (refusal) => {
    // What makes it hopeless may be this very action, sent a moment earlier.
    if (!(await ledger.action(id))) throw refusal;
  });
  if (action.type !== "approve" || !board || needsLanding(run.state)) return postAction(ports, id, action);
  const call = { core: ports, config: null, conversation: run.conversation, person: PERSON };
  return postAction(ports, id, action, () =>
    approve(call, { run_id: run.id, result_hash: action.resultHash }),
  );
}

/** Says at once what any taker would say, even if there is none. */
async function refuseHopeless(ports: Ports, run: TeamRun, action: Posted): Promise<void> {
  if (action.type === "stop" && !isLive(run.status))
    throw new Refusal("already_terminal", `Run ${run.id} has ended: ${run.status}.`);
  if (action.type === "message" && run.status !== "running" && run.status !== "needs_input")
    throw new Refusal("not_running", `Run ${run.id} is ${run.status}.`);
  if (action.type === "stop" || action.type === "message" || action.type === "retry") return;
  if (action.type === "approve" && (await isCompletedUnsettled(ports, run))) return;
  if (ports.board && action.type === "approve" && needsLanding(run.state))
    await requireLandable(ports, run, action.resultHash, true);
  else if (ports.board) await handOffInReview(ports, run, action.resultHash);
  else if (!run.cardId) throw noCard(run);
}
