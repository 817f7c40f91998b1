import { existsSync } from "node:fs";

const SECRET_NAME =
  /(key|token|secret|password|passwd|authorization|credentials?|[_-](pass|pwd|pat|auth))(_\d+)?$/i;
const SCHEME = /^(Bearer|Basic|Token) /i;
const URL_PASSWORD = /^[\w+.-]+:\/\/[^\s/:@]*:([^\s@]+)@/;
/** One long word of letters and digits, with no dots or slashes to make it a model's name or a path. */
const KEY_SHAPED = /(?<![\w-])(?=[\w-]*[A-Za-z0-9]{12})(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]{16,}/g;

/**
 * The secrets among environment variables or headers: by name, such as `*_KEY`, and the passwords in URLs.
 * In variables that `arePrivate`, whatever is shaped like a key counts too.
 */
export function secretsIn(variables: Record<string, unknown>, { arePrivate = false } = {}): string[] {
  return Object.entries(variables)
    .flatMap(([name, given]) => {
      if (typeof given !== "string") return [];
      const value = given.trim().replace(SCHEME, "");
      const isNamed = SECRET_NAME.test(name);
      if (!isNamed && !arePrivate) return URL_PASSWORD.exec(value)?.[1] ?? [];
      if (value.startsWith("/") && existsSync(value)) return [];
      return [isNamed ? value : "", URL_PASSWORD.exec(value)?.[1] ?? "", ...(isNamed ? [] : keysIn(value))];
    })
    .filter(isWorthMasking);
}

function keysIn(value: string): string[] {
  return value.match(KEY_SHAPED) ?? [];
}

/** A placeholder such as "ollama" is no secret, and masking it would spoil ordinary text. */
function isWorthMasking(value: string): boolean {
  return value.length >= 12 || (value.length >= 8 && /\d/.test(value) && /[A-Za-z]/.test(value));
}
