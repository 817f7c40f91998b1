// What a worktree holds that its HEAD does not. Paths here are raw: see `bytesOf`.
import { join } from "node:path";
import { isAmong } from "./copy.js";
import { bytesOf, entryAt, namesIn, rawPath, readable } from "./files.js";
import { attempt, fields, type Place, run, textOf } from "./git.js";
import { type OwnTree, placeOf } from "./own-tree.js";
import type { Store } from "./store.js";

const GITLINK = "160000";
const NO_FILE = "000000";
/** Git would otherwise run itself in each submodule, under a configuration that the teammate can write. */
const STATUS = ["status", "--porcelain=v2", "-z", "--untracked-files=all", "--ignore-submodules=dirty"];
/** For a changed file and an unmerged one: where the mode on disk is, and where the path starts. */
const COLUMNS: Record<string, { mode: number; path: number }> = {
  1: { mode: 5, path: 8 },
  u: { mode: 6, path: 10 },
};

export interface Survey {
  head: string | null;
  isOnBranch: boolean;
  isChanged: boolean;
  toAdd: string[];
  toRemove: string[];
  /** Readable, unlike the others. */
  unsaved: string[];
}

async function rawFields(place: Place, args: string[]): Promise<string[]> {
  return fields((await run(place, args)).stdout.toString("latin1"));
}

export function updateIndex(place: Place, options: string[], paths: string[]): ReturnType<typeof run> {
  return run(place, ["update-index", ...options, "-z", "--stdin"], {
    input: bytesOf(`${paths.join("\0")}\0`),
  });
}

/** What `git status` passes over: files marked as unchanged, and repositories in tracked folders. */
export async function blindSpots(
  place: Place,
  folder: string,
): Promise<{ marked: string[]; skipped: string[]; submodules: string[]; nested: string[] }> {
  const [marked, skipped, submodules]: [string[], string[], string[]] = [[], [], []];
  const folders = new Set<string>();
  for (const entry of await rawFields(place, ["ls-files", "--stage", "-v", "-z"])) {
    const path = entry.slice(entry.indexOf("\t") + 1);
    if (/^[a-z]/.test(entry)) marked.push(path);
    if (/^s/i.test(entry)) skipped.push(path);
    if (entry.startsWith(GITLINK, 2) && namesIn(rawPath(folder, path)).length > 0) submodules.push(path);
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1))
      if (folders.size === folders.add(path.slice(0, end)).size) break;
  }
  const nested = [...folders].filter((path) => entryAt(rawPath(folder, `${path}/.git`)));
  return { marked, skipped, submodules, nested };
}

/** Whether a submodule holds nothing but what its remotes have. In doubt, no. */
async function isPublished(folder: string): Promise<boolean> {
  const place = {
    folder,
    gitDir: join(folder, ".git"),
    env: { GIT_OPTIONAL_LOCKS: "0", GIT_ALLOW_PROTOCOL: "" },
  };
  const config = await attempt(place, ["config", "--list", "--name-only", "--show-scope"]);
  // Looking at its files would run these filters.
  if (config.status !== 0 || /^(local|worktree)\t(filter|hook)\./m.test(textOf(config))) return false;
  for (const args of [STATUS, ["rev-list", "-1", "HEAD", "--branches", "--not", "--remotes"]]) {
    const { status, stdout } = await attempt(place, args);
    if (status !== 0 || stdout.length > 0) return false;
  }
  const { submodules } = await blindSpots(place, folder);
  return (await unpublished(folder, submodules)).length === 0;
}

async function unpublished(folder: string, submodules: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const path of submodules) if (!(await isPublished(join(folder, readable(path))))) found.push(path);
  return found;
}

/** Scans the files once. */
export async function survey(store: Store, tree: OwnTree): Promise<Survey> {
  const place = placeOf(store, tree);
  const scan = (): ReturnType<typeof run> =>
    run(place, [...STATUS, "--branch", "--no-ahead-behind", "--no-renames"]);
  let [status, spots] = await Promise.all([scan(), blindSpots(place, tree.folder)]);
  // A skipped file that is absent was left out by a sparse checkout, not deleted.
  const skipped = spots.skipped.filter((path) => entryAt(rawPath(tree.folder, path)));
  if (spots.marked.length > 0) await updateIndex(place, ["--no-assume-unchanged"], spots.marked);
  if (skipped.length > 0) await updateIndex(place, ["--no-skip-worktree"], skipped);
  if (spots.marked.length + skipped.length > 0) status = await scan();

  const unsaved = new Set(await unpublished(tree.folder, spots.submodules));
  for (const path of spots.nested) unsaved.add(`${path}/.git`);
  const found: Survey = {
    head: null,
    isOnBranch: false,
    isChanged: false,
    toAdd: [],
    toRemove: [],
    unsaved: [],
  };
  for (const entry of fields(status.stdout.toString("latin1"))) {
    const words = entry.split(" ");
    const [kind = "", state = "", value = ""] = words;
    if (kind === "#") {
      if (state === "branch.oid" && value !== "(initial)") found.head = value;
      if (state === "branch.head") found.isOnBranch = readable(value) === tree.branch;
      continue;
    }
    const columns = COLUMNS[kind];
    const path = words.slice(columns?.path ?? 1).join(" ");
    const mode = columns && words[columns.mode];
    const isNew = kind === "?" || (kind === "1" && state.includes("A"));
    const isStaged = kind === "1" && state.endsWith(".");
    // A submodule that nobody staged may only lag behind a merge, and committing it would undo that.
    const isLooseSubmodule = kind === "1" && mode === GITLINK && (unsaved.has(path) || !isStaged);
    if (isNew && isAmong(readable(path), tree.copied)) {
      if (kind !== "?") found.toRemove.push(path);
    } else if (path.endsWith("/") || isLooseSubmodule) {
      unsaved.add(path.replace(/\/$/, ""));
      if (isNew && kind !== "?") found.toRemove.push(path);
    } else {
      found.isChanged = true;
      if (!isStaged) (mode === NO_FILE ? found.toRemove : found.toAdd).push(path);
    }
  }
  const shut = [...status.stderr.matchAll(/could not open directory '(.*)\/'/g)].map(([, path = ""]) => path);
  return { ...found, unsaved: [...[...unsaved].map(readable), ...shut] };
}
