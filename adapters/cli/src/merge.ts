import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Action, Reply, RunRow } from "@hermes-teammates/team";
import type { Context } from "./context.js";
import { Interrupted } from "./exit.js";
import { hasEnded } from "./format.js";
import { printLines } from "./output.js";
import { isAccepted } from "./work.js";
import { requireRun, type Workspace } from "./workspace.js";

const POLL_MS = 100;
/** How often the team is looked for, once the process that began a merge has died. */
const ASK_AGAIN_MS = 5000;
const GATE_STATES = ["checking", "reviewing", "approving", "sending_back"];

/** Where an approval ended: at the run itself or at its last rework. Or else why it was refused. */
export type MergeEnding = { run: RunRow } | { refusal: Reply };

/** Approves a commit, and stays until it has landed or waits for someone. With no team, it becomes one if it can. */
export async function approveAndMerge(
  context: Context,
  workspace: Workspace,
  action: Action,
): Promise<MergeEnding> {
  let ending = await approveThrough(context, workspace, action);
  const needsTeam =
    "refusal" in ending
      ? ending.refusal.error === "no_live_process"
      : await isLeftUntidy(workspace, ending.run.run_id);
  if (needsTeam)
    await context.asTeam?.(async (team) => {
      ending = await approveThrough(context, team, action);
    });
  return ending;
}

async function approveThrough(context: Context, workspace: Workspace, action: Action): Promise<MergeEnding> {
  const { panel } = workspace;
  const read = async (id: string): Promise<RunRow> => (await requireRun(panel, id)).run;
  const before = await read(action.runId);
  if (isAccepted(before)) return follow(context, workspace, action.runId);
  const reply = await panel.act(randomUUID(), action);
  // An earlier approval may be under way, and a team that has just started may have finished it.
  const after = await read(action.runId);
  const isUnderWay = isAccepted(after) || [before, after].some(({ work }) => work?.merge === "queued");
  if (!reply.ok && (reply.error === "no_live_process" || !isUnderWay)) return { refusal: reply };
  return follow(context, workspace, action.runId);
}

async function follow(context: Context, workspace: Workspace, first: string): Promise<MergeEnding> {
  const { panel, ledger } = workspace;
  const { stderr, signal } = context;
  let id = first;
  let askedAt = Date.now();
  for (;;) {
    // In this order, so that the row is no older than the finding that the run owes nothing.
    const { run: earlier } = await requireRun(panel, id);
    const owed = await ledger.pendingEffects(id);
    const { run } = await requireRun(panel, id);
    const next = run.review?.state === "sent_back" && run.review.next_run_id;
    if (next) {
      await printLines(stderr, [`Run ${id} could not land, and was sent back. Run ${next} reworks it.`]);
      id = next;
      continue;
    }
    const isMoving =
      !hasEnded(earlier) ||
      GATE_STATES.includes(run.review?.state ?? "") ||
      owed.some(({ effect }) => (effect as { type: string }).type !== "tidy");
    if (!isMoving && run.work?.merge !== "queued") return { run };
    if (run.work?.merge === "queued" && Date.now() - askedAt > ASK_AGAIN_MS && (await isOrphan(ledger, id))) {
      const reply = await panel.act(randomUUID(), {
        type: "approve",
        runId: id,
        resultHash: run.result_hash,
      });
      if (reply.error === "no_live_process")
        return { refusal: { ...reply, run_id: id, message: diedMerging(id) } };
      askedAt = Date.now();
    }
    await sleep(POLL_MS, null, { signal }).catch(() => {
      throw new Interrupted();
    });
  }
}

function diedMerging(id: string): string {
  return `The process that was merging run ${id} is gone. The approval stands, and the next team finishes the merge.`;
}

async function isOrphan(ledger: Workspace["ledger"], id: string): Promise<boolean> {
  return ((await ledger.get(id))?.state as { orphaned?: boolean } | null)?.orphaned === true;
}

/** Whether a process died before it had removed the run's worktree. */
async function isLeftUntidy({ ledger }: Workspace, id: string): Promise<boolean> {
  return (await isOrphan(ledger, id)) && (await ledger.pendingEffects(id)).length > 0;
}
