import { createHash } from "node:crypto";
import {
  accessSync,
  type BigIntStats,
  existsSync,
  lstatSync,
  mkdirSync,
  type PathLike,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";

const ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];

/** The result, or null if there is no such file. */
function ifThere<T>(look: () => T): T | null {
  try {
    return look();
  } catch (error) {
    if (ABSENT.includes((error as NodeJS.ErrnoException).code ?? "")) return null;
    throw error;
  }
}

export const read = (path: string): string | null => ifThere(() => readFileSync(path, "utf8").trimEnd());

export const readJson = <T>(path: string): T | null => JSON.parse(read(path) || "null");

export const namesIn = (folder: PathLike): string[] => ifThere(() => readdirSync(folder)) ?? [];

/** What is at `path`, without following a link. */
export const entryAt = (path: PathLike): BigIntStats | null =>
  ifThere(() => lstatSync(path, { bigint: true, throwIfNoEntry: false })) ?? null;

export function permits(path: PathLike, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

/** Writes all of the text or none of it. */
export function writeWhole(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

/** The absolute path, with the links above it resolved. It need not exist. */
export function canonical(path: string): string {
  const full = resolve(path);
  const parent = dirname(full);
  if (parent === full) return full;
  return join(existsSync(parent) ? realpathSync.native(parent) : canonical(parent), basename(full));
}

export const isInside = (path: string, folder: string): boolean => path.startsWith(folder + sep);

export const shortHash = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 16);

/** A file name need not be UTF-8, so names that go back to git are kept as one character for each byte. */
export const bytesOf = (raw: string): Buffer => Buffer.from(raw, "latin1");

export const readable = (raw: string): string => bytesOf(raw).toString();

export const rawPath = (folder: string, raw: string): Buffer =>
  Buffer.concat([Buffer.from(folder + sep), bytesOf(raw)]);
