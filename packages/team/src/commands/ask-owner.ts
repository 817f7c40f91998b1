import type { Action } from "../actions/action.js";
import { postAction } from "../actions/post-action.js";
import type { ErrorCode } from "../error-codes.js";
import { Refusal } from "../errors.js";
import type { Failure } from "../reply.js";
import type { Call } from "./call.js";

/** Has the process that owns a live run act on it, and gives its answer. `refused` is the code if it cannot be reached. */
export async function askOwner<Answer>({ core }: Call, action: Action, refused: ErrorCode): Promise<Answer> {
  const reply = await postAction(core, `command:${core.newId()}`, action);
  if (reply.ok) return reply as Answer;
  const { ok, error, message, ...details } = reply as Failure;
  if (error !== "no_live_process") throw new Refusal(error, message, { details });
  throw new Refusal(refused, message, { details: { accepted: false, unknown_handle: true } });
}
