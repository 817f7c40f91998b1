import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { LIMITS } from "../limits.js";
import type { Arguments } from "./arguments.js";
import {
  boardArgument,
  flagArgument,
  integerIn,
  nonBlank,
  textUpTo,
  type Waiting,
} from "./shared-arguments.js";

/** One card of a chain. Its `body`, `goal` and `context` all go on the card. */
export type Step = {
  teammate: string;
  body?: string;
  context?: string;
  /** Earlier steps' indexes, from 0. Default: the one before. */
  after?: readonly number[];
} & ({ title: string; goal?: string } | { title?: string; goal: string });

export interface ChainArguments extends Waiting {
  /** The same steps in the same conversation give the same cards. */
  steps: readonly Step[];
  board?: string;
}

const ListedStep = v.object({
  title: v.pipe(v.string(), v.trim(), nonBlank(LIMITS.cardTitleChars)),
  teammate: v.string(),
  body: v.optional(v.pipe(textUpTo(LIMITS.cardBodyChars), v.description("The full brief")), ""),
  after: v.optional(
    v.pipe(v.array(integerIn(0)), v.description("Earlier steps' indexes, from 0. Default: the one before")),
  ),
});

/** Models also write a step as they would an assign. */
const GivenStep = v.pipe(
  v.object({
    ...ListedStep.entries,
    title: v.optional(ListedStep.entries.title),
    goal: v.optional(textUpTo(LIMITS.goalChars), ""),
    context: v.optional(textUpTo(LIMITS.goalChars), ""),
  }),
  v.check(({ title, goal }) => Boolean(title || goal)),
  v.transform(({ goal, context, body, ...step }) => {
    const title = step.title ?? cut(goal.trim().split("\n", 1)[0] ?? "", LIMITS.cardTitleChars).trim();
    const brief = [goal.trim() === title ? "" : goal, body, context];
    return { ...step, title, body: brief.filter(Boolean).join("\n\n") };
  }),
);

export const CHAIN = {
  steps: {
    schema: v.pipe(v.array(GivenStep), v.minLength(1), v.maxLength(LIMITS.chainSteps)),
    listedAs: v.array(ListedStep),
    code: "invalid_chain",
    rule: `1 to ${LIMITS.chainSteps} steps, each with a teammate, a title of 1 to ${LIMITS.cardTitleChars} characters and a body of at most ${LIMITS.cardBodyChars}. A step may also have a goal and a context, of at most ${LIMITS.goalChars} each`,
    description: `Up to ${LIMITS.chainSteps}`,
  },
  advance: flagArgument("invalid_chain", false, "Start each card once those before are approved"),
  start: flagArgument("invalid_chain", false, "Start only the first card"),
  wait_seconds: {
    schema: v.optional(integerIn(0, LIMITS.waitSeconds), 0),
    code: "invalid_chain",
    rule: `a whole number from 0 to ${LIMITS.waitSeconds}`,
    description: `0-${LIMITS.waitSeconds}, default 0`,
  },
  board: boardArgument,
} satisfies Arguments;
