import * as v from "valibot";
import { MAX_SKILLS } from "../limits.js";
import { skillName } from "../schema.js";
import { isMap, shown } from "../values.js";
import type { Translation } from "./translation.js";

/** Claude Code writes a list, or names with commas. A skill restricts nothing, so a bad one only warns. */
export function skillsToPreload(value: unknown, role: Translation): string[] {
  // A table is Codex's.
  if (value == null || isMap(value)) return [];
  const given = typeof value === "string" ? value.split(",") : [value].flat();
  const names = new Set(given.map((name) => (typeof name === "string" ? name.trim() : name)));
  names.delete("");
  const usable = [...names].filter((name) => v.is(skillName, name));
  const bad = [...names].find((name) => !v.is(skillName, name));
  if (bad !== undefined)
    role.warn(["skills"], `skills: what is no skill's name, such as ${shown(bad)}, is ignored`);
  if (usable.length > MAX_SKILLS) role.warn(["skills"], `skills: only the first ${MAX_SKILLS} are preloaded`);
  return usable.slice(0, MAX_SKILLS);
}
