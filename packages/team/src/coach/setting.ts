import * as v from "valibot";

/** The teammate that looks over the main agent's turns. With no `teammate`, there is none. */
export interface CoachSetting {
  teammate?: string;
  /** Default: true. */
  review?: boolean;
  /** Default: false. */
  advise?: false | "after" | "before" | "both";
  /** Advise on every Nth turn that called tools. Default: 1. */
  every?: number;
}

export const MAX_EVERY = 1000;

export const COACH_RULE = `{teammate: NAME}, with any of review: true or false, advise: after, before, both or false, and every: 1 to ${MAX_EVERY}`;

const off = v.pipe(
  v.picklist(["off"]),
  v.transform((): false => false),
);

/** `every` is a schema for a whole number, as the other settings take one. */
export function coachSchema(every: v.GenericSchema<unknown, number>): v.GenericSchema<unknown, CoachSetting> {
  const none = v.pipe(
    v.union([v.literal(false), off, v.strictObject({})]),
    v.transform(() => ({})),
  );
  return v.union([
    v.strictObject({
      teammate: v.pipe(v.string(), v.trim(), v.nonEmpty()),
      review: v.nullish(v.union([v.boolean(), off]), true),
      advise: v.nullish(v.union([v.literal(false), off, v.picklist(["after", "before", "both"])]), false),
      every: v.nullish(every, 1),
    }),
    none,
  ]);
}
