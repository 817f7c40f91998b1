import { isApproved, newestHandOff } from "@hermes-teammates/lane";
import { LedgerError } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import type { Repository } from "@hermes-teammates/workspace";
import { signatureOf } from "../cards/hand-over.js";
import { requireBoard } from "../cards/lane-access.js";
import { findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { messageOf, Refusal } from "../errors.js";
import type { CommandPorts } from "../gates/command.js";
import { codeOf, isFault } from "../reply.js";
import type { Recorder } from "../runs/record.js";
import { type Change, cardRunOf, escalationOf, type TeamRun } from "../runs/run-state.js";
import { authorOf, short } from "./git.js";
import { checkCommit, workOf } from "./judge.js";
import { landingChange, type MergeOutcome } from "./landing.js";
import type { Landing } from "./state.js";

type Ports = Recorder & CommandPorts & Pick<Core, "git" | "board" | "locks" | "config">;
type Approved = Extract<Landing, { state: "queued" | "held" }>;

/** A target that moves during this many checks in a row is left alone for a while. */
const MAX_TRIES = 3;
/** For a teammate that merges and has no `review`. */
const DEFAULT_ROUNDS = 2;

/**
 * Lands an approved commit, one at a time for each branch, and gives the change that records the outcome. Safe to
 * repeat after a crash at any point: a commit that the branch has already is not merged again.
 */
export async function merge(core: Ports, run: TeamRun): Promise<(current: TeamRun) => Change> {
  const approved = run.state?.landing;
  if (approved?.state !== "queued" && approved?.state !== "held") return () => ({});
  const { repoId, target } = workOf(run).worktree;
  const outcome = await core.locks
    .hold(`merge:${repoId}:${target}`, () => land(core, run, approved))
    .catch((error): MergeOutcome => {
      // After a shutdown the merge is still owed, and the next process carries it out.
      if (isFault(error) || core.closing.aborted) throw error;
      // Git cannot even say whether an earlier try has landed, so it is asked again.
      if (codeOf(error) === "workspace_unavailable")
        return { state: "held", why: `It waits to land on ${target}. ${messageOf(error)}` };
      return { state: "needs_person", why: `It has not landed. ${messageOf(error)}` };
    });
  const card = await requireBoard(core).getCard(cardRunOf(run).card);
  const attempt = card?.status === "review" ? newestHandOff(card) : null;
  const inReview = attempt && signatureOf(attempt)?.run_id === run.id ? attempt.id : null;
  return (current) => landingChange(current, approved, outcome, inReview);
}

async function land(core: Ports, run: TeamRun, approved: Approved): Promise<MergeOutcome> {
  const { worktree, commit } = workOf(run);
  const { target } = worktree;
  const repository = await core.git.open(worktree.repo);
  const tipNow = await repository.tipOf(target);
  if (commit.isNew && tipNow && (await repository.contains(tipNow, commit.head)))
    return { state: "landed", commit: tipNow };
  const needsPerson = commit.needsPerson ?? escalationOf(run);
  if (needsPerson && !approved.isPerson)
    return { state: "needs_person", why: `${needsPerson} Only a person can approve that.` };
  const teammate = findTeammate(await core.config(), run.teammate);
  await requireStillApproved(core, repository, run);
  if (!worktree.merge || !teammate.workspace?.merge) return { state: "kept" };
  if (!commit.isNew) return { state: "empty" };
  const marked = await repository.conflictMarkers(commit.base, commit.head);
  if (marked.length > 0) return failed(run, teammate, `Conflict markers are left in: ${marked.join(", ")}.`);

  let passed = approved.state === "held" && approved.passed?.tip === tipNow ? approved.passed : undefined;
  // A person may approve before the check has passed. The commit becomes part of the target all the same.
  const isChecked = "passed" in approved || run.state?.passedCheck === JSON.stringify(teammate.review?.check);
  const fault = isChecked ? null : await checkFault(core, repository, run, { teammate, commit: commit.head });
  if (fault) return failed(run, teammate, `The check failed:\n${fault}`);
  for (let tries = 0; tries < MAX_TRIES; tries++, passed = undefined) {
    if (!passed) {
      const candidate = await checkedCandidate(core, repository, run, teammate);
      if ("state" in candidate) return candidate;
      passed = candidate;
    }
    const moved = await repository
      .advance(target, { tip: passed.tip, to: passed.commit })
      .catch((error) => ({ kind: "held", why: messageOf(error) }) as const);
    if (moved.kind === "moved") return { state: "landed", commit: passed.commit };
    if (moved.kind === "held")
      return { state: "held", why: `It waits to land on ${target}. ${moved.why}`, passed };
  }
  return { state: "held", why: `It waits to land on ${target}, which keeps moving during its check.` };
}

/** The commit that the target would move to, if that very tree passes the check. */
async function checkedCandidate(
  core: Ports,
  repository: Repository,
  run: TeamRun,
  teammate: Teammate,
): Promise<{ tip: string; commit: string } | MergeOutcome> {
  const { worktree, commit } = workOf(run);
  const { target, branch } = worktree;
  const message = `Merge ${branch}\n\nTeammate: ${run.teammate}\nCard: ${run.cardId}\nRun: ${run.id}`;
  const combined = await repository.combine(target, commit.head, { message, author: authorOf(run) });
  if (combined.kind === "landed") return { state: "landed", commit: combined.tip };
  if (combined.kind === "empty") return { state: "empty" };
  if (combined.kind === "conflict")
    return failed(
      run,
      teammate,
      `It conflicts with newer work on ${target}, in: ${combined.files.join(", ")}.`,
    );

  const fault = combined.sameTree
    ? null
    : await checkFault(core, repository, run, { teammate, commit: combined.commit });
  if (!fault) return { tip: combined.tip, commit: combined.commit };
  return failed(
    run,
    teammate,
    `The check failed on ${target} (${short(combined.tip)}) with this work merged in:\n${fault}`,
  );
}

/** The output of the teammate's check, if it has one and the commit fails it. */
async function checkFault(
  core: Ports,
  repository: Repository,
  run: TeamRun,
  { teammate: { review, workspace }, commit }: { teammate: Teammate; commit: string },
): Promise<string | null> {
  if (!review?.check) return null;
  const { check, passEnv } = review;
  const { passed, output } = await checkCommit(core, run, commit, { check, passEnv, workspace }).catch(
    (cause) => {
      if (cause instanceof LedgerError || cause instanceof Refusal) throw cause;
      throw new Refusal("config_error", `The check could not be started: ${messageOf(cause)}`);
    },
  );
  core.closing.throwIfAborted();
  // A check takes long enough for someone to change their mind.
  await requireStillApproved(core, repository, run);
  return passed ? null : output || "It gave no output.";
}

/** An approval covers one commit on one card. A card that is taken back, or a branch that changes, ends it. */
async function requireStillApproved(core: Ports, repository: Repository, run: TeamRun): Promise<void> {
  const { worktree, commit } = workOf(run);
  const card = await requireBoard(core).getCard(cardRunOf(run).card);
  const { state } = (await core.ledger.get(run.id)) ?? {};
  const [holder] = (await core.ledger.pinned?.(worktree.pin)) ?? [];
  const isWanted =
    card && (card.status === "review" || isApproved(card)) && state?.landing?.state !== "discarded";
  if (!isWanted || holder?.id !== run.id)
    throw new Refusal("result_changed", "Its card was taken back after its approval.");
  if ((await repository.tipOf(worktree.branch)) !== commit.head)
    throw new Refusal(
      "result_changed",
      `${worktree.branch} has changed since ${short(commit.head)} was reviewed. Request changes, and it is reviewed afresh.`,
    );
}

function failed(run: TeamRun, { review }: Teammate, feedback: string): MergeOutcome {
  return {
    state: "failed",
    feedback,
    mayRework: (run.state?.round ?? 0) < (review?.maxRounds ?? DEFAULT_ROUNDS),
  };
}
