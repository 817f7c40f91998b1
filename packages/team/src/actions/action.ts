import { length } from "@hermes-teammates/text";
import * as v from "valibot";
import { LIMITS } from "../limits.js";

const text = v.pipe(
  v.string(),
  v.check((given) => length(given) <= LIMITS.messageChars, `It is over ${LIMITS.messageChars} characters`),
);
const words = v.pipe(text, v.regex(/\S/, "It is blank"));
/** The `result_hash` of the result that the person was looking at. */
const resultHash = v.nullable(v.string());

export const ActionSchema = v.variant("type", [
  v.object({ type: v.literal("stop"), runId: v.string(), reason: v.optional(text) }),
  v.object({ type: v.literal("message"), runId: v.string(), message: words }),
  v.object({ type: v.literal("approve"), runId: v.string(), resultHash }),
  v.object({ type: v.literal("request_changes"), runId: v.string(), resultHash, feedback: words }),
]);

/** What a person can do to a run. `message` steers a live run, or answers a question. */
export type Action = v.InferOutput<typeof ActionSchema>;

/** How long an action waits for a process to take it. */
export const TAKE_SECONDS = 3;

/** What the sender of an action is called in the record. */
export const PERSON = "a person";
