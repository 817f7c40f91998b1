import { posix } from "node:path";
import picomatch from "picomatch";
import { GLOB_STARS, PATH_GLOB_CHARS } from "./limits.js";

/** Case is ignored, since some file systems take `Test/a.js` for `test/a.js`. */
const MATCHING = { dot: true, nocase: true, windows: false };

/**
 * Whether a glob covers `path`, which starts from the repository's top. A glob covers all that is in a folder
 * that it matches, and one without a slash inside it matches at any depth. One that a roster refuses covers all.
 */
export function protects(globs: readonly string[], path: string): boolean {
  // picomatch's stars stop at a line break, which a file's name may hold.
  const names = segments(path.replace(/[\n\r\u2028\u2029]/g, " "));
  const fromTop = names.map((_name, index) => names.slice(0, index + 1).join("/"));
  return globs.some((glob) => {
    if (globFault(glob) !== null) return true;
    const pattern = segments(glob).join("/") || "*";
    // `app/(shop)/[id]` may well be a folder's own name.
    const matches = picomatch([pattern, pattern.replace(/[()[\]{}|+@]/g, "\\$&")], MATCHING);
    return (/\/[^/]/.test(glob) ? fromTop : names).some((candidate) => matches(candidate));
  });
}

/** Why `glob` cannot be used in `protect`, or null. */
export function globFault(glob: string): string | null {
  if (/(^|[/{,])!|!\(/.test(glob)) return "must not be a negation: list what is protected";
  if (glob.length > PATH_GLOB_CHARS) return `must be at most ${PATH_GLOB_CHARS} characters`;
  const stars = (text: string, run: RegExp): number => text.match(run)?.length ?? 0;
  if (stars(glob, /\*\*+/g) > GLOB_STARS || glob.split("/").some((name) => stars(name, /\*+/g) > GLOB_STARS))
    return `must hold at most ${GLOB_STARS} stars in one name, and ${GLOB_STARS} double stars`;
  return innerPathFault(glob);
}

/** Why `path` does not name something inside a repository, or null. */
export function innerPathFault(path: string): string | null {
  if (path === "" || path !== path.trim()) return "must not be empty, or start or end with a space";
  if (/[\\\p{Cc}]/u.test(path)) return "must use / between names, and hold no backslash or control character";
  if (/^(\/|~(\/|$)|[a-z]:\/)/i.test(path) || path.split("/").includes(".."))
    return "must start from the repository's top and stay inside it";
  return null;
}

function segments(path: string): string[] {
  return posix
    .normalize(path.normalize("NFC"))
    .split("/")
    .filter((name) => name !== "" && name !== ".");
}
