import { constants } from "node:fs";
import { dirname, join } from "node:path";
import { printable } from "@hermes-teammates/text";
import { type Checkout, holdersOf, isLinked, workUnderWay } from "./checkouts.js";
import { WorkspaceError } from "./error.js";
import { entryAt, permits } from "./files.js";
import { attemptToTheEnd, complaint, fields, git } from "./git.js";
import { contains, existingTip, refOf } from "./history.js";
import { exclusively } from "./lock.js";
import type { Store } from "./store.js";
import type { Advanced } from "./types.js";

/** Each option undoes a default or a setting that would cost the user something. */
const FAST_FORWARD = [
  "merge",
  "--quiet",
  "--ff-only",
  "--no-overwrite-ignore",
  "--no-autostash",
  "--no-squash",
  "--no-verify-signatures",
];

interface Move {
  branch: string;
  tip: string;
  to: string;
}

function lockAmong(paths: string[]): string | null {
  const lock = paths.find((path) => entryAt(path));
  return lock ? `Git holds the lock ${lock}. If no git command is running, delete that file.` : null;
}

function nearestFolder(path: string): string {
  const parent = dirname(path);
  return entryAt(parent)?.isDirectory() ? parent : nearestFolder(parent);
}

/** What git would not stop for: it brings back a file that the user deleted, and fails halfway at a shut folder. */
async function fileInTheWay(
  store: Store,
  folder: string,
  gitDir: string,
  { tip, to }: Move,
): Promise<string | null> {
  const list = ["diff-tree", "-r", "-z", "--name-status", "--no-renames", tip, to, "--"];
  const listed = fields(await git(store.history, list));
  const absent = new Set<string>();
  for (let index = 0; index < listed.length; index += 2) {
    const [status = "", path = ""] = listed.slice(index, index + 2);
    const parent = nearestFolder(join(folder, path));
    if (!permits(parent, constants.W_OK))
      return `The folder ${parent} cannot be written. Change its permissions.`;
    if ("MT".includes(status) && !entryAt(join(folder, path))) absent.add(path);
  }
  if (absent.size === 0) return null;
  const deleted = fields(await git({ folder, gitDir }, ["ls-files", "--deleted", "-z"])).find((path) =>
    absent.has(path),
  );
  return deleted
    ? `The work changes ${deleted}, which is deleted in ${folder}. Commit that, or restore it.`
    : null;
}

/** Gives the reason, if it could not. */
async function fastForward(store: Store, { folder, gitDir }: Checkout, move: Move): Promise<string | null> {
  const { branch, to } = move;
  if (!folder || (gitDir !== store.common && !isLinked(folder, gitDir)))
    return `${branch} is checked out in ${folder ?? gitDir}, which cannot be reached. Bring that checkout back, or remove it with git worktree remove.`;
  const inTheWay = await fileInTheWay(store, folder, gitDir, move);
  // These come last, so that they are fresh when git starts.
  const [holder] = await holdersOf(store, branch);
  const work = workUnderWay(gitDir);
  if (work) return `A ${work} is under way in ${folder}. Finish it or abort it.`;
  if (holder?.gitDir !== gitDir) return `${folder} has just switched branches. Try again.`;
  // Git moves the files first, so a locked branch would leave the checkout half moved.
  const locks = [
    join(gitDir, "index.lock"),
    join(gitDir, "HEAD.lock"),
    join(store.common, `${refOf(branch)}.lock`),
    join(store.common, "reftable/tables.list.lock"),
  ];
  const obstacle = inTheWay ?? lockAmong(locks);
  if (obstacle) return obstacle;
  const place = { folder, gitDir, started: store.history.started, env: { GIT_REFLOG_ACTION: "teammates" } };
  const outcome = await attemptToTheEnd(place, [...FAST_FORWARD, to]);
  return outcome.status === 0 ? null : `Git cannot update ${folder}: ${complaint(outcome)}`;
}

async function moveBranch(store: Store, move: Move): Promise<string | null> {
  const { branch, tip, to } = move;
  const [holder, ...others] = await holdersOf(store, branch);
  if (others.length > 0)
    return `${branch} is checked out in several worktrees. Switch all but one to another branch.`;
  if (holder) return fastForward(store, holder, move);
  const outcome = await attemptToTheEnd(store.history, [
    "update-ref",
    "-m",
    "teammates",
    refOf(branch),
    to,
    tip,
  ]);
  return outcome.status === 0 ? null : `Git cannot move ${branch}: ${complaint(outcome)}`;
}

export function advance(outer: Store, move: Move): Promise<Advanced> {
  const { branch, tip, to } = move;
  return exclusively(outer, `branch ${branch}`, async (store) => {
    const settled = async (): Promise<Advanced | null> => {
      const now = await existingTip(store, branch);
      if (now === tip && now !== to) return null;
      return { kind: (await contains(store, now, to)) ? "moved" : "stale" };
    };
    const [already, isDescendant] = await Promise.all([settled(), contains(store, to, tip)]);
    if (already) return already;
    if (!isDescendant)
      throw new WorkspaceError(
        "not_a_descendant",
        `${to} does not contain ${tip}. Combine it with ${branch} first.`,
      );
    const why = await moveBranch(store, move);
    return (
      (await settled()) ?? { kind: "held", why: printable(why ?? `${branch} was moved back. Try again.`) }
    );
  });
}
