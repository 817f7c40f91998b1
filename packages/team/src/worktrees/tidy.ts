import type { Core } from "../core.js";
import type { Change, TeamRun } from "../runs/run-state.js";

/**
 * Removes the run's throwaway checkouts, and its worktree if nothing in that is needed any more. What cannot be
 * removed stays listed, and holds nothing up.
 */
export async function tidy(
  core: Pick<Core, "git" | "ledger" | "report">,
  run: TeamRun,
): Promise<(current: TeamRun) => Change> {
  const { worktree, scratch = [] } = run.state ?? {};
  const savedIn = whereSaved(run);
  const removed: string[] = [];
  try {
    const repository = worktree && (scratch.length > 0 || savedIn) && (await core.git.open(worktree.repo));
    if (!repository) return () => ({});
    for (const path of scratch) {
      await repository.removeWorktree({ path }, { discard: true });
      removed.push(path);
    }
    if (savedIn && (await core.ledger.pinned?.(worktree.pin))?.[0]?.id === run.id) {
      await repository.removeWorktree(worktree, { savedIn });
      removed.push(worktree.path);
    }
  } catch (error) {
    core.report(`removing the worktrees of ${run.id}`, error);
  }
  return ({ state }) => ({
    details: { state: { ...state, scratch: state?.scratch?.filter((path) => !removed.includes(path)) } },
    unpin: removed.includes(worktree?.path ?? ""),
  });
}

/** A commit that holds all of the run's work without its branch, if the work is over and there is one. */
function whereSaved({ status, cardId, state }: TeamRun): string | undefined {
  const { landing, commit, lane } = state ?? {};
  if (landing?.state === "landed") return landing.commit;
  const isOver = cardId ? lane?.phase === "approved" : status === "succeeded";
  return landing?.state === "empty" || (isOver && commit?.isNew === false) ? commit?.head : undefined;
}
