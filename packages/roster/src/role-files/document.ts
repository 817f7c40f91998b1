import { parse, TomlError } from "smol-toml";
import { isFence } from "../pasted.js";
import { type KeyPath, type LineFinder, syntaxFault, Unreadable } from "../problem.js";
import { type Fields, isMap, shown } from "../values.js";
import { keysInTables } from "./codex.js";
import { parseFrontMatter } from "./front-matter.js";

/** A role file taken apart, whatever its format. */
export interface RoleDocument {
  fields: Fields;
  body: string;
  lineOf: LineFinder;
  cuts: KeyPath[];
}

/** Gives null for Markdown that has no front matter. Throws `Unreadable`. */
export function readMarkdown(text: string): RoleDocument | null {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line !== "");
  if (lines[start] !== "---") {
    const besideFence = (at: number): boolean =>
      lines[at - 1] === "---" || (at === start && lines.includes("---"));
    const misplaced = lines.findIndex((line, at) => /^(name|description):/.test(line) && besideFence(at));
    if (misplaced < 0 || lines.slice(0, misplaced).some(isFence)) return null;
    throw new Unreadable('front matter must open the file, after a line "---"', misplaced + 1);
  }
  const end = lines.indexOf("---", start + 1);
  if (end < 0) throw new Unreadable('the front matter has no closing line "---"', start + 1);

  // The opening fence is YAML too, and keeping it keeps the line numbers.
  const below = lines.slice(end + 1);
  const { value, lineOf, cuts } = parseFrontMatter(lines.slice(0, end), below);
  const fields = value ?? {};
  if (!isMap(fields)) throw new Unreadable(`front matter must be a map, not ${shown(fields)}`, start + 2);
  return { fields, lineOf, cuts, body: below.join("\n") };
}

/** Throws `Unreadable`. */
export function readToml(text: string): RoleDocument {
  const lines = text.split("\n");
  // The parser keeps no positions, so this finds the first line that starts with the top-level key.
  const starts = lines.map(
    (line, at) => [/^[\s["']*([\w-]+)["']?\s*[=.\]]/.exec(line)?.[1], at + 1] as const,
  );
  const lineOfKey = new Map(starts.reverse());
  const lineOf: LineFinder = ([key]) => lineOfKey.get(String(key)) ?? null;
  try {
    const fields = parse(text);
    const [lost] = keysInTables(fields);
    if (lost) throw new Unreadable(lost.message, lineOf(lost.path));
    return { fields, body: "", lineOf, cuts: [] };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw syntaxFault(error.message.split("\n")[0] ?? "", text, error.line);
  }
}
