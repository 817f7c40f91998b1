import { length } from "@hermes-teammates/text";
import * as v from "valibot";
import {
  AGENT_PERMISSIONS,
  CHOICE_CHARS,
  DEFAULT_REVIEW_ROUNDS,
  GLOB_CHARS,
  GLOB_STARS,
  MAX_CHOICES,
  MAX_FALLBACKS,
  MAX_GLOBS,
  MAX_REVIEW_ROUNDS,
  MAX_SKILLS,
  MAX_TOOLSETS,
  MODEL_CHARS,
  SKILL_CHARS,
  TOOLSET_CHARS,
} from "./limits.js";
import { outputSchemaFault } from "./output-schema.js";
import { globFault, innerPathFault } from "./protects.js";
import { type Fields, shown } from "./values.js";

function mustBe(what: string): (issue: { input: unknown }) => string {
  return (issue) => `must be ${what}, not ${shown(issue.input)}`;
}

function described<S extends v.GenericSchema>(
  description: string,
  schema: S,
): v.SchemaWithPipe<readonly [S, v.DescriptionAction<v.InferOutput<S>, string>]> {
  return v.pipe(schema, v.description(description));
}

function wholeNumber(min: number, max: number, what: string): v.GenericSchema<number> {
  const message = mustBe(what);
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function namePattern(maxChars: number): RegExp {
  return new RegExp(`^[a-z][a-z0-9_-]{0,${maxChars - 1}}$`);
}

const text = v.string(mustBe("text"));
const flag = v.optional(v.boolean(mustBe("true or false")), false);
const count = v.nullish(wholeNumber(1, Number.MAX_SAFE_INTEGER, "a whole number above 0"), null);

const label = v.nullish(
  v.pipe(
    text,
    v.transform((value) => (value.trim() === "" ? null : value)),
    v.check((value) => length(value ?? "") <= MODEL_CHARS, `must be at most ${MODEL_CHARS} characters`),
  ),
  null,
);

const toolsets = v.pipe(
  v.array(
    v.pipe(
      text,
      v.trim(),
      v.regex(
        new RegExp(`^[!-~]{1,${TOOLSET_CHARS}}$`),
        mustBe(`1 to ${TOOLSET_CHARS} ASCII characters without spaces`),
      ),
    ),
    mustBe("a list such as [file, web]"),
  ),
  v.minLength(1, "must not be empty: leave it out to inherit, or set tools: {allow: []} for no tools"),
  v.maxLength(MAX_TOOLSETS, `must name at most ${MAX_TOOLSETS} toolsets`),
);

/** A host would also load a skill by its path. A colon follows the name of a plugin or a category. */
export const skillName = v.pipe(
  text,
  v.maxLength(SKILL_CHARS, `must be names of at most ${SKILL_CHARS} characters`),
  v.regex(/^\w[\w.-]*(:\w[\w.-]*)*$/, mustBe("names such as pdf or my-plugin:review, with no path")),
);

const skills = v.pipe(
  v.array(skillName, mustBe("a list such as [pdf]")),
  v.maxLength(MAX_SKILLS, `must name at most ${MAX_SKILLS} skills`),
);

/** The alphabet in which picomatch and Python's fnmatchcase agree. */
const globSchema = v.pipe(
  text,
  v.regex(
    new RegExp(`^[A-Za-z0-9_.:*?-]{1,${GLOB_CHARS}}$`),
    mustBe(`a tool name or glob of up to ${GLOB_CHARS} letters, digits and _ . : - * ?`),
  ),
  v.check((glob) => glob.split("*").length - 1 <= GLOB_STARS, `must hold at most ${GLOB_STARS} stars`),
);

const globs = v.pipe(
  v.array(globSchema, mustBe("a list such as [read_file]")),
  v.maxLength(MAX_GLOBS, `must hold at most ${MAX_GLOBS} entries`),
);

const tools = v.strictObject({
  allow: described("Only these tools. An empty list means no tools.", v.optional(globs)),
  deny: described("Never these tools, whatever allow says.", v.optional(globs)),
});

const command = v.pipe(
  v.array(v.string(mustBe("text (put it in quotes)")), mustBe("a list such as [npm, test]")),
  v.minLength(1, "must name a program"),
  v.check((words) => words[0]?.trim() !== "", "must start with a program"),
  v.check((words) => !words.some((word) => word.includes("\0")), "must not hold a NUL character"),
);

/** Does not quote the value, which might be the secret itself. */
const VARIABLE_RULE = "must be a list such as [NPM_TOKEN], each the name of an environment variable";
const variableName = v.pipe(v.string(VARIABLE_RULE), v.regex(/^[A-Za-z_]\w*$/, VARIABLE_RULE));

const word = v.pipe(
  v.string(mustBe("text (put it in quotes)")),
  v.check((value) => !value.includes("\0"), "must not hold a NUL character"),
);

/** Does not quote the values, which might be secrets. */
const ENV_RULE = "must be a map of variable to text in quotes";
const agent = v.strictObject({
  command: described(
    "A program that speaks the Agent Client Protocol. Its arguments go in args.",
    v.pipe(word, v.trim(), v.nonEmpty("must name a program")),
  ),
  args: v.nullish(v.array(word, mustBe("a list such as [acp]")), []),
  env: v.nullish(
    v.record(
      v.pipe(v.string(), v.regex(/^[A-Za-z_]\w*$/, ENV_RULE)),
      v.pipe(
        v.string(ENV_RULE),
        v.check((value) => !/^\$\{?\w/.test(value), "is not expanded; list the variable in pass_env"),
      ),
      ENV_RULE,
    ),
    {},
  ),
  pass_env: described(
    "Variables of yours that it is given.",
    v.nullish(v.array(variableName, VARIABLE_RULE), []),
  ),
  allow: described(
    "The kinds of permission request to grant. It is no sandbox.",
    v.nullish(
      v.array(
        v.picklist(AGENT_PERMISSIONS, mustBe(`one of ${AGENT_PERMISSIONS.join(", ")}`)),
        mustBe("a list such as [read, edit]"),
      ),
      [],
    ),
  ),
  mode: described("One of the agent's own modes, which decide when it asks.", label),
});

const FALLBACK_RULE = "a list such as [{model: small, route: backup}]";
const fallback = v.pipe(
  v.array(
    v.strictObject(
      {
        model: v.pipe(text, v.trim(), v.nonEmpty("must not be empty"), v.maxLength(MODEL_CHARS)),
        route: label,
      },
      `must be ${FALLBACK_RULE}`,
    ),
    mustBe(FALLBACK_RULE),
  ),
  v.maxLength(MAX_FALLBACKS, `must name at most ${MAX_FALLBACKS} models`),
);

const review = v.strictObject({
  check: described("A program and its arguments. Exit code 0 passes.", v.nullish(command, null)),
  by: described("The teammate that reviews.", v.nullish(text, null)),
  max_rounds: described(
    "Reworks before the card is left for a person.",
    v.optional(
      wholeNumber(0, MAX_REVIEW_ROUNDS, `a whole number from 0 to ${MAX_REVIEW_ROUNDS}`),
      DEFAULT_REVIEW_ROUNDS,
    ),
  ),
  approve: described("Complete a card that passed, without a person.", flag),
  approve_up_to: described(
    "The worst verdict that approve lets through. Default: concern.",
    v.nullish(v.picklist(["none", "nit", "concern"], mustBe("none, nit or concern")), null),
  ),
  pass_env: described(
    "Private variables that the check is given.",
    v.nullish(v.array(variableName, VARIABLE_RULE), null),
  ),
});

const aboveZero = mustBe("a number above 0");
const positive = v.pipe(v.number(aboveZero), v.finite(aboveZero), v.gtValue(0, aboveZero));
const limits = v.strictObject({
  seconds: v.nullish(positive, null),
  api_calls: count,
  tokens: count,
  usd: v.optional(positive),
});

const amount = mustBe("an amount of dollars, such as 20");
// An empty value is refused: it may be a figure that got lost, and must not mean no budget.
const dollars = v.optional(v.pipe(v.number(amount), v.finite(amount), v.minValue(0, amount)));
const budget = v.strictObject({ day: dollars, week: dollars, month: dollars, card: dollars });

const outputSchema = v.pipe(
  v.custom<Fields>(
    (value) => outputSchemaFault(value) === null,
    (issue) => outputSchemaFault(issue.input) ?? "",
  ),
  v.transform((value) => structuredClone(value)),
);

const choice = v.pipe(
  v.string(mustBe("text (put each in quotes: YAML may read a bare yes, no, on, off or 1 as something else)")),
  v.trim(),
  v.regex(new RegExp(`^.{1,${CHOICE_CHARS}}$`), mustBe(`1 to ${CHOICE_CHARS} characters on one line`)),
);

/** An answer's case is ignored, so it cannot tell two choices apart. */
function repeatIn(choices: string[]): string | undefined {
  const lower = choices.map((one) => one.toLowerCase());
  return choices.find((one, index) => lower.indexOf(one.toLowerCase()) < index);
}

const share = mustBe("a number from 0 to 1, such as 0.8");
const decide = v.strictObject({
  choices: described(
    "What it chooses among.",
    v.pipe(
      v.array(choice, mustBe("a list such as [ship, hold]")),
      v.minLength(2, "must name at least 2 choices"),
      v.maxLength(MAX_CHOICES, `must name at most ${MAX_CHOICES} choices`),
      v.check(
        (choices) => repeatIn(choices) === undefined,
        ({ input }) => `names ${shown(repeatIn(input))} twice`,
      ),
    ),
  ),
  threshold: described(
    "The least confidence that is acted on. Below it, a person decides.",
    v.pipe(v.number(share), v.minValue(0, share), v.maxValue(1, share)),
  ),
});

const path = v.pipe(
  text,
  v.check((value) => !value.includes("\0"), "must not hold a NUL character"),
  v.regex(/\S/, "must not be empty"),
);

function pathList(example: string, faultOf: (path: string) => string | null): v.GenericSchema<string[]> {
  const entry = v.pipe(
    text,
    v.check(
      (value) => faultOf(value) === null,
      ({ input }) => `${shown(input)} ${faultOf(input)}`,
    ),
  );
  return v.pipe(
    v.array(entry, mustBe(`a list such as ${example}`)),
    v.maxLength(MAX_GLOBS, `must hold at most ${MAX_GLOBS} entries`),
  );
}

function copyFault(path: string): string | null {
  const names = path.toLowerCase().split("/");
  const whole = names.every((name) => name === "" || name === ".");
  return (
    innerPathFault(path) ?? (whole || names.includes(".git") ? "must not be or hold git's own files" : null)
  );
}

const branch = v.pipe(text, v.regex(/^(?!-|.*(\.\.|@\{))[^\s~^:?*[\\\0]+$/, mustBe("the name of a branch")));

const workspace = v.strictObject({
  repo: described("The git repository. Default: the one that the team works in.", v.nullish(path, null)),
  base: described("The branch to start from. Default: the one that is checked out.", v.nullish(branch, null)),
  setup: described("A program and its arguments, run once in a new worktree.", v.nullish(command, null)),
  copy: described("Ignored files to bring along.", v.nullish(pathList("[.env.test]", copyFault), [])),
  protect: described(
    "Globs over paths. A change there needs a person's approval.",
    v.nullish(pathList('["test/**"]', globFault), []),
  ),
  merge: described("Merge approved work into the base branch.", flag),
});

/** The word that stands for a `workspace` with all the defaults. */
export const WORKTREE = "worktree";

/** The fields that hold a map with fixed keys. */
export const SECTIONS = { agent, tools, review, limits, budget, workspace, decide };

export const definitionSchema = v.strictObject({
  description: described("What the parent reads when it picks a teammate.", v.optional(text, "")),
  instructions: described("What the teammate reads before each task.", v.optional(text, "")),
  toolsets: described("Narrows the parent's toolsets. Leave out to inherit.", v.nullish(toolsets, null)),
  model: described("Leave out to inherit.", label),
  route: described("A provider that the host has configured.", label),
  fallback: described(
    "Models to go on with, in order, when one is out of quota, overloaded or down.",
    v.nullish(fallback, null),
  ),
  agent: described("An outside coding agent that does the work.", v.nullish(agent, null)),
  reasoning_effort: described("Leave out to inherit.", label),
  skills: described("The host's skills that it reads before each task.", v.nullish(skills, null)),
  tools: described("Globs over tool names. Deny wins.", v.nullish(tools, null)),
  review: described("What a card run must pass after it reaches Review.", v.nullish(review, null)),
  limits: described("A run that passes one of these is stopped.", v.nullish(limits, null)),
  budget: described(
    "The dollars that it may spend in a period, or on one card with its reworks and reviews.",
    v.nullish(budget, null),
  ),
  output_schema: described("A JSON Schema for the answer.", v.nullish(outputSchema, null)),
  // An empty value is refused: its lines may have got lost, and it must not mean no threshold.
  decide: described("Answer with a decision, a confidence and a reason.", v.optional(decide)),
  lessons: described("Carry review feedback into later runs.", flag),
  can_ask: described("Let the teammate end a run with a question.", flag),
  relay: described(
    "verbatim checks that the parent passes on the key lines of a result. quote lets it pass one on with a marker.",
    v.nullish(v.picklist(["verbatim", "quote"], mustBe('"verbatim" or "quote"')), null),
  ),
  workspace: described(
    `A git worktree for each card. The word ${WORKTREE} means all the defaults.`,
    v.nullish(workspace, null),
  ),
  folder: described("A plain folder to work in.", v.nullish(path, null)),
});

export type Definition = v.InferOutput<typeof definitionSchema>;

export const DEFINITION_KEYS = Object.keys(definitionSchema.entries);
