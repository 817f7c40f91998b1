import { isUtf8 } from "node:buffer";
import { length, storable } from "@hermes-teammates/text";
import { WorkspaceError } from "./error.js";
import { bytesOf, readable, writeWhole } from "./files.js";
import { fields, git, type Place } from "./git.js";
import { readPatch } from "./patch-stream.js";
import { ownPath, type Store } from "./store.js";
import type { Change, Diff, FileDiff } from "./types.js";

/** Being plumbing, this reads none of the settings for colour, prefixes, order or context. */
const DIFF = [
  "diff-tree",
  "-r",
  "--no-renames",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=none",
];
const SETTINGS = ["core.quotePath=false", "diff.suppressBlankEmpty=false", "core.bigFileThreshold=512m"];
const STATUSES: Record<string, FileDiff["status"]> = { A: "added", D: "deleted", R: "renamed" };
/** A lone row of equals signs may be a heading, so it does not count. */
const ADDED_MARKER = /^\+(<{7,}|>{7,})( |\r?\n)/;
const MAX_BYTES_PER_CHARACTER = 4;
/** Well below the longest string that Node can hold. */
const MAX_PATCH_MB = 256;

function plainly({ history }: Store, ...settings: string[]): Place {
  return { ...history, config: [...(history.config ?? []), ...SETTINGS, ...settings] };
}

export async function changes(store: Store, base: string, head: string): Promise<Change[]> {
  // With no renames looked for, there is none.
  return (await listFiles(store, [base, head])) as Change[];
}

async function listFiles(store: Store, range: string[]): Promise<Omit<FileDiff, "patch">[]> {
  const listed = fields(await git(plainly(store), [...DIFF, "--raw", "--numstat", "-z", ...range, "--"]));
  let at = 0;
  const next = (): string => listed[at++] ?? "";
  // First each file's modes and paths, and then each file's counts.
  const files: Omit<FileDiff, "patch" | "added" | "removed">[] = [];
  while (listed[at]?.startsWith(":")) {
    const status = STATUSES[next().split(" ").at(-1)?.[0] ?? ""] ?? "modified";
    files.push({ ...(status === "renamed" && { from: next() }), path: next(), status });
  }
  return files.map((file) => {
    const [added = null, removed = null] = next()
      .split("\t", 2)
      .map((lines) => (lines === "-" ? null : Number(lines)));
    if (file.status === "renamed") at += 2;
    return { ...file, added, removed };
  });
}

export async function conflictMarkers(store: Store, base: string, head: string): Promise<string[]> {
  const found = new Set<string>();
  let current = "";
  await readPatch(plainly(store), [...DIFF, "--patch", "--text", "--unified=0", base, head, "--"], 0, {
    file(path) {
      current = path;
    },
    line(raw) {
      if (ADDED_MARKER.test(raw)) found.add(current);
    },
  });
  return [...found];
}

/** Each file's part of a patch that can be applied. */
async function fullParts(place: Place, base: string, head: string): Promise<string[]> {
  const parts: string[] = [];
  let room = MAX_PATCH_MB * 2 ** 20;
  await readPatch(place, [...DIFF, "--patch", "--binary", base, head, "--"], room, {
    file: () => parts.push(""),
    line(raw) {
      room -= raw.length;
      if (room >= 0) parts[parts.length - 1] += raw;
    },
  });
  if (room >= 0) return parts;
  throw new WorkspaceError(
    "too_large",
    `The patch is over ${MAX_PATCH_MB} MB. Run git diff ${base} ${head}.`,
  );
}

export async function fullDiff(store: Store, base: string, head: string): Promise<Diff> {
  const parts = await fullParts(plainly(store), base, head);
  const isText = parts.map((part) => isUtf8(bytesOf(part)));
  let encoded: string[] = [];
  if (isText.includes(false)) {
    // A string cannot carry text that is not UTF-8, so such a file goes as a binary one does.
    const attributes = ownPath(store.common, "attributes", "binary");
    writeWhole(attributes, "* -diff\n");
    encoded = await fullParts(
      plainly(store, `core.attributesFile=${attributes}`, "core.quotePath=true"),
      base,
      head,
    );
  }
  return {
    patch: parts.map((part, index) => readable(isText[index] ? part : (encoded[index] ?? part))).join(""),
    omitted: [],
  };
}

/** Git takes any file with a NUL for binary, and one NUL in a comment must not hide a program. */
function forReading(raw: string): string {
  if (!raw.includes("\0") || isUtf8(bytesOf(raw))) return storable(readable(raw));
  const [header, before, after] = raw.split(/^(?:---|\+\+\+) (.*?)\t?\n/m, 4).filter(Boolean);
  return readable(`${header}Binary files ${before} and ${after} differ\n`);
}

export async function boundedDiff(store: Store, base: string, head: string, maxChars: number): Promise<Diff> {
  const files = await boundedParts(store, [base, head], maxChars);
  const omitted = files.filter(({ text }) => !text).map(({ path }) => path);
  return { patch: files.map(({ text }) => text).join(""), omitted };
}

export async function diffByFile(
  store: Store,
  base: string,
  head: string,
  maxChars: number = (MAX_PATCH_MB * 2 ** 20) / MAX_BYTES_PER_CHARACTER,
): Promise<Diff> {
  const range = ["--find-renames", base, head];
  const [parts, listed] = await Promise.all([boundedParts(store, range, maxChars), listFiles(store, range)]);
  // A rename's header does not say where its first path ends, so the parts are named by their order.
  if (parts.length !== listed.length)
    throw new WorkspaceError(
      "git_failed",
      `The patch does not match its files. Run git diff ${base} ${head}.`,
    );
  const files = listed.map((file, index) => ({ ...file, patch: parts[index]?.text || null }));
  const omitted = files.filter(({ patch }) => patch === null).map(({ path }) => path);
  return { patch: parts.map(({ text }) => text).join(""), omitted, files };
}

/** Each file's part of a patch to read. That of a file which does not fit is empty. */
async function boundedParts(
  store: Store,
  range: string[],
  maxChars: number,
): Promise<{ path: string; text: string }[]> {
  if (!(maxChars >= 0)) throw new RangeError(`maxChars must be 0 or more, not ${maxChars}.`);
  const maxBytes = maxChars * MAX_BYTES_PER_CHARACTER;
  const files: { path: string; text: string; size: number }[] = [];
  let kept: typeof files = [];
  let total = 0;
  let raw = "";
  const dropLargest = (): void => {
    kept = kept.sort((a, b) => a.size - b.size);
    while (total > maxChars) {
      const largest = kept.pop();
      if (!largest) return;
      total -= largest.size;
      largest.text = "";
    }
  };
  const endFile = (): void => {
    const file = files.at(-1);
    if (file && raw.length <= maxBytes) {
      file.text = forReading(raw);
      file.size = length(file.text);
      total += file.size;
      kept.push(file);
      if (total > 2 * maxChars) dropLargest();
    }
    raw = "";
  };
  await readPatch(plainly(store), [...DIFF, "--patch", "--text", ...range, "--"], maxBytes, {
    file(path) {
      endFile();
      files.push({ path, text: "", size: 0 });
    },
    line(line) {
      if (raw.length <= maxBytes) raw += line;
    },
  });
  endFile();
  dropLargest();
  return files;
}
