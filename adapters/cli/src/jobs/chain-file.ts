import type { LoadedRoster } from "@hermes-teammates/roster";
import type { Step as TeamStep } from "@hermes-teammates/team";
import * as v from "valibot";
import { objectionTo } from "../checked-roster.js";
import { FileProblems } from "../exit.js";
import { mapOf, readYamlFile, validate, words } from "../yaml-file.js";

const EXAMPLE = "steps: [{teammate: scout, title: Find the bug}]";
const AFTER_RULE = "must be a list of earlier steps' numbers, counted from 0, such as [0, 1]";

const Text = v.pipe(v.string("must be text; put it in quotes"), v.trim());

const Step = mapOf(
  {
    teammate: words("must be a teammate's name"),
    title: v.optional(words("must be text that says what to do")),
    body: v.nullish(Text, ""),
    goal: v.nullish(Text),
    context: v.nullish(v.string("must be text; put it in quotes")),
    after: v.optional(
      v.array(v.pipe(v.number(AFTER_RULE), v.integer(AFTER_RULE), v.minValue(0, AFTER_RULE)), AFTER_RULE),
    ),
  },
  EXAMPLE,
);

const ChainFile = mapOf(
  { steps: v.pipe(v.array(Step, `must be a list, as in ${EXAMPLE}`), v.nonEmpty("must have a step")) },
  EXAMPLE,
);

export type ChainStep = TeamStep & { after: number[] };

/** The steps in one spelling, since they are what names a chain: a change of layout must not start a new one. */
export function readChainFile(path: string, roster: LoadedRoster): ChainStep[] {
  const { value, locate } = validate(readYamlFile(path), ChainFile);
  const problems = value.steps.flatMap(({ teammate, title, goal, after = [] }, index) => {
    const objection = objectionTo(roster, teammate);
    return [
      ...(objection ? [locate(["steps", index, "teammate"], `"${teammate}" ${objection}`)] : []),
      ...(title || goal ? [] : [locate(["steps", index, "title"], `is missing; add it, as in ${EXAMPLE}`)]),
      ...(after.some((step) => step >= index) ? [locate(["steps", index, "after"], AFTER_RULE)] : []),
    ];
  });
  if (problems.length > 0) throw new FileProblems(problems);
  return value.steps.flatMap(({ title, goal, context, ...step }, index) => {
    const name = title ? { title, goal: goal ?? undefined } : goal && { goal };
    const after = step.after ?? (index === 0 ? [] : [index - 1]);
    return name ? [{ ...name, ...step, context: context ?? undefined, after }] : [];
  });
}
