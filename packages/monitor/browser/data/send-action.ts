import type { Action } from "@hermes-teammates/team";
import { type Answer, post } from "./request.js";

/** After these, nobody knows whether the action was carried out. */
const UNCERTAIN = ["unreachable", "no_answer", "internal_error", "ledger_busy"];

/** An action keeps its id until it has a certain answer, even across a reload, so a resend is applied once. */
export async function sendAction(action: Action): Promise<Answer<unknown>> {
  const intent = JSON.stringify(action);
  const id = sessionStorage.getItem(intent) ?? crypto.randomUUID();
  sessionStorage.setItem(intent, id);
  const answer = await post(`/api/actions/${id}`, action);
  if (!answer.ok && UNCERTAIN.includes(answer.error))
    return {
      ...answer,
      message: `${answer.message} It is safe to send this again: it is applied only once.`,
    };
  sessionStorage.removeItem(intent);
  return answer;
}
