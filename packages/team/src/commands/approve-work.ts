import { isApproved } from "@hermes-teammates/lane";
import { handOffInReview } from "../cards/approve.js";
import { requireCard } from "../cards/lane-access.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Approval } from "../runs/documents.js";
import { type Recorder, record } from "../runs/record.js";
import { cardRunOf, type TeamRun } from "../runs/run-state.js";
import { waitForRuns } from "../runs/wait.js";
import { queueChange } from "../worktrees/landing.js";
import { type Approver, isAccepted } from "../worktrees/state.js";

/** Refuses, with no change, the approval of a commit that has to land. A person can also approve a card that was completed too early. */
export async function requireLandable(
  ports: Pick<Core, "ledger" | "board">,
  run: TeamRun,
  seenHash: string | null,
  isPerson: boolean,
): Promise<void> {
  const { commit, landing, lane } = run.state ?? {};
  if (landing?.state === "discarded")
    throw new Refusal("result_changed", `The work of run ${run.id} was discarded.`);
  if (commit?.needsPerson && !isPerson)
    throw new Refusal("needs_person", `${commit.needsPerson} Only a person can approve that. Tell the user.`);
  if (lane?.phase === "sending_back")
    throw new Refusal("result_changed", `Run ${run.id} is being sent back.`);
  const isWhole = run.status === "succeeded" && seenHash === run.resultHash;
  if (isPerson && isWhole && isApproved(await requireCard(ports, cardRunOf(run).card))) return;
  await handOffInReview(ports, run, seenHash);
}

/** Puts the run's commit in the merge queue, and gives that a moment. Gives the run as it then stands. */
export async function approveWork(
  core: Recorder & Pick<Core, "host" | "board" | "closing">,
  run: TeamRun,
  approver: Approver & { key: string },
): Promise<TeamRun> {
  const approval: Approval = { result_hash: run.resultHash, at: core.clock.now(), by: approver.by };
  const queued = await record(core, run.id, (current) => {
    const state = current.state ?? {};
    const isOpen =
      state.landing?.state !== "queued" && state.landing?.state !== "discarded" && !isAccepted(state);
    if (!isOpen || state.lane?.phase === "sending_back" || state.lane?.phase === "sent_back") return null;
    const signed = {
      ...current,
      state: { ...state, approvers: { ...state.approvers, [approver.key]: approver.by } },
    };
    return { ...queueChange(signed, approver, core.owner), documents: { approval } };
  });
  const { approvers, landing } = queued?.state ?? {};
  if (!approvers?.[approver.key]) {
    const first = landing?.state === "queued" ? landing.by : undefined;
    if (!first) throw new Refusal("result_changed", `Run ${run.id} has just moved on. Look at it again.`);
    throw new Refusal(
      "kanban_task_not_in_review",
      `Run ${run.id} is being merged. It was approved first by ${first}.`,
      { details: { approved_by: first } },
    );
  }
  const options = { conversation: run.conversation, seconds: LIMITS.mergeWaitSeconds, signal: core.closing };
  const { value } = await waitForRuns(core, { ...options, mode: "all", followReworks: false }, [run.id]);
  return value[0] ?? run;
}
