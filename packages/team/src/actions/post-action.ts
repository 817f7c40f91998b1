import { stoppable } from "../clock.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { failureReply, type Reply } from "../reply.js";
import { NO_SERVICE } from "../service/presence.js";
import { type Posted, TAKE_SECONDS, usedId } from "./action.js";

const LOOK_SECONDS = 0.05;
const SLOW_LOOK_SECONDS = 0.5;
const ANSWER_SECONDS = 30;
const SENDER = "sender";
const NO_ANSWER = "A process took the action and has not answered. Look at the run before trying again.";

type Ports = Pick<Core, "ledger" | "clock">;

/**
 * Leaves an action in the ledger for the process that can carry it out, and waits for its answer. With
 * `carryOut`, that process is this one. The same `id` again gives the same answer, and does nothing more.
 */
export async function postAction(
  ports: Ports,
  id: string,
  action: Posted,
  carryOut?: () => Promise<unknown>,
): Promise<Reply> {
  const { ledger } = ports;
  const posted = await ledger.postAction({ id, runId: action.runId, request: action });
  if (JSON.stringify(posted.request) !== JSON.stringify(action)) throw usedId();
  if (carryOut && (await ledger.takeAction(id, SENDER)))
    await ledger.answerAction(id, await carryOut().catch(failureReply));
  return awaitAnswer(ports, id, action);
}

async function awaitAnswer({ ledger, clock }: Ports, id: string, action: Posted): Promise<Reply> {
  const timers = stoppable(clock);
  const over = { taking: false, answering: false };
  timers.after(TAKE_SECONDS, () => Object.assign(over, { taking: true }));
  timers.after(ANSWER_SECONDS, () => Object.assign(over, { answering: true }));
  try {
    for (;;) {
      const posted = await ledger.action(id);
      if (posted?.answer) return posted.answer as Reply;
      // Taking it ourselves makes sure that nobody carries it out after the sender was told that nobody did.
      if (over.taking && !posted?.takenBy && (await ledger.takeAction(id, SENDER)))
        await ledger.answerAction(id, failureReply(nobodyThere(action)));
      else if (over.answering) throw new Refusal("no_answer", NO_ANSWER);
      else
        await new Promise<void>((resolve) =>
          timers.after(over.taking ? SLOW_LOOK_SECONDS : LOOK_SECONDS, resolve),
        );
    }
  } finally {
    timers.stop();
  }
}

function nobodyThere({ type }: Posted): Refusal {
  const needs = {
    stop: "No live process owns this run",
    message: "No live process has this run or its conversation",
    approve: "No live team can complete this run's card",
    request_changes: "No live process has this run's conversation",
    retry: "No live process has this run's conversation",
  };
  const remedy = type === "stop" ? "" : ` ${NO_SERVICE} Then try again.`;
  return new Refusal("no_live_process", `${needs[type]}, so nothing was done.${remedy}`);
}
