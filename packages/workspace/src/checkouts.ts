// What git records about all of a repository's checkouts, ours or not. See gitrepository-layout.
import { basename, dirname, join, resolve } from "node:path";
import { WorkspaceError } from "./error.js";
import { canonical, entryAt, namesIn, read } from "./files.js";
import { ask } from "./git.js";
import { HEADS, refOf } from "./history.js";
import type { Store } from "./store.js";

export interface Checkout {
  gitDir: string;
  /** Null if git does not say where it is. */
  folder: string | null;
}

/** The file that git keeps during each kind of unfinished work. */
const UNDER_WAY = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase or git am",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  sequencer: "cherry-pick or revert",
  BISECT_START: "bisect",
};
/** A repository that keeps its refs in a reftable has this in every HEAD file. */
const REFTABLE_HEAD = "ref: refs/heads/.invalid";

export function linkedCheckouts(common: string): Checkout[] {
  return namesIn(join(common, "worktrees")).map((name) => {
    const gitDir = join(common, "worktrees", name);
    const link = read(join(gitDir, "gitdir"));
    return { gitDir, folder: link ? dirname(resolve(gitDir, link)) : null };
  });
}

/** Whether the folder's `.git` leads to that git folder. */
export function isLinked(folder: string, gitDir: string): boolean {
  const link = join(folder, ".git");
  if (canonical(link) === gitDir) return true;
  if (!entryAt(link)?.isFile()) return false;
  const target = read(link)?.match(/^gitdir: ([^\0]+)$/)?.[1];
  return target !== undefined && canonical(resolve(folder, target)) === gitDir;
}

export function workUnderWay(gitDir: string): string | undefined {
  return Object.entries(UNDER_WAY).find(([file]) => entryAt(join(gitDir, file)))?.[1];
}

const rebasedIn = (gitDir: string): string | null =>
  read(join(gitDir, "rebase-merge/head-name")) ?? read(join(gitDir, "rebase-apply/head-name"));

async function headOf({ history }: Store, gitDir: string): Promise<string | null> {
  const head = read(join(gitDir, "HEAD"));
  if (head?.startsWith("ref: ") && head !== REFTABLE_HEAD) return head.slice("ref: ".length);
  if (head === null || (/^[0-9a-f]+$/.test(head) && !entryAt(join(gitDir, "HEAD"))?.isSymbolicLink()))
    return null;
  return ask({ ...history, gitDir }, ["symbolic-ref", "--quiet", "HEAD"]);
}

export async function currentBranch(store: Store): Promise<string | null> {
  const ref = (await headOf(store, store.checkout.gitDir)) ?? rebasedIn(store.checkout.gitDir);
  return ref?.startsWith(HEADS) ? ref.slice(HEADS.length) : null;
}

async function mainCheckout({ common, checkout }: Store): Promise<Checkout[]> {
  if (checkout.gitDir === common) return [checkout];
  const place = { folder: common, gitDir: common };
  if ((await ask(place, ["config", "--type=bool", "core.bare"])) === "true") return [];
  if (basename(common) === ".git") return [{ gitDir: common, folder: dirname(common) }];
  const folder = await ask(place, ["config", "core.worktree"]);
  return [{ gitDir: common, folder: folder && resolve(common, folder) }];
}

/** The checkouts that are on the branch, or that will move it or return to it after a rebase or bisect. */
export async function holdersOf(store: Store, branch: string): Promise<Checkout[]> {
  const ref = refOf(branch);
  const holders: Checkout[] = [];
  for (const checkout of [...(await mainCheckout(store)), ...linkedCheckouts(store.common)]) {
    const { gitDir } = checkout;
    const refs = [
      await headOf(store, gitDir),
      rebasedIn(gitDir),
      HEADS + (read(join(gitDir, "BISECT_START")) ?? ""),
      ...(read(join(gitDir, "rebase-merge/update-refs"))?.split("\n") ?? []),
    ];
    if (refs.includes(ref)) holders.push(checkout);
  }
  return holders;
}

export async function refuseIfHeldElsewhere(store: Store, branch: string, ownGitDir?: string): Promise<void> {
  const other = (await holdersOf(store, branch)).find(({ gitDir }) => gitDir !== ownGitDir);
  if (!other) return;
  throw new WorkspaceError(
    "branch_in_use",
    `The branch ${branch} is checked out in ${other.folder ?? other.gitDir}. Switch to another branch there.`,
  );
}
