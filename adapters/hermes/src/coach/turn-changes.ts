import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { clip, length } from "@hermes-teammates/text";
import { checkoutOf, type Snapshot, takeSnapshot, WorkspaceError } from "@hermes-teammates/workspace";
import { createPatch } from "diff";

/** With the file list, the request and the coach's instructions, it fits what a coach is given. */
const DIFF_CHARS = 60_000;
const FILE_LIST_CHARS = 3000;
const MAX_FILE_BYTES = 1_000_000;
const PATCH_MS = 2000;

export interface Changes {
  /** The files, and then the diff. */
  text: string;
  /** The files whose diff did not fit. */
  omitted: string[];
}

interface Changed {
  path: string;
  patch: string | null;
}

/** A file's text, or else what tells whether it has changed. */
type Content = { text: string } | { stamp: string };

/** What one turn changes: in each checkout that it works in, and in any other file that a file tool names. */
export class TurnChanges {
  readonly #snapshots = new Map<string, Promise<Snapshot>>();
  readonly #files = new Map<string, Content>();
  #scratch: string | undefined;

  /** To be awaited before a tool runs in these folders, or on these files. */
  async watch(folders: readonly string[], files: readonly string[], signal: AbortSignal): Promise<void> {
    const paths = files.map(real);
    for (const path of paths) if (!this.#files.has(path)) this.#files.set(path, contentOf(path));
    for (const folder of new Set([...folders, ...paths.map(dirname)].map(existing))) {
      const root = await checkoutOf(folder).catch(unlessNoCheckout);
      if (!root) continue;
      this.#scratch ??= mkdtempSync(join(tmpdir(), "teammates-turn-"));
      const snapshot =
        this.#snapshots.get(root) ??
        takeSnapshot(root, join(this.#scratch, String(this.#snapshots.size)), signal);
      this.#snapshots.set(root, snapshot);
      await snapshot;
    }
  }

  /** Null if nothing differs. */
  async soFar(signal: AbortSignal): Promise<Changes | null> {
    const changed: Changed[] = [];
    for (const { root, changes } of await Promise.all(this.#snapshots.values())) {
      const files = await changes({ maxChars: DIFF_CHARS, signal });
      changed.push(...files.map(({ path, patch }) => ({ path: join(root, path), patch })));
      for (const { from } of files) if (from) changed.push({ path: join(root, from), patch: "" });
    }
    const known = new Set(changed.map(({ path }) => path));
    for (const [path, before] of this.#files) if (!known.has(path)) changed.push(...changeOf(path, before));
    return changed.length > 0 ? described(changed) : null;
  }

  discard(): void {
    if (this.#scratch) rmSync(this.#scratch, { recursive: true, force: true });
  }
}

function described(changed: Changed[]): Changes {
  let room = DIFF_CHARS;
  for (const file of changed.toSorted((a, b) => length(a.patch ?? "") - length(b.patch ?? ""))) {
    room -= length(file.patch ?? "");
    if (room < 0) file.patch = null;
  }
  const list = (paths: string[]): string => clip(paths.join("\n"), FILE_LIST_CHARS);
  const omitted = changed.filter(({ patch }) => patch === null).map(({ path }) => path);
  const parts = [
    `The turn changed these files:\n${list(changed.map(({ path }) => path))}`,
    omitted.length > 0 && `The diff is too long, and leaves these out:\n${list(omitted)}`,
    changed.map(({ patch }) => patch ?? "").join(""),
  ];
  return { text: parts.filter(Boolean).join("\n\n"), omitted };
}

function changeOf(path: string, before: Content): Changed[] {
  const now = contentOf(path);
  if (JSON.stringify(now) === JSON.stringify(before)) return [];
  const areTexts = "text" in before && "text" in now;
  const patch = areTexts
    ? createPatch(path, before.text, now.text, undefined, undefined, { timeout: PATCH_MS })
    : null;
  return [{ path, patch: patch ?? null }];
}

/** A file that is not there is empty. */
function contentOf(path: string): Content {
  const file = existsSync(path) ? statSync(path) : null;
  if (!file) return { text: "" };
  return file.isFile() && file.size <= MAX_FILE_BYTES
    ? { text: readFileSync(path, "utf8") }
    : { stamp: `${file.size} ${file.mtimeMs}` };
}

/** As git names it, also if it does not exist yet. */
function real(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(real(dirname(path)), basename(path));
}

function existing(folder: string): string {
  return existsSync(folder) ? folder : existing(dirname(folder));
}

function unlessNoCheckout(error: unknown): null {
  if (error instanceof WorkspaceError && (error.code === "not_a_repository" || error.code === "git_missing"))
    return null;
  throw error;
}
