import type { Teammate } from "@hermes-teammates/roster";
import { cut } from "@hermes-teammates/text";
import * as v from "valibot";
import { LIMITS } from "../limits.js";
import { type Schedule, scheduleProblem } from "./schedule.js";

/** A step as an operator writes it. Its texts may hold `{{input}}`. */
export interface RoutineStep {
  teammate: string;
  title?: string;
  goal?: string;
  body?: string;
  context?: string;
  /** Earlier steps' indexes, from 0. Default: the one before. */
  after?: readonly number[];
}

/** A saved chain, as an operator writes it. */
export interface RoutineDefinition {
  description?: string;
  /** An input with no default is required. */
  inputs?: Record<string, { default?: string | number | boolean; description?: string } | null>;
  schedule?: Schedule | string;
  steps: readonly RoutineStep[];
}

export interface Routine {
  name: string;
  description: string;
  inputs: { name: string; default: string | null; description: string }[];
  schedule: Schedule | null;
  steps: RoutineStep[];
}

export const PLACEHOLDER = /\{\{\s*([\w-]+)\s*\}\}/g;
const NAME = /^[A-Za-z0-9][\w-]{0,63}$/;
const INPUTS_RULE = "must be a map, such as {topic: {default: pricing}}";

/** YAML reads `2026` and `true` as something other than text. */
export const scalar = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], "must be text, in quotes if it starts with {{"),
  v.transform(String),
);
const text = v.nullish(scalar, "");
const cron = v.pipe(v.string("must be text in quotes"), v.trim());

function only<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, received }) => {
    if (expected === "never") return `is not one of ${Object.keys(entries).join(", ")}`;
    return received === "undefined" ? "is missing" : `must be a map with ${Object.keys(entries).join(", ")}`;
  });
}

const Definition = only({
  description: text,
  inputs: v.nullish(
    v.pipe(
      v.unknown(),
      v.check((given) => !Array.isArray(given) || given.length === 0, INPUTS_RULE),
      v.record(
        v.pipe(v.string(), v.regex(NAME, "must be a name of letters, digits, _ and -")),
        v.nullish(only({ default: v.nullish(scalar, null), description: text }), {}),
        INPUTS_RULE,
      ),
    ),
    {},
  ),
  schedule: v.nullish(
    v.pipe(
      v.unknown(),
      v.transform((given) => (typeof given === "string" ? { cron: given } : given)),
      only({ cron, timezone: v.optional(cron) }),
    ),
  ),
  steps: v.pipe(
    v.array(
      only({
        teammate: v.string("must be a teammate's name"),
        title: text,
        goal: text,
        body: text,
        context: text,
        after: v.optional(v.array(v.number("must be a step's index"), "must be a list of indexes")),
      }),
      "must be a list",
    ),
    v.minLength(1, "must have a step"),
    v.maxLength(LIMITS.routineSteps, `must have at most ${LIMITS.routineSteps} steps`),
  ),
});

/** The routine, or all that is wrong with it. */
export function parseRoutine(
  name: string,
  given: unknown,
  teammates: readonly Teammate[],
): Routine | string[] {
  if (!NAME.test(name)) return ["its name must be up to 64 letters, digits, _ and -"];
  const parsed = v.safeParse(Definition, given);
  if (!parsed.success) return parsed.issues.map((issue) => `${v.getDotPath(issue) ?? "it"} ${issue.message}`);
  const { description, schedule = null, steps } = parsed.output;
  const inputs = Object.entries(parsed.output.inputs).map(([key, input]) => ({ name: key, ...input }));
  const routine = { name, description, inputs, schedule, steps };
  const problems = [
    ...steps.flatMap((step, index) =>
      stepProblems(routine, step, index, teammates).map((problem) => `steps.${index} ${problem}`),
    ),
    ...timingProblems(routine),
  ];
  return problems.length > 0 ? problems : routine;
}

function stepProblems(
  { inputs }: Routine,
  { teammate, title, goal, body, context, after = [] }: RoutineStep,
  index: number,
  teammates: readonly Teammate[],
): string[] {
  const used = [...[title, goal, body, context].join("\n").matchAll(PLACEHOLDER)].map(([, name]) => name);
  const unknown = used.find((name) => !inputs.some((input) => input.name === name));
  return [
    !teammates.some(({ name }) => name === teammate) &&
      `names "${cut(teammate, LIMITS.rosterTextChars)}", which is not one of the teammates`,
    !title?.trim() && !goal?.trim() && "needs a title or a goal",
    !after.every((parent) => Number.isInteger(parent) && parent >= 0 && parent < index) &&
      "may come after only earlier steps, counted from 0",
    unknown && `uses {{${unknown}}}, which is not one of its inputs`,
  ].filter((problem) => typeof problem === "string");
}

function timingProblems({ schedule, inputs }: Routine): string[] {
  if (!schedule) return [];
  const required = inputs.find((input) => input.default === null);
  return [
    scheduleProblem(schedule),
    required && `it has a schedule, so its input ${required.name} needs a default`,
  ].filter((problem) => typeof problem === "string");
}
