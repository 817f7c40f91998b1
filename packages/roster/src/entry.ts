import { cut, length } from "@hermes-teammates/text";
import * as v from "valibot";
import { roleHash } from "./definition.js";
import { DESCRIPTION_CHARS, type TeammateLimits, UNKNOWN_KEYS_SHOWN } from "./limits.js";
import { type KeyPath, type LineFinder, located, type Problem } from "./problem.js";
import {
  DEFINITION_KEYS,
  type Definition,
  definitionSchema,
  namePattern,
  SECTIONS,
  WORKTREE,
} from "./schema.js";
import { unknownKey } from "./suggest.js";
import type { InvalidTeammate, Teammate } from "./teammate.js";
import { foreignDenials, misspeltTools } from "./tool-names.js";
import { unquotedDefinition } from "./unquote.js";
import { isMap, shown } from "./values.js";
import { CUT_RULE } from "./yaml-slips.js";

/** A definition as it was read, before any check. */
interface Draft {
  name: string;
  definition: unknown;
  source: string;
  limits: TeammateLimits;
  lineOf: LineFinder;
  /** What reading a role file has found already. */
  errors?: Problem[];
  warnings?: Problem[];
  /** The values that YAML cut at a "#". */
  cuts?: KeyPath[];
  requiresRoute?: boolean;
  /** It may have been written for another program, which has other skills. */
  isRoleFile?: boolean;
}

/** A teammate judged alone, before it meets the rest of the roster. */
export type Entry = { teammate: Teammate; lineOf: LineFinder } | InvalidTeammate;

export function toEntry(draft: Draft): Entry {
  const { name, source, lineOf } = draft;
  const say = ({ path, message }: Problem): string => located(source, lineOf(path), message);
  const definition = unquotedDefinition(draft.definition);
  const parsed = v.safeParse(definitionSchema, definition, { abortPipeEarly: true });
  const cuts = (draft.cuts ?? []).map((path) => ({ path, message: `${path.join(".")}: ${CUT_RULE}` }));
  // The rest of the instructions may be what the teammate must not do.
  const isGrave = ({ path }: Problem): boolean => path[0] === "instructions";
  const errors = [
    ...(draft.errors ?? []),
    ...cuts.filter(isGrave),
    ...nameProblems(draft),
    ...keyProblems(definition, DEFINITION_KEYS, []),
    ...Object.entries(SECTIONS).flatMap(([key, section]) => {
      const value = isMap(definition) ? definition[key] : undefined;
      const isUnset = value === undefined || (value === null && v.is(definitionSchema, { [key]: null }));
      return isUnset ? [] : keyProblems(value, Object.keys(section.entries), [key]);
    }),
    ...(parsed.issues ?? []).filter((issue) => !isAboutKnownKeys(issue)).map(toProblem),
    ...(parsed.success ? foreignDenials(parsed.output.tools?.deny ?? []) : []),
    ...(parsed.success
      ? [placeProblems, answerProblems, agentProblems].flatMap((find) => find(parsed.output))
      : []),
  ];
  if (!parsed.success || errors.length > 0) return { name, source, errors: errors.map(say) };

  const role = toRole(parsed.output, draft.limits);
  const warnings = [
    ...(draft.warnings ?? []),
    ...cuts,
    ...misspeltTools(role.tools),
    ...cutWarnings(parsed.output, draft.limits),
  ].map(say);
  const route = draft.requiresRoute && role.route !== null && { requiresRoute: true };
  const skills = role.skills && !draft.isRoleFile && { requiresSkills: true };
  return {
    teammate: { name, ...role, ...route, ...skills, roleHash: roleHash(role), source, warnings },
    lineOf,
  };
}

function nameProblems({ name, limits }: Draft): Problem[] {
  if (namePattern(limits.nameChars).test(name)) return [];
  const rule = `start with a-z, use only a-z, 0-9, _ and -, and have at most ${limits.nameChars} characters`;
  return [{ path: ["name"], message: `the name ${shown(name)} must ${rule}` }];
}

function placeProblems({ workspace, folder }: Definition): Problem[] {
  const message = "workspace and folder both say where the teammate works; keep one";
  return workspace && folder !== null ? [{ path: ["folder"], message }] : [];
}

function answerProblems({ decide, output_schema }: Definition): Problem[] {
  const message = "decide and output_schema both say how the teammate answers; keep one";
  return decide && output_schema ? [{ path: ["decide"], message }] : [];
}

