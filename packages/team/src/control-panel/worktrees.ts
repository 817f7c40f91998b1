import type { Repository } from "@hermes-teammates/workspace";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { otherMachineOf } from "../machines/placing.js";
import { sharedFiles, sharedPatch } from "../machines/shared-diff.js";
import type { RunRow } from "../replies/types.js";
import type { Failure } from "../reply.js";
import type { TeamRun } from "../runs/run-state.js";
import { type Changes, changesOf } from "../worktrees/commit.js";
import { workOf } from "../worktrees/judge.js";

/** One file of a commit. */
export type FileDiff = NonNullable<Awaited<ReturnType<Repository["diff"]>>["files"]>[number];

/** A person's view of the team's worktrees. */
export interface WorktreePanel {
  /** The newest run of each worktree that still exists, oldest first. */
  worktrees(): Promise<RunRow[]>;
  /** The run's commit as a patch that `git apply` takes. Rejects with a `TeamError` if it has none. */
  diff(runId: string): Promise<{ patch: string; files: Changes }>;
  /**
   * The run's commit file by file, to read: whole files while they fit in `maxChars`, the smallest first. With
   * `since`, an earlier run, only what differs from that run's commit. Rejects as `diff` does.
   */
  fileDiffs?(runId: string, options?: { since?: string; maxChars?: number }): Promise<FileDiff[]>;
  /** Archives the run's card, and deletes its worktree, and its branch if the team made that, unmerged work included. Never rejects. */
  discard(runId: string): Promise<
    | {
        ok: true;
        run_id: string;
        branch: string;
        commit: string | null;
        branch_kept?: true;
        /** The machine, now gone, that still has its files. */
        left_on?: string;
      }
    | Failure
  >;
}

type Ports = Pick<Core, "ledger" | "board" | "git">;

export async function diffOf({ ledger, git }: Ports, runId: string): ReturnType<WorktreePanel["diff"]> {
  const run = await requireRun(ledger, runId);
  const { worktree, commit } = workOf(run);
  const patch = otherMachineOf({ ledger }, run)
    ? await sharedPatch({ ledger }, run)
    : (await (await git.open(worktree.repo)).diff(commit.base, commit.head)).patch;
  return { patch, files: await changesOf(ledger, runId) };
}

export async function fileDiffsOf(
  { ledger, git }: Ports,
  runId: string,
  { since, maxChars }: { since?: string; maxChars?: number } = {},
): Promise<FileDiff[]> {
  const run = await requireRun(ledger, runId);
  const { worktree, commit } = workOf(run);
  if (otherMachineOf({ ledger }, run)) return sharedFiles({ ledger }, run, { since, maxChars });
  const earlier = since === undefined ? null : workOf(await requireRun(ledger, since)).commit;
  const repository = await git.open(worktree.repo);
  const { files = [] } = await repository.diff(earlier?.head ?? commit.base, commit.head, {
    maxChars,
    renames: true,
  });
  if (!since || earlier?.base === commit.base) return files;
  // The target was brought in between the two, and its files are not the teammate's work.
  const own = new Set(
    [...(await changesOf(ledger, since)), ...(await changesOf(ledger, runId))].map(({ path }) => path),
  );
  return files.filter(({ path, from = path }) => own.has(path) || own.has(from));
}

export async function requireRun(ledger: Core["ledger"], runId: string): Promise<TeamRun> {
  const run = await ledger.get(runId);
  if (run) return run;
  throw new Refusal("unknown_run", `There is no run ${runId}.`);
}
