import { readText, reasonOf } from "./file-cache.js";
import { located, Unreadable } from "./problem.js";
import { parseYaml } from "./yaml.js";
import { CUT_RULE } from "./yaml-slips.js";

/**
 * Reads a host's own YAML or JSON file by the rules and limits of a roster file.
 * Each error starts with the file and the line. Bad input is reported, never thrown.
 */
export function readYaml(
  path: string,
):
  | { ok: true; value: unknown; lineOf(keys: readonly (string | number)[]): number | null }
  | { ok: false; errors: string[] } {
  try {
    const { value, lineOf, cuts } = parseYaml(readText(path));
    const errors = cuts.map((keys) => located(path, lineOf(keys), CUT_RULE));
    return errors.length > 0 ? { ok: false, errors } : { ok: true, value, lineOf };
  } catch (error) {
    const line = error instanceof Unreadable ? error.line : null;
    return { ok: false, errors: [located(path, line, reasonOf(error))] };
  }
}
