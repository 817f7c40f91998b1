import { carryOut, isApproved } from "@hermes-teammates/lane";
import { queueOf } from "@hermes-teammates/ledger";
import { runsOn } from "../cards/card-runs.js";
import { requireBoard } from "../cards/lane-access.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import type { Liveness } from "../host.js";
import { otherMachineOf, servingMachines } from "../machines/placing.js";
import { stateChange } from "../runs/record.js";
import { cardOf, cardRunOf, isGated, isSettled, type TeamRun } from "../runs/run-state.js";

import { requireRun, type WorktreePanel } from "./worktrees.js";

type Ports = Pick<Core, "ledger" | "board" | "git" | "clock"> & { host: Liveness };

/** Safe to repeat: the record comes first, so that nothing lands once this has begun. */
export async function discard(ports: Ports, runId: string): ReturnType<WorktreePanel["discard"]> {
  const { ledger, git } = ports;
  let run = await requireRun(ledger, runId);
  const { worktree, commit, scratch = [] } = run.state ?? {};
  const [holder] = worktree ? ((await ledger.pinned?.(worktree.pin)) ?? []) : [];
  if (!worktree || !holder) throw new Refusal("workspace_unavailable", `Run ${runId} has no worktree.`);
  if (holder.id !== runId)
    throw new Refusal(
      "result_changed",
      `Run ${holder.id} has worked in that worktree since. Discard that run.`,
    );
  const machine = otherMachineOf(ports, run);
  if (machine) run = await giveUpOnMachine(ports, run, machine);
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
  const repository = machine ? null : await git.open(worktree.repo);
  for (const tree of [...scratch.map((path) => ({ path })), worktree])
    await repository?.removeWorktree(tree, { discard: true });
  await ledger.update(runId, (current) => ({ ...stateChange(current, { scratch: undefined }), unpin: true }));
  const isKept = repository && (await repository.tipOf(worktree.branch)) !== null;
  return {
    ok: true,
    run_id: runId,
    branch: worktree.branch,
    commit: commit?.head ?? null,
    ...(isKept && { branch_kept: true }),
    ...(machine && { left_on: machine }),
  };
}

/** Ends the check or merge that waits for a machine which is gone, and gives the run. Its files stay on that machine. */
async function giveUpOnMachine(ports: Ports, run: TeamRun, machine: string): Promise<TeamRun> {
  const { ledger } = ports;
  if ((await servingMachines(ports)).has(machine))
    throw new Refusal(
      "workspace_unavailable",
      `The worktree of run ${run.id} is on machine ${machine}. Discard it there.`,
    );
  for (const { id } of await ledger.pendingEffects(run.id))
    await ledger.update(run.id, (current) => {
      if (!queueOf(current.owner)) return null;
      const ended =
        isGated(current) && ({ lane: { phase: "in_review", note: null }, landing: undefined } as const);
      return { ...stateChange(current, { ...ended }), completes: id };
    });
  return requireRun(ledger, run.id);
}

function stillBusy({ id }: TeamRun): Refusal {
  return new Refusal(
    "not_finished",
    `Run ${id} is still working, being judged or being merged. Stop it or wait, and try again.`,
  );
}
