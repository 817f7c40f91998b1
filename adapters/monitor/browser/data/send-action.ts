import type { PageAction } from "../../src/wire.js";
import { type Answer, type Failure, post } from "./request.js";

/** Whether the action may have been carried out, and would be a second time under a new id. */
function isUncertain({ type }: PageAction, { error }: Failure): boolean {
  // An id keeps its failure for ever. The other actions may have a new one, since they cannot happen twice.
  return error === "unreachable" || (type === "message" && ["no_answer", "ledger_busy"].includes(error));
}

/** Not `randomUUID`, which is missing from a dashboard that is reached over plain HTTP. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

/** An action keeps its id until it has a certain answer, even across a reload, so a resend is applied once. */
export async function sendAction(action: PageAction): Promise<Answer<unknown>> {
  const intent = JSON.stringify(action);
  const id = sessionStorage.getItem(intent) ?? newId();
  sessionStorage.setItem(intent, id);
  const answer = await post(`/api/actions/${id}`, action);
  if (!answer.ok && isUncertain(action, answer))
    return {
      ...answer,
      message: `${answer.message} It is safe to send this again: it is applied only once.`,
    };
  // A board that fails may have made the card all the same. The id finds it, and these ids keep no failure.
  if (answer.ok || (action.type !== "assign" && action.type !== "start_routine"))
    sessionStorage.removeItem(intent);
  return answer;
}
