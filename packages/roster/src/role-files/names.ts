import { dirname, parse, relative, sep } from "node:path";
import { identity, type Part } from "../assemble.js";
import type { Entry } from "../entry.js";
import { ROLE_FILE_LIMITS } from "../limits.js";
import { located } from "../problem.js";
import { shown } from "../values.js";

/** Falls back on the file's name. If that has no Latin letter either, it is kept for the error to quote. */
export function nameFor(given: unknown, path: string): string {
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

/**
 * OpenCode tells `team/rev.md` from `other/rev.md` by the folder. So where files that differ share a name,
 * each one that gives no name of its own gains its folders.
 */
export function withFolderNames(parts: Part[], roots: string[]): Part[] {
  const versions = new Map<string, Set<string>>();
  for (const entry of parts.flatMap((part) => part.entries)) {
    const { name, source } = identity(entry);
    const version = "teammate" in entry ? entry.teammate.roleHash : source;
    versions.set(name, (versions.get(name) ?? new Set<string>()).add(version));
  }
  const settled = (entry: Entry): Entry =>
    versions.get(identity(entry).name)?.size === 1 ? entry : withFolders(entry, roots);
  return parts.map((part) => (part.unnamed ? { ...part, entries: part.entries.map(settled) } : part));
}

function withFolders(entry: Entry, roots: string[]): Entry {
  const { name: short, source } = identity(entry);
  const root = roots.find((each) => source.startsWith(each + sep)) ?? dirname(source);
  const folders = relative(root, dirname(source)).replace(/^agents?($|[/\\])/, "");
  const name = normalise(`${folders} ${parse(source).name}`);
  if (name === short || name === "" || name.length > ROLE_FILE_LIMITS.nameChars) return entry;
  if (!("teammate" in entry)) return { ...entry, name };
  const warning = located(source, null, `called ${shown(name)} here, because ${shown(short)} has namesakes`);
  return { ...entry, teammate: { ...entry.teammate, name, warnings: [warning, ...entry.teammate.warnings] } };
}
