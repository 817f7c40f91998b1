import { parse } from "node:path";
import type { Part } from "../assemble.js";
import { toEntry } from "../entry.js";
import { ROLE_FILE_LIMITS } from "../limits.js";
import { type LineFinder, located, Unreadable } from "../problem.js";
import { shown } from "../values.js";
import { type RoleDocument, readMarkdown, readToml } from "./document.js";
import { translate } from "./translate.js";

/** One of these tells a role from a docs page or another program's config. */
const ROLE_KEYS = ["name", "description", "instructions", "developer_instructions"];
const MARKDOWN_ROLE_KEYS = [
  ...ROLE_KEYS,
  "mode",
  "model",
  "tools",
  "toolsets",
  "permission",
  "disallowedTools",
];

export function readRoleFile(text: string, path: string, aliases: Record<string, string>): Part {
  const skip = (reason: string): Part => ({ entries: [], errors: [], skipped: located(path, null, reason) });
  const toml = /\.toml$/i.test(path);
  try {
    const document = toml ? readToml(text) : readMarkdown(text);
    if (!document) return skip("no front matter");
    const keys = toml ? ROLE_KEYS : MARKDOWN_ROLE_KEYS;
    if (!keys.some((key) => key in document.fields)) return skip("no name or description");
    if (document.fields.disable === true) return skip("disabled");
    return toPart(document, path, aliases);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    // Under its own name, the broken file keeps a namesake from taking its place.
    const name = nameFor(/^name *[:=](.*)$/m.exec(text)?.[1], path);
    return {
      entries: [{ name, source: path, errors: [located(path, error.line, error.message)] }],
      errors: [],
    };
  }
}

export function refuseRoleFile(reason: string, path: string): Part {
  return {
    entries: [{ name: nameFor(null, path), source: path, errors: [located(path, null, reason)] }],
    errors: [],
  };
}

function toPart(document: RoleDocument, path: string, aliases: Record<string, string>): Part {
  const { definition, errors, warnings, origins } = translate(document.fields, document.body, aliases);
  const given = document.fields.name ?? parse(path).name;
  const name = nameFor(given, path);
  if (typeof given !== "string") {
    errors.push({ path: ["name"], message: `name must be text, not ${shown(given)}` });
  } else if (given !== name) {
    warnings.unshift({ path: ["name"], message: `${shown(given)} is called ${shown(name)} here` });
  }
  const lineOf: LineFinder = ([key = "", ...rest]) =>
    document.lineOf([origins.get(String(key)) ?? key, ...rest]);
  const draft = { name, definition, source: path, limits: ROLE_FILE_LIMITS, lineOf, errors, warnings };
  return { entries: [toEntry(draft)], errors: [] };
}

/** Falls back on the file's name. If that has no Latin letter either, it is kept for the error to quote. */
function nameFor(given: unknown, path: string): string {
  const stem = parse(path).name;
  return (typeof given === "string" && normalise(given)) || normalise(stem) || stem;
}

function normalise(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[^a-z0-9_-]+/);
  const joined = words.filter((word) => word !== "").join("-");
  return /^([a-z]|$)/.test(joined) ? joined : `role-${joined}`;
}
