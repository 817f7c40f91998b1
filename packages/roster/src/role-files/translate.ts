import type { Problem } from "../problem.js";
import { DEFINITION_KEYS } from "../schema.js";
import { type Fields, isMap, shown, unquotedFlag, unquotedNumber } from "../values.js";
import { allowTools } from "./claude.js";
import { judgeUnknown, KNOWN_KEYS, OFF_KEYS, READERS, SYNONYMS, TURN_KEYS } from "./keys.js";
import { switchTools } from "./opencode.js";
import { skillsToPreload } from "./skills.js";
import { Translation } from "./translation.js";

const MODEL_ALIAS = /^(sonnet|opus|haiku|fable|opusplan|best)(\[1m\])?$/i;
const PARENT_MODEL = /^(inherit|default)$/i;
/** OpenCode's `provider/model#variant`. */
const WITH_VARIANT = /^([^#/]+\/[^#]+)#([\w-]+)$/;

interface Translated {
  definition: Fields;
  errors: Problem[];
  warnings: Problem[];
  /** The file's own key for a field of the definition. */
  origins: Map<string, string>;
}

/** Turns the keys of any of the three formats, or a mix of them, into one of our definitions. */
export function translate(fields: Fields, body: string, aliases: Record<string, string>): Translated {
  const role = new Translation(fields.workspace != null);
  const definition = Object.fromEntries(
    Object.entries(fields).filter(([key]) => DEFINITION_KEYS.includes(key)),
  );
  // Other programs use these two names for things of another shape.
  for (const [key, isOurs] of [
    ["agent", isMap],
    ["fallback", Array.isArray],
  ] as const) {
    if (definition[key] == null || isOurs(definition[key])) continue;
    role.warn([key], `${shown(key)} is ignored`);
    delete definition[key];
  }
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
  definition.skills = skillsToPreload(fields.skills, role);
  definition.limits = withTurnLimit(fields, role);

  const ownRules = readTools(fields, role);
  for (const [key, read] of Object.entries(READERS)) if (key in fields) read(fields[key], [key], role);
  definition.tools = role.narrow(ownRules);

  for (const key of Object.keys(fields)) if (!KNOWN_KEYS.includes(key)) judgeUnknown(key, fields[key], role);
  for (const key of OFF_KEYS.filter((each) => each in fields && unquotedFlag(fields[each]) !== false)) {
    role.refuse([key], `${key} must be true or false, not ${shown(fields[key])}`);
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
  const [, base, variant] = WITH_VARIANT.exec(name) ?? [];
  if (base) {
    role.warn(
      ["model"],
      `the model's variant ${shown(variant)} is ignored; reasoning_effort sets the effort`,
    );
    return resolveModel(base, aliases, role);
  }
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
    const turns = unquotedNumber(fields[key]);
    const own = limits ?? {};
    const calls = isMap(own) ? unquotedNumber(own.api_calls) : null;
    if (typeof turns !== "number" || !Number.isSafeInteger(turns) || turns < 1) {
      role.refuse([key], `${key} must be a whole number above 0, not ${shown(turns)}`);
    } else if (isMap(own) && (calls == null || (typeof calls === "number" && turns < calls))) {
      limits = { ...own, api_calls: turns };
    }
  }
  return limits;
}
