import type { KeyPath, Problem } from "../problem.js";
import { DEFINITION_KEYS } from "../schema.js";
import { closest } from "../suggest.js";
import { type Fields, isMap, shown } from "../values.js";
import { allowTools, CLAUDE_KEYS } from "./claude.js";
import { CODEX_KEYS } from "./codex.js";
import { OPENCODE_KEYS, switchTools } from "./opencode.js";
import { didYouMean, Translation } from "./translation.js";

const READERS = { ...OPENCODE_KEYS, ...CODEX_KEYS, ...CLAUDE_KEYS };
/** Other programs' names for our fields. */
const SYNONYMS = {
  instructions: ["developer_instructions"],
  reasoning_effort: ["effort", "reasoningEffort", "model_reasoning_effort"],
};
const TURN_KEYS = ["maxTurns", "steps", "maxSteps"];
const KNOWN_KEYS = [
  "name",
  "disable",
  ...DEFINITION_KEYS,
  ...Object.keys(READERS),
  ...Object.values(SYNONYMS).flat(),
  ...TURN_KEYS,
];

/** Keys that it is unsafe to ignore when they are misspelt. */
const RESTRICTING_KEYS = [
  "toolsets",
  "tools",
  "review",
  "limits",
  "disable",
  ...Object.keys(READERS),
  ...TURN_KEYS,
];
const RESTRICTING_WORDS = /tool|permi|allow|den(y|ied)|sandbox|read.?only|restrict|forbid|blocked/i;
/** What is left at the top when a restriction loses its indentation. */
const NESTED_KEYS = [
  "seconds",
  "api_calls",
  "tokens",
  "check",
  "by",
  "bash",
  "read",
  "write",
  "edit",
  "webfetch",
  "*",
];
/** These sound like restrictions, or hold keys that do, but only ever add to what a teammate has. */
const ADDING_KEYS = ["sandbox_workspace_write", "mcpServers"];

const MODEL_ALIAS = /^(sonnet|opus|haiku|fable|opusplan|best)(\[1m\])?$/i;
const PARENT_MODEL = /^(inherit|default)$/i;

interface Translated {
  definition: Fields;
  errors: Problem[];
  warnings: Problem[];
  /** The file's own key for a field of the definition. */
  origins: Map<string, string>;
}

/** Turns the keys of any of the three formats, or a mix of them, into one of our definitions. */
export function translate(fields: Fields, body: string, aliases: Record<string, string>): Translated {
  const role = new Translation();
  const definition = Object.fromEntries(
    Object.entries(fields).filter(([key]) => DEFINITION_KEYS.includes(key)),
  );
  const origins = new Map<string, string>();

  for (const [field, synonyms] of Object.entries(SYNONYMS)) {
    for (const key of synonyms.filter((each) => fields[each] != null)) {
      if (definition[field] != null && definition[field] !== fields[key]) {
        role.refuse([key], `${key} and ${origins.get(field) ?? field} disagree; keep one`);
      }
      definition[field] = fields[key];
      origins.set(field, key);
    }
  }
  if (body.trim() !== "") {
    if (definition.instructions != null) {
      role.refuse(["instructions"], "instructions are given both in the front matter and below it; keep one");
    }
    definition.instructions = body;
  }
  for (const key of ["description", "instructions"]) {
    const text = definition[key] ?? "";
    definition[key] = typeof text === "string" ? text.trim() : text;
  }
  definition.model = resolveModel(fields.model, aliases, role);
  definition.limits = withTurnLimit(fields, role);

  const ownRules = readTools(fields, role);
  for (const [key, read] of Object.entries(READERS)) if (key in fields) read(fields[key], [key], role);
  definition.tools = role.narrow(ownRules);

  for (const key of Object.keys(fields)) if (!KNOWN_KEYS.includes(key)) judgeUnknown(key, fields[key], role);
  if ("disable" in fields && fields.disable !== false) {
    role.refuse(["disable"], `disable must be true or false, not ${shown(fields.disable)}`);
  }
  return { definition, errors: role.errors, warnings: role.warnings, origins };
}

/** Gives the rules if they are in our form, which holds lists where OpenCode's holds booleans. */
function readTools(fields: Fields, role: Translation): Fields | undefined {
  const { tools } = fields;
  if (isMap(tools)) {
    const values = Object.values(tools);
    if ("allow" in tools || "deny" in tools || values.length === 0 || values.some(Array.isArray))
      return tools;
    switchTools(tools, ["tools"], role);
  } else if (tools !== undefined) {
    allowTools(tools, ["tools"], role);
  }
  return undefined;
}

function resolveModel(model: unknown, aliases: Record<string, string>, role: Translation): unknown {
  if (typeof model !== "string") return model;
  const name = model.trim();
  const alias = [name, name.toLowerCase()].find((each) => Object.hasOwn(aliases, each));
  if (alias !== undefined) return aliases[alias] === "inherit" ? null : aliases[alias];
  if (PARENT_MODEL.test(name)) return null;
  if (!MODEL_ALIAS.test(name)) return name;
  role.warn(
    ["model"],
    `model ${shown(name)} is not in model_aliases, so the teammate inherits the parent's model`,
  );
  return null;
}

/** The lowest of the limits on model calls holds. */
function withTurnLimit(fields: Fields, role: Translation): unknown {
  let limits = fields.limits ?? null;
  for (const key of TURN_KEYS.filter((each) => fields[each] != null)) {
    const turns = fields[key];
    const own = limits ?? {};
    if (typeof turns !== "number" || !Number.isSafeInteger(turns) || turns < 1) {
      role.refuse([key], `${key} must be a whole number above 0, not ${shown(turns)}`);
    } else if (
      isMap(own) &&
      (own.api_calls == null || (typeof own.api_calls === "number" && turns < own.api_calls))
    ) {
      limits = { ...own, api_calls: turns };
    }
  }
  return limits;
}

function judgeUnknown(key: string, value: unknown, role: Translation): void {
  const path: KeyPath = [key];
  // OpenCode's way to say that it is a teammate.
  if (key === "mode" && (value === "subagent" || value === "all")) return;
  const meant = key === "mode" ? undefined : closest(key, KNOWN_KEYS);
  const inner = Object.keys(isMap(value) ? value : {}).find((each) => RESTRICTING_WORDS.test(each));
  const restricts =
    closest(key, RESTRICTING_KEYS) ||
    RESTRICTING_WORDS.test(key) ||
    NESTED_KEYS.includes(key) ||
    value === "deny" ||
    value === "ask" ||
    inner;
  if (ADDING_KEYS.includes(key)) {
    role.warn(path, `${shown(key)} is ignored`);
  } else if (restricts) {
    const advice = didYouMean(/^allowed.?tools$/i.test(key) ? "tools" : meant);
    role.refuse(path, `unknown key ${shown(key)} may be a restriction, so it cannot be ignored${advice}`);
  } else {
    role.warn(path, `${shown(key)} is ignored${didYouMean(meant)}`);
  }
}
