import { cut, length } from "@hermes-teammates/text";
import * as v from "valibot";
import { Refusal } from "../errors.js";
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
  v.object({
    type: v.literal("message"),
    runId: v.string(),
    message: words,
    steerOnly: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("approve"), runId: v.string(), resultHash }),
  v.object({ type: v.literal("request_changes"), runId: v.string(), resultHash, feedback: words }),
]);

/** What a person can do to a run. `message` steers a live run, or unless it is `steerOnly` answers a question. */
export type Action = v.InferOutput<typeof ActionSchema>;

const RetrySchema = v.object({ type: v.literal("retry"), runId: v.string() });

/** What is left in the ledger for a team to take. */
export const PostedSchema = v.variant("type", [ActionSchema, RetrySchema]);
export type Posted = v.InferOutput<typeof PostedSchema>;

export const WorkActionSchema = v.variant("type", [
  RetrySchema,
  v.object({ type: v.literal("dismiss"), itemId: v.string() }),
  v.object({
    type: v.literal("assign"),
    teammate: v.string(),
    title: v.string(),
    body: v.optional(v.string()),
  }),
  v.object({
    type: v.literal("start_routine"),
    routine: v.string(),
    inputs: v.optional(v.record(v.string(), v.string())),
  }),
]);

/** What else a person can ask for. `assign` and `start_routine` make cards, which a service takes. */
export type WorkAction = v.InferOutput<typeof WorkActionSchema>;

export function parseAction<Schema extends v.GenericSchema>(
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, given);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const why = cut(issue.message, LIMITS.rosterTextChars);
  throw new Refusal("invalid_action", `The ${v.getDotPath(issue) ?? "action"} is not valid. ${why}.`);
}

export function usedId(): Refusal {
  return new Refusal("invalid_action", "That id was used for another action.");
}

/** How long an action waits for a process to take it. */
export const TAKE_SECONDS = 3;

/** What the sender of an action is called in the record. */
export const PERSON = "a person";
