import { carryOut, isApproved } from "@hermes-teammates/lane";
import type { Repository } from "@hermes-teammates/workspace";
import { runsOn } from "../cards/card-runs.js";
import { requireBoard } from "../cards/lane-access.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import type { RunRow } from "../replies/types.js";
import type { Failure } from "../reply.js";
import { stateChange } from "../runs/record.js";
import { cardOf, cardRunOf, isSettled, type TeamRun } from "../runs/run-state.js";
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
  discard(
    runId: string,
  ): Promise<
    { ok: true; run_id: string; branch: string; commit: string | null; branch_kept?: true } | Failure
  >;
}

type Ports = Pick<Core, "ledger" | "board" | "git">;

export async function diffOf({ ledger, git }: Ports, runId: string): ReturnType<WorktreePanel["diff"]> {
  const { worktree, commit } = workOf(await requireRun(ledger, runId));
  const { patch } = await (await git.open(worktree.repo)).diff(commit.base, commit.head);
  return { patch, files: await changesOf(ledger, runId) };
}

export async function fileDiffsOf(
  { ledger, git }: Ports,
  runId: string,
  { since, maxChars }: { since?: string; maxChars?: number } = {},
): Promise<FileDiff[]> {
  const { worktree, commit } = workOf(await requireRun(ledger, runId));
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

/** Safe to repeat: the record comes first, so that nothing lands once this has begun. */
export async function discard(ports: Ports, runId: string): ReturnType<WorktreePanel["discard"]> {
  const { ledger, git } = ports;
  const run = await requireRun(ledger, runId);
  const { worktree, commit, scratch = [] } = run.state ?? {};
  const [holder] = worktree ? ((await ledger.pinned?.(worktree.pin)) ?? []) : [];
  if (!worktree || !holder) throw new Refusal("workspace_unavailable", `Run ${runId} has no worktree.`);
  if (holder.id !== runId)
    throw new Refusal(
      "result_changed",
      `Run ${holder.id} has worked in that worktree since. Discard that run.`,
    );
  const ref = cardOf(run);
  const board = ref && requireBoard(ports);
  const busy = [run, ...(ref ? await runsOn(ports, ref) : [])].find((one) => !isSettled(one));
  if (busy) throw stillBusy(busy);
  const marked = await ledger.update(runId, (current) =>
    isSettled(current) && current.state?.landing?.state !== "landed"
      ? stateChange(current, { landing: { state: "discarded" } })
      : null,
  );
  if (marked && !isSettled(marked)) throw stillBusy(marked);

  const card = ref && (await board?.getCard(ref));
  if (board && ref && card && card.status !== "archived" && marked?.state?.landing?.state === "discarded") {
    await carryOut(board, cardRunOf(run), {
      type: "comment",
      body: "DISCARDED by a person.",
      key: "discard",
    });
    if (!isApproved(card)) await board.archive(ref);
  }
  const repository = await git.open(worktree.repo);
  for (const tree of [...scratch.map((path) => ({ path })), worktree])
    await repository.removeWorktree(tree, { discard: true });
  await ledger.update(runId, (current) => ({ ...stateChange(current, { scratch: undefined }), unpin: true }));
  const isKept = (await repository.tipOf(worktree.branch)) !== null;
  return {
    ok: true,
    run_id: runId,
    branch: worktree.branch,
    commit: commit?.head ?? null,
    ...(isKept && { branch_kept: true }),
  };
}

async function requireRun(ledger: Core["ledger"], runId: string): Promise<TeamRun> {
  const run = await ledger.get(runId);
  if (run) return run;
  throw new Refusal("unknown_run", `There is no run ${runId}.`);
}

function stillBusy({ id }: TeamRun): Refusal {
  return new Refusal(
    "not_finished",
    `Run ${id} is still working, being judged or being merged. Stop it or wait, and try again.`,
  );
}
