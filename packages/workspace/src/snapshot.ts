import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { diffByFile } from "./diff.js";
import { attempt, checkVersion, failure, git, type Place } from "./git.js";
import { locate } from "./repository.js";
import type { FileDiff } from "./types.js";

/** A checkout's files as they were at one moment, committed or not. Ignored files are left out. */
export interface Snapshot {
  root: string;
  /** How the files differ now: whole files while they fit in `maxChars`, the smallest first. */
  changes(options: { maxChars: number; signal?: AbortSignal }): Promise<FileDiff[]>;
}

/** The checkout that a folder is in. Rejects with `not_a_repository` if there is none. */
export async function checkoutOf(folder: string): Promise<string> {
  await checkVersion();
  return (await locate(resolve(folder))).checkout.folder;
}

/**
 * Writes nothing to the repository. What git has to store goes into `scratch`, a new folder that the caller
 * deletes. An abort ends git.
 */
export async function takeSnapshot(folder: string, scratch: string, signal?: AbortSignal): Promise<Snapshot> {
  await checkVersion();
  const store = await locate(resolve(folder));
  const [objects, index, ownIndex] = [
    join(scratch, "objects"),
    join(store.checkout.gitDir, "index"),
    join(scratch, "index"),
  ];
  mkdirSync(join(objects, "info"), { recursive: true });
  writeFileSync(join(objects, "info", "alternates"), `${join(store.common, "objects")}\n`);
  // With the index and its date, git reads only the files that have changed.
  if (existsSync(index)) cpSync(index, ownIndex, { preserveTimestamps: true });
  const checkout = {
    ...store.checkout,
    config: ["core.splitIndex=false", "core.safecrlf=false"],
    env: { GIT_OBJECT_DIRECTORY: objects, GIT_INDEX_FILE: ownIndex },
  };
  const history = { ...store.history, env: { ...store.history.env, GIT_OBJECT_DIRECTORY: objects } };
  const before = await treeOf({ ...checkout, signal });
  return {
    root: store.checkout.folder,
    async changes({ maxChars, signal }) {
      const now = await treeOf({ ...checkout, signal });
      if (now === before) return [];
      return (
        (await diffByFile({ ...store, history: { ...history, signal } }, before, now, maxChars)).files ?? []
      );
    },
  };
}

async function treeOf(checkout: Place): Promise<string> {
  // It ends with 1 if it had to leave something out, such as a file that cannot be read.
  const added = await attempt(checkout, ["add", "--all", "--ignore-errors"]);
  if (added.status !== 0 && added.status !== 1) throw failure("add", added);
  return git(checkout, ["write-tree"]);
}
