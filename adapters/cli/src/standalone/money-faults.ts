import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { FileProblems } from "../exit.js";
import { readYamlFile, type YamlFile } from "../yaml-file.js";

/** Wide, so that it takes in a key that is misspelt or has lost its indentation. */
const MONEY_KEY = /bud|dget|pric|usd|^\s*(day|week|month|card)\b/im;

interface Settings extends Pick<YamlFile<unknown>, "locate"> {
  path: string;
  settings: Record<string, unknown>;
}

/** A problem with a budget, a price or `limits.usd` at the line of its own key. Null for any other. */
export function placedMoney({ settings, locate }: Settings, problem: string): string | null {
  const [, setting, rule, inner] =
    problem.match(/^Setting (budget|prices) (must .*) See \1\.(\S+)\. /s) ?? [];
  if (setting && inner) {
    // A model's name may have dots in it.
    const name =
      Object.keys(Object(settings[setting])).findLast((key) => `${inner}.`.startsWith(`${key}.`)) ?? inner;
    const keys = [setting, name, inner.slice(name.length + 1)].filter(Boolean);
    return locate(keys, `cannot be read, so no run starts: ${setting} ${rule}`);
  }
  const [, teammate = "", error = ""] = problem.match(/^teammate (\S+): (.*)/s) ?? [];
  if (!Object.hasOwn(Object(settings.teammates), teammate)) return null;
  const [, keys, fault] = error.match(/^(budget[\w.]*|limits\.usd) (.*)/s) ?? [];
  if (keys && fault) return locate(["teammates", teammate, ...keys.split(".")], fault);
  const [, section, key, advice] = error.match(/^(?:(\w+): )?unknown key "([^"]+)"(.*)/s) ?? [];
  if (!key || !MONEY_KEY.test(`${section} ${key}${advice}`)) return null;
  return locate(["teammates", teammate, ...(section ? [section] : []), key], `is not a known key${advice}`);
}

/** Whether a file that has a fault may say anything else about money than its last good version. */
export function mayChangeMoney({ path, settings }: Settings): boolean {
  const before = moneyIn(settings);
  try {
    return !isDeepStrictEqual(before, moneyIn(readYamlFile(path).value));
  } catch (error) {
    if (!(error instanceof FileProblems)) throw error;
    return before.size > 0 || MONEY_KEY.test(textOf(path).replace(/#.*/g, ""));
  }
}

/** By the path of their keys. A teammate's are three deep at most, as in `teammates.NAME.limits`. */
function moneyIn(value: unknown, above: string[] = []): Map<string, unknown> {
  if (typeof value !== "object" || value === null || above.length > 3) return new Map();
  return new Map(
    Object.entries(value).flatMap(([key, inner]): [string, unknown][] =>
      MONEY_KEY.test(key) ? [[[...above, key].join("."), inner]] : [...moneyIn(inner, [...above, key])],
    ),
  );
}

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    // It is gone, and so sets no budget.
    return "";
  }
}
