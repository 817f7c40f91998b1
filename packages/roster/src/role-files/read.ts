import { parse } from "node:path";
import type { Part } from "../assemble.js";
import { toEntry } from "../entry.js";
import { ROLE_FILE_LIMITS } from "../limits.js";
import { unfenced } from "../pasted.js";
import { type LineFinder, located, Unreadable } from "../problem.js";
import { shown, unquotedFlag } from "../values.js";
import { type RoleDocument, readMarkdown, readToml } from "./document.js";
import { OFF_KEYS } from "./keys.js";
import { nameFor } from "./names.js";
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
  "permissions",
  "disallowedTools",
];
const FENCED = /^(```|~~~).*\n---$/m;

export function readRoleFile(text: string, path: string, aliases: Record<string, string>): Part {
  const skip = (reason: string): Part => ({ entries: [], errors: [], skipped: located(path, null, reason) });
  const toml = /\.toml$/i.test(path);
  try {
    const document = toml ? readToml(unfenced(text)) : readMarkdown(unfenced(text));
    if (!document)
      return skip(`no front matter${FENCED.test(text) ? ", except inside a Markdown fence" : ""}`);
    const keys = toml ? ROLE_KEYS : MARKDOWN_ROLE_KEYS;
    if (!keys.some((key) => key in document.fields)) return skip("no name or description");
    if (OFF_KEYS.some((key) => unquotedFlag(document.fields[key]) === true)) return skip("disabled");
    return toPart(document, path, aliases);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    // Under its own name, the broken file keeps a namesake from taking its place.
    const given = /^name *[:=](.*)$/m.exec(text)?.[1];
    const errors = [located(path, error.line, error.message)];
    return {
      entries: [{ name: nameFor(given, path), source: path, errors }],
      errors: [],
      unnamed: given === undefined,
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
  const requiresRoute = origins.has("route");
  const entry = toEntry({ ...draft, cuts: document.cuts, requiresRoute, isRoleFile: true });
  return { entries: [entry], errors: [], unnamed: document.fields.name == null };
}
