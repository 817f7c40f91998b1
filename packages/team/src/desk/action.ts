import { type Board, newestHandOff } from "@hermes-teammates/lane";
import * as v from "valibot";
import { TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { cardOf, type TeamRun } from "../runs/run-state.js";

const text = v.pipe(v.string(), v.maxLength(2 * LIMITS.messageChars));
/** The `result_hash` of the result that the person was looking at. */
const resultHash = v.nullable(v.string());

export const ActionSchema = v.variant("type", [
  v.object({ type: v.literal("stop"), runId: v.string(), reason: v.optional(text) }),
  v.object({ type: v.literal("message"), runId: v.string(), message: text }),
  v.object({ type: v.literal("approve"), runId: v.string(), resultHash }),
  v.object({ type: v.literal("request_changes"), runId: v.string(), resultHash, feedback: text }),
]);

/** What a person can do to a run. `message` steers a live run, or answers a question. */
export type Action = v.InferOutput<typeof ActionSchema>;

/** How long an action waits for a process to take it. */
export const TAKE_SECONDS = 3;

const Signed = v.object({ hermes_teammates: v.object({ run_id: v.string() }) });

/** The hand-off that a person is judging, if it is still the one that waits in Review. */
export async function handOffOnScreen(board: Board, run: TeamRun, seenHash: string | null): Promise<number> {
  const ref = cardOf(run);
  const card = ref && (await board.getCard(ref));
  if (!card) throw new TeamError("kanban_task_not_found", `Run ${run.id} has no card on the board.`);
  const handOff = newestHandOff(card);
  const writer = v.is(Signed, handOff?.metadata) ? handOff.metadata.hermes_teammates.run_id : null;
  if (!handOff || writer !== run.id || seenHash !== run.resultHash)
    throw new TeamError(
      "result_changed",
      `The newest result on card ${card.id} is not the one that you saw.`,
    );
  if (card.status !== "review")
    throw new TeamError("kanban_task_not_in_review", `Card ${card.id} is ${card.status}, not in Review.`);
  return handOff.id;
}
