import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Mask } from "@hermes-teammates/team";
import { clip } from "@hermes-teammates/text";
import { FILE_BYTES, FILE_MIB, LINE_CHARS } from "./limits.js";

// All synchronous, so that no write is still under way when a run that was stopped has ended.

/** The bytes of a text file, or null if there is no such file. Throws for anything else. */
export function readText(path: string): Buffer | null {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  const fault = faultOf(stats);
  if (fault) throw new Error(`${path} ${fault}.`);
  const bytes = readFileSync(path);
  if (bytes.includes(0)) throw new Error(`${path} is binary, and these tools take only text.`);
  return bytes;
}

export function readExisting(path: string): Buffer {
  const bytes = readText(path);
  if (!bytes)
    throw new Error(`There is no file ${path}. search_files with target "files" lists those there are.`);
  return bytes;
}

function faultOf(stats: Stats): string | null {
  if (stats.isDirectory()) return 'is a folder. search_files with target "files" lists it';
  if (!stats.isFile()) return "is not a regular file";
  if (stats.nlink > 1) return "is a hard link, so it may be a file from outside your folder";
  return stats.size > FILE_BYTES ? `is larger than the limit of ${FILE_MIB} MiB` : null;
}

export function checkSize(bytes: number): void {
  if (bytes > FILE_BYTES) throw new Error(`The file would be larger than the limit of ${FILE_MIB} MiB.`);
}

/** Writes all or nothing, and keeps the file's mode. */
export function writeText(path: string, content: string): void {
  checkSize(Buffer.byteLength(content));
  const before = lstatSync(path, { throwIfNoEntry: false });
  if (before) accessSync(path, constants.W_OK);
  mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { flag: "wx", mode: before?.mode });
    if (before) chmodSync(draft, before.mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function linesOf(bytes: Buffer): string[] {
  const lines = new TextDecoder().decode(bytes).split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function shownLine(line: string, mask: Mask): string {
  return line.length > LINE_CHARS ? clip(mask(line), LINE_CHARS) : line;
}

/** The line end that `text` uses most, or null if it has none. */
export function lineEndOf(text: string): string | null {
  const all = text.split("\n").length - 1;
  if (all === 0) return null;
  return (text.split("\r\n").length - 1) * 2 > all ? "\r\n" : "\n";
}

export function withLineEnd(text: string, lineEnd: string | null): string {
  return lineEnd ? text.replace(/\r?\n/g, lineEnd) : text;
}