function agentProblems(definition: Definition): Problem[] {
  if (!definition.agent) return [];
  const advice = {
    tools: "cannot be enforced on an outside agent; use agent.allow, or the agent's own settings",
    toolsets: "do not apply to an outside agent, which has its own tools; remove them",
    fallback: "does not apply to an outside agent, which calls its own models; remove it",
  };
  return (["tools", "toolsets", "fallback"] as const)
    .filter((key) => definition[key] !== null)
    .map((key) => ({ path: [key], message: `${key} ${advice[key]}` }));
}

/** What `keyProblems` says better: an unknown key, or no map, at the top or in a section. */
function isAboutKnownKeys({ type, path, received }: v.BaseIssue<unknown>): boolean {
  return type === "strict_object" && path?.[0]?.key !== "fallback" && received !== "undefined";
}

/** Valibot stops at the first unknown key and takes a list for a map, so keys are checked here. */
function keyProblems(value: unknown, known: string[], path: KeyPath): Problem[] {
  const subject = path[0] ?? "a definition";
  if (!isMap(value)) {
    const form = subject === "workspace" ? `"${WORKTREE}" or a map` : "a map";
    return [{ path, message: `${subject} must be ${form} (${known.join(", ")}), not ${shown(value)}` }];
  }
  const prefix = path.length > 0 ? `${subject}: ` : "";
  return Object.keys(value)
    .filter((key) => !known.includes(key))
    .slice(0, UNKNOWN_KEYS_SHOWN)
    .map((key) => ({ path: [...path, key], message: prefix + unknownKey(key, known) }));
}

function toProblem(issue: v.BaseIssue<unknown>): Problem {
  const path = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? key : String(key)));
  const message =
    issue.type === "strict_object" && issue.received === "undefined" ? "is missing" : issue.message;
  return { path, message: `${path.filter((key) => typeof key === "string").join(".")} ${message}` };
}

function toRole(definition: Definition, room: TeammateLimits): Parameters<typeof roleHash>[0] {
  const { agent, fallback, skills, tools, review, limits, budget, workspace, folder } = definition;
  return {
    description: cut(definition.description, DESCRIPTION_CHARS),
    instructions: cut(definition.instructions, room.instructionChars),
    toolsets: definition.toolsets,
    model: definition.model,
    route: definition.route,
    ...(fallback && fallback.length > 0 && { fallback }),
    ...(agent && {
      agent: {
        command: agent.command,
        args: agent.args,
        env: agent.env,
        passEnv: agent.pass_env,
        allow: agent.allow,
        ...(agent.mode && { mode: agent.mode }),
      },
    }),
    reasoningEffort: definition.reasoning_effort,
    ...(skills && skills.length > 0 && { skills: [...new Set(skills)] }),
    tools: tools && { allow: tools.allow ?? null, deny: tools.deny ?? [] },
    review: review && {
      check: review.check,
      by: review.by,
      maxRounds: review.max_rounds,
      approve: review.approve,
      ...(review.approve_up_to && { approveUpTo: review.approve_up_to }),
      ...(review.pass_env && { passEnv: review.pass_env }),
    },
    limits:
      limits && Object.values(limits).some((limit) => limit != null)
        ? {
            seconds: limits.seconds,
            apiCalls: limits.api_calls,
            tokens: limits.tokens,
            ...(limits.usd && { usd: limits.usd }),
          }
        : null,
    ...(budget && Object.keys(budget).length > 0 && { budget }),
    outputSchema: definition.output_schema,
    ...(definition.decide && { decide: definition.decide }),
    lessons: definition.lessons,
    canAsk: definition.can_ask,
    relay: definition.relay === "verbatim" ? "verbatim" : null,
    ...(definition.relay === "quote" && { quote: true }),
    ...(workspace && { workspace }),
    ...(folder !== null && { folder }),
  };
}

function cutWarnings(definition: Definition, limits: TeammateLimits): Problem[] {
  const warn = (key: "description" | "instructions", max: number, advice: string): Problem[] => {
    const chars = length(definition[key]);
    const message = `${key} cut from ${chars} to ${max} characters${advice}`;
    return chars > max ? [{ path: [key], message }] : [];
  };
  return [
    ...warn("description", DESCRIPTION_CHARS, ""),
    ...warn("instructions", limits.instructionChars, `; ${limits.cutAdvice}`),
  ];
}
