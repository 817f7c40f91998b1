import type { Run } from "@hermes-teammates/ledger";
import { treeOf } from "../history.js";
import type { RunTruth } from "../truth.js";
import type { World } from "../world.js";

const ONLY_WHAT_PASSED = "7 only what passed lands";

/** The target is about to move. */
export function checkLanding(world: World, tip: string, to: string): void {
  const { history, runs } = world.truth;
  const verdictOn = (commit: string): boolean | undefined =>
    history.verdicts.get(treeOf(history.filesOf(commit)));
  world.require(verdictOn(to), ONLY_WHAT_PASSED, `${to} lands without having passed the check`);
  const brought = history.ancestorsOf(to).filter((commit) => !history.contains(tip, commit));
  const run = [...runs.values()].findLast(({ head }) => head && brought.includes(head));
  world.require(run, ONLY_WHAT_PASSED, `${to} holds no run's commit`);
  if (!run) return;
  const { id, teammate } = run.order;
  const others = brought.filter((commit) => commit !== to && commit !== run.head);
  world.require(others.length === 0, ONLY_WHAT_PASSED, `${to} also brings ${others}, which nobody approved`);
  world.require(
    verdictOn(run.head ?? "") !== false,
    ONLY_WHAT_PASSED,
    `${run.head} lands, and failed the check`,
  );
  const byGate = teammate === "coder" && run.judgements.has("review passed");
  const onBoard = world.truth.completedOnBoard.has(run.order.cardId ?? "");
  const isProtected = history.added(tip, to).some((file) => file.startsWith("protected"));
  const isApproved = run.approvalAsked || (!isProtected && (byGate || onBoard));
  world.require(isApproved, ONLY_WHAT_PASSED, `the commit of ${id} lands unapproved`);
  world.reach(`landed: ${run.approvalAsked ? "by a person" : byGate ? "by its gate" : "from the board"}`);
  world.reach(to === run.head ? "landed: as it was" : "landed: merged");
}

/** A worktree goes only once all that was written in it is on the target, or a person has said so. */
export function checkRemoval(world: World, path: string): void {
  const { history, discarded } = world.truth;
  const onTarget = history.filesOf(history.branches.get("main") ?? "");
  const isSaved = [...(history.folders.get(path) ?? [])].every((file) => onTarget.has(file));
  world.require(isSaved || discarded.has(path), "2 no result lost", `${path} was removed with work in it`);
  world.reach(isSaved ? "worktree removed" : "worktree discarded");
}

/** The record says that a commit has landed exactly if it has. */
export function checkLandingAtRest(world: World, { head }: RunTruth, { id, state }: Run): void {
  const { history } = world.truth;
  const { landing, commit } = Object(state);
  if (landing) world.reach(`landing: ${landing.state}`);
  if (!head || !commit?.isNew) return;
  const hasLanded = history.contains(history.branches.get("main") ?? "", head);
  const isRecorded = landing?.state === "landed";
  world.require(hasLanded || !isRecorded, ONLY_WHAT_PASSED, `${id} says that it landed, and has not`);
  const hasNextRun = [...world.truth.runs.values()].some(
    (other) => other.order.id > id && other.head === head,
  );
  world.require(
    isRecorded || !hasLanded || hasNextRun,
    ONLY_WHAT_PASSED,
    `${id} landed, and says ${landing?.state}`,
  );
}

/** Whether the card's newest worktree has yet to be accepted, as the ledger last said. */
export function hasUnlandedWork({ truth }: World, cardId: string): boolean {
  const states = [...truth.runs.values()].flatMap(({ order, seen }) =>
    order.cardId === cardId ? [Object(seen?.state)] : [],
  );
  const newest = states.findLast(({ worktree }) => worktree);
  return newest !== undefined && !["landed", "empty", "kept"].includes(newest.landing?.state);
}

/** Whatever the board says, a card's teammate starts only on top of its parents' work. */
export function checkParentsLanded(world: World, { order }: RunTruth): void {
  const { cards, runs, history } = world.truth;
  for (const parent of cards.get(order.cardId ?? "")?.parents ?? []) {
    const ofParent = [...runs.values()].filter(
      (run) => run.order.cardId === parent && run.children.length > 0,
    );
    const head = ofParent.at(-1)?.head;
    const missing = head ? history.added(history.branches.get("main") ?? "", head) : [];
    world.require(missing.length === 0, ONLY_WHAT_PASSED, `${order.id} starts before ${parent} has landed`);
  }
}
