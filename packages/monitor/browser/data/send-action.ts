import type { Action } from "@hermes-teammates/team";
import { type Answer, post } from "./request.js";

/** After these, nobody knows whether the action was carried out. */
const UNCERTAIN = ["unreachable", "no_answer", "internal_error", "ledger_busy"];

/** The id of each action that has no certain answer yet. Sending the same action again reuses it. */
const ids = new Map<string, string>();

export async function sendAction(action: Action): Promise<Answer<unknown>> {
  const intent = JSON.stringify(action);
  const id = ids.get(intent) ?? crypto.randomUUID();
  ids.set(intent, id);
  const answer = await post(`/api/actions/${id}`, action);
  if (!answer.ok && UNCERTAIN.includes(answer.error))
    return {
      ...answer,
      message: `${answer.message} It is safe to send this again: it is applied only once.`,
    };
  ids.delete(intent);
  return answer;
}
