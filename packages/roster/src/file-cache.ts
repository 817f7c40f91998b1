import { readFileSync, type Stats, statSync } from "node:fs";
import { FILE_BYTES } from "./limits.js";
import { messageOf, Unreadable } from "./problem.js";

/** File times are coarse: this soon after a change, another one may leave the same stat. */
const SETTLE_MS = 2000;

const utf8 = new TextDecoder("utf-8", { fatal: true });

interface Reader<T> {
  parse(text: string, path: string): T;
  refuse(reason: string, path: string): T;
}

interface Cached<T> {
  /** Null while the stat cannot be trusted to show the next edit. */
  stamp: string | null;
  text: string;
  value: T;
}

/** Reads a list of files again and again, parsing only those whose text has changed since the last time. */
export function createFileCache<T>(reader: Reader<T>): (paths: string[]) => T[] {
  let cache = new Map<string, Cached<T>>();
  return (paths) => {
    const previous = cache;
    cache = new Map();
    return paths.map((path) => {
      const known = previous.get(path);
      try {
        const { stamp, text } = read(path, known);
        const value = known?.text === text ? known.value : reader.parse(tidy(text), path);
        cache.set(path, { stamp, text, value });
        return value;
      } catch (error) {
        return reader.refuse(reasonOf(error), path);
      }
    });
  };
}

function read(path: string, known: Cached<unknown> | undefined): { stamp: string | null; text: string } {
  const stats = statSync(path);
  const stamp = stampOf(stats);
  if (stamp !== null && known?.stamp === stamp) return known;
  return { stamp, text: readText(path, stats) };
}

/** Throws what `reasonOf` can explain. */
export function readText(path: string, stats: Stats = statSync(path)): string {
  if (!stats.isFile()) throw new Unreadable("not a regular file");
  if (stats.size > FILE_BYTES) throw new Unreadable(`larger than 1 MB (${stats.size} bytes)`);
  return utf8.decode(readFileSync(path));
}

/** Line endings and trailing spaces are an editor's choice, and must not change a role or its hash. */
function tidy(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join("\n");
}

function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string | null {
  return Date.now() - ctimeMs < SETTLE_MS ? null : `${ino}:${size}:${mtimeMs}:${ctimeMs}`;
}

const REASONS = new Map([
  ["ENOENT", "does not exist"],
  ["ELOOP", "a loop of symbolic links"],
  ["ENOTDIR", "not a folder, or inside something that is not one"],
  ["ERR_ENCODING_INVALID_ENCODED_DATA", "not UTF-8 text; save it as UTF-8"],
]);

/** Why a file or folder could not be read. */
export function reasonOf(error: unknown): string {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  return REASONS.get(code) ?? messageOf(error);
}
