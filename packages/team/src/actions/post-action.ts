import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { failureReply, type Reply } from "../reply.js";
import { type Action, TAKE_SECONDS } from "./action.js";

const LOOK_SECONDS = 0.05;
const ANSWER_SECONDS = 30;
const SENDER = "sender";

type Ports = Pick<Core, "ledger" | "clock">;

/**
 * Leaves an action in the ledger for the process that can carry it out, and waits for its answer. With
 * `carryOut`, that process is this one. The same `id` again gives the same answer, and does nothing more.
 */
export async function postAction(
  ports: Ports,
  id: string,
  action: Action,
  carryOut?: () => Promise<unknown>,
): Promise<Reply> {
  const { ledger } = ports;
  const posted = await ledger.postAction({ id, runId: action.runId, request: action });
  if (JSON.stringify(posted.request) !== JSON.stringify(action))
    throw new Refusal("invalid_action", "That id was used for another action.");
  if (carryOut && (await ledger.takeAction(id, SENDER)))
    await ledger.answerAction(id, await carryOut().catch(failureReply));
  return awaitAnswer(ports, id, action);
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
  throw new Refusal(
    "no_answer",
    "A process took the action and has not answered. Look at the run before trying again.",
  );
}

function nobodyThere({ type }: Action): Refusal {
  const needs = {
    stop: "No live process owns this run",
    message: "No live process has this run or its conversation",
    approve: "No live process can reach this run's board",
    request_changes: "No live process has this run's conversation",
  };
  const remedy =
    type === "message" || type === "request_changes" ? " Ask for it in a chat with the agent." : "";
  return new Refusal("no_live_process", `${needs[type]}, so nothing was done.${remedy}`);
}
