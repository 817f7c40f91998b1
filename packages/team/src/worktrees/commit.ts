import { protects } from "@hermes-teammates/roster";
import { clip, cut, printable } from "@hermes-teammates/text";
import type { Repository } from "@hermes-teammates/workspace";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import { diffToShare } from "../machines/shared-diff.js";
import type { Launch } from "../runs/documents.js";
import type { Conclusion } from "../runs/record.js";
import type { TeamRun } from "../runs/run-state.js";
import { unlessForbidden, unlessRepaired } from "./forbidden.js";
import { authorOf } from "./git.js";
import type { Commit, Worktree } from "./state.js";

const SUBJECT_CHARS = 72;

/** Commits what the run left, however it ended, and adds that commit to its ending. Never rejects. */
export async function withCommit(
  core: Pick<Core, "git" | "ledger">,
  run: TeamRun,
  conclusion: Conclusion,
  launch: Launch,
): Promise<Conclusion> {
  const worktree = run.state?.worktree;
  if (!worktree) return { ...conclusion, ending: await unlessRepaired(core, run, launch, conclusion.ending) };
  const { ending, state } = conclusion;
  const warn = (warning: string): string[] => [...(state?.warnings ?? []), clip(warning, LIMITS.noteChars)];
  try {
    const repository = await core.git.open(worktree.repo);
    const { commit, changes, unsaved } = await commitWork(repository, run, worktree);
    const diff = core.ledger.dispatch && (await diffToShare(repository, commit));
    const warnings =
      unsaved.length > 0
        ? warn(`Not committed, and left in its worktree: ${unsaved.join(", ")}`)
        : state?.warnings;
    return {
      ...conclusion,
      ending: unlessForbidden(launch, changes, ending),
      state: { ...state, commit, warnings },
      documents: { ...conclusion.documents, changes, ...(diff && { diff }) },
    };
  } catch (cause) {
    const why = `Its work is in ${worktree.path}, and could not be committed: ${messageOf(cause)}`;
    if (ending.status === "succeeded")
      return { ...conclusion, ending: { ...ending, status: "failed", error: why } };
    return { ...conclusion, state: { ...state, warnings: warn(why) } };
  }
}

export type Changes = Awaited<ReturnType<Repository["changes"]>>;

export async function changesOf(ledger: Core["ledger"], runId: string): Promise<Changes> {
  return ((await ledger.document(runId, "changes")) ?? []) as Changes;
}

async function commitWork(
  repository: Repository,
  run: TeamRun,
  worktree: Worktree,
): Promise<{ commit: Commit; changes: Changes; unsaved: string[] }> {
  const { start, parents, target } = worktree;
  const tip = (await repository.tipOf(target)) ?? start;
  // One commit, so that the target never gets the rounds that failed their check.
  const onto = [start, tip, ...parents];
  const { head, unsaved } = await repository.commitAll(worktree, {
    message: messageFor(run),
    author: authorOf(run),
    onto,
  });
  const fork = tip === start ? start : ((await repository.mergeBase(tip, head)) ?? start);
  const base = fork === start || (await repository.contains(fork, start)) ? fork : start;
  const changes = await repository.changes(base, head);
  // A merge also brings the unmerged work of the card's parents.
  const toLand = fork === base || !worktree.merge ? changes : await repository.changes(fork, head);
  const sum = (key: "added" | "removed"): number =>
    changes.reduce((total, file) => total + (file[key] ?? 0), 0);
  const hasParents = await Promise.all(parents.map((parent) => repository.contains(head, parent)));
  const needsPerson =
    protectedIn(worktree, toLand) ??
    (unsaved.length > 0 ? "Part of its work could not be committed." : undefined) ??
    (hasParents.includes(false) ? "It lacks the work of a card that it depends on." : undefined);
  const counts = { files: changes.length, added: sum("added"), removed: sum("removed") };
  return { commit: { base, head, ...counts, isNew: head !== fork, needsPerson }, changes, unsaved };
}

function protectedIn({ protect, ownPaths }: Worktree, changes: Changes): string | undefined {
  const isOwn = (path: string): boolean =>
    ownPaths.some((own) => `${path}/`.startsWith(own && `${own}/`) || own.startsWith(`${path}/`));
  const touched = changes.map(({ path }) => path).filter((path) => isOwn(path) || protects(protect, path));
  return touched.length > 0
    ? clip(`It changes protected files: ${touched.join(", ")}.`, LIMITS.noteChars)
    : undefined;
}

function messageFor({ goal, teammate, cardId, id }: TeamRun): string {
  const subject = printable(cut(goal.trim().split("\n", 1)[0] ?? "", SUBJECT_CHARS));
  return [subject, "", `Teammate: ${teammate}`, ...(cardId ? [`Card: ${cardId}`] : []), `Run: ${id}`].join(
    "\n",
  );
}
