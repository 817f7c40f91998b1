import { isLive } from "@hermes-teammates/ledger";
import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { approve, handOffInReview, noCard } from "../cards/approve.js";
import type { Core } from "../core.js";
import { TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Reply } from "../reply.js";
import { failureReply } from "../reply.js";
import type { TeamRun } from "../runs/run-state.js";
import { type Action, ActionSchema, TAKE_SECONDS } from "./action.js";

const LOOK_SECONDS = 0.05;
const ANSWER_SECONDS = 30;
const SENDER = "sender";

type Ports = Pick<Core, "ledger" | "board" | "clock">;

/** Posts an action and waits for its answer. The same `id` again gives the same answer, and does nothing more. */
export async function sendAction(ports: Ports, id: string, given: unknown): Promise<Reply> {
  const { ledger, board, clock } = ports;
  const parsed = v.safeParse(ActionSchema, given);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const why = cut(issue.message, LIMITS.rosterTextChars);
    throw new TeamError("invalid_action", `The ${v.getDotPath(issue) ?? "action"} is not valid. ${why}.`);
  }
  const action = parsed.output;
  const run = await ledger.get(action.runId);
  if (!run)
    throw new TeamError("unknown_run", `There is no run ${cut(action.runId, LIMITS.rosterTextChars)}.`);
  await refuseHopeless(ports, run, action).catch(async (refusal) => {
    // What makes it hopeless may be this very action, sent a moment earlier.
    if (!(await ledger.action(id))) throw refusal;
  });
  const posted = await ledger.postAction({ id, runId: run.id, request: action });
  if (JSON.stringify(posted.request) !== JSON.stringify(action))
    throw new TeamError("invalid_action", "That id was used for another action.");
  // An approval needs no team, only the board.
  if (action.type === "approve" && board && (await ledger.takeAction(id, SENDER))) {
    const answer = await handOffInReview(board, run, action.resultHash)
      .then((handOff) => approve({ ledger, board, clock }, run, handOff, "a person"))
      .catch(failureReply);
    await ledger.answerAction(id, answer);
  }
  return awaitAnswer(ports, id, action);
}

/** Says at once what any taker would say, even if there is none. */
async function refuseHopeless({ board }: Ports, run: TeamRun, action: Action): Promise<void> {
  if (action.type === "stop" && !isLive(run.status))
    throw new TeamError("already_terminal", `Run ${run.id} has ended: ${run.status}.`);
  if (action.type === "message" && run.status !== "running" && run.status !== "needs_input")
    throw new TeamError("not_running", `Run ${run.id} is ${run.status}.`);
  if (action.type === "stop" || action.type === "message") return;
  if (board) await handOffInReview(board, run, action.resultHash);
  else if (!run.cardId) throw noCard(run);
}

async function awaitAnswer({ ledger, clock }: Ports, id: string, action: Action): Promise<Reply> {
  for (let waited = 0; waited < ANSWER_SECONDS; waited += LOOK_SECONDS) {
    const posted = await ledger.action(id);
    if (posted?.answer) return posted.answer as Reply;
    // Taking it ourselves makes sure that nobody carries it out after the person was told that nobody did.
    if (waited >= TAKE_SECONDS && !posted?.takenBy && (await ledger.takeAction(id, SENDER)))
      await ledger.answerAction(id, failureReply(nobodyThere(action)));
    else await new Promise<void>((resolve) => clock.after(LOOK_SECONDS, resolve));
  }
  throw new TeamError(
    "no_answer",
    "A process took the action and has not answered. Look at the run before trying again.",
  );
}

function nobodyThere({ type }: Action): TeamError {
  const needs = {
    stop: "No live process owns this run",
    message: "No live process has this run or its conversation",
    approve: "No live process can reach this run's board",
    request_changes: "No live process has this run's conversation",
  };
  const remedy =
    type === "message" || type === "request_changes" ? " Ask for it in a chat with the agent." : "";
  return new TeamError("no_live_process", `${needs[type]}, so nothing was done.${remedy}`);
}
