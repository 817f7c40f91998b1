import type * as v from "valibot";

/** One argument of a tool: its schema, the code that a bad value gets, and what it must be. */
export interface Argument<Value> {
  schema: v.GenericSchema<unknown, Value>;
  code: string;
  /** Completes "must be …". */
  rule: string;
  /** For the model. Left out where the name says it all. */
  description?: string;
  /** For a list of objects that the handler checks one by one, their fields. */
  items?: Arguments;
  /** What the model is shown, if the tool also reads forms that are not worth their tokens. */
  listedAs?: v.GenericSchema;
}

export type Arguments = Record<string, Argument<unknown>>;
