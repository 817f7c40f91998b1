import { cut, length } from "@hermes-teammates/text";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import { PLACEHOLDER, type Routine } from "./definition.js";
import type { Routines } from "./load.js";

export interface FilledStep {
  teammate: string;
  title: string;
  body: string;
  after?: readonly number[];
}

export function findRoutine({ valid, invalid }: Routines, name: string): Routine {
  const routine = valid.find((candidate) => candidate.name === name);
  if (routine) return routine;
  const errors = invalid.find((candidate) => candidate.name === name)?.errors;
  if (errors) throw new Refusal("config_error", errors.join(" "));
  const names = cut(valid.map((one) => one.name).join(", "), LIMITS.noteChars) || "none";
  throw new Refusal(
    "unknown_routine",
    `No routine is named "${cut(name, LIMITS.rosterTextChars)}". Routines: ${names}.`,
  );
}

/** The routine's steps with its inputs put in, once: an input that holds `{{x}}` stays as it is. */
export function fillSteps(routine: Routine, given: Record<string, string>): FilledStep[] {
  const values = valuesOf(routine, given);
  const fill = (text = ""): string =>
    text.replace(PLACEHOLDER, (_whole, name) => values.get(name) ?? "").trim();
  return routine.steps.map(({ teammate, after, ...texts }, index) => {
    const heading = fill(texts.title) || fill(texts.goal);
    if (!heading) throw new Refusal("invalid_input", `With these inputs, step ${index} has no title.`);
    const title = cut(heading.split("\n", 1)[0] ?? "", LIMITS.cardTitleChars).trim();
    // What does not fit in the title goes on the card, so that none of an input is lost.
    const parts = new Set([heading, fill(texts.goal), fill(texts.body), fill(texts.context)]);
    const body = [...parts].filter((part) => part && part !== title).join("\n\n");
    if (length(body) > LIMITS.goalChars)
      throw new Refusal(
        "invalid_input",
        `With these inputs, step ${index} passes ${LIMITS.goalChars} characters.`,
      );
    return { teammate, title, body, after };
  });
}

function valuesOf({ name: routine, inputs }: Routine, given: Record<string, string>): Map<string, string> {
  const names = inputs.map(({ name }) => name);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new Refusal(
      "invalid_input",
      `Routine ${routine} has no input "${cut(unknown, LIMITS.rosterTextChars)}". Inputs: ${names.join(", ") || "none"}.`,
    );
  }
  return new Map(
    inputs.map(({ name, default: fallback }) => {
      const value = Object.hasOwn(given, name) && given[name]?.trim() ? given[name] : fallback;
      if (typeof value !== "string")
        throw new Refusal("invalid_input", `Routine ${routine} needs the input ${name}.`);
      return [name, value];
    }),
  );
}
