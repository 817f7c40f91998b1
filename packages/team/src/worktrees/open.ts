import { join } from "node:path";
import type { Card, CardRef } from "@hermes-teammates/lane";
import type { Teammate } from "@hermes-teammates/roster";
import { clip } from "@hermes-teammates/text";
import type { Repository } from "@hermes-teammates/workspace";
import { type Config, ownPathsOf } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import { requireFilesHere } from "../machines/placing.js";
import { type Recorder, record, stateChange } from "../runs/record.js";
import { cardOf, type TeamRun } from "../runs/run-state.js";
import { runsWithWork } from "./parents.js";
import { branchAskedFor, pathsIn, repositoryOf, targetOf } from "./place.js";
import { isAccepted, pinOf, type Worktree, type WorktreeState } from "./state.js";

type Ports = Recorder & Pick<Core, "host" | "git">;

/** Gives the run its worktree: the one that its card or its first try has, or else a new one. Gives the state to record. */
export async function openWorktree(
  core: Ports,
  config: Config,
  run: TeamRun,
  { teammate, card }: { teammate: Teammate; card: Card | null },
): Promise<WorktreeState & { warnings?: string[] }> {
  const { workspace } = teammate;
  if (!workspace && !card) return {};
  const pin = pinOf(cardOf(run), run.state?.firstRunId ?? run.id);
  // A card's first run can find no worktree.
  const [holder] = workspace || run.state?.turn !== 1 ? ((await core.ledger.pinned?.(pin)) ?? []) : [];
  const earlier = holder?.state;
  if (holder) requireFree(holder, teammate);
  if (!workspace) return {};
  if (holder) requireFilesHere(core, holder);
  if (!core.ledger.pinned) throw new Refusal("unsupported", "This ledger cannot keep track of worktrees.");

  const repository = await (earlier?.worktree
    ? core.git.open(earlier.worktree.repo)
    : repositoryOf(core, teammate, run.conversation));
  const place = earlier?.worktree ?? (await newPlace(core, run, { repository, teammate, card, pin }));
  const ownFiles = [...ownPathsOf(config), ...((await core.host.ownFiles?.()) ?? [])];
  const worktree = {
    ...place,
    merge: workspace.merge && card !== null,
    // Handing the card to another teammate must not lift a protection.
    protect: [...new Set([...place.protect, ...workspace.protect])],
    ownPaths: pathsIn(repository, ownFiles),
  };
  // Recorded before it is made, so that no crash leaves a worktree that nothing lists.
  const isBehind = earlier?.isBehind && !isAccepted(earlier);
  const machine = core.ledger.dispatch?.machine;
  await record(core, run.id, (current) => ({
    ...stateChange(current, { worktree, isBehind, machine }),
    pin,
  }));

  const { path, branch, start: from, parents: alongWith, target } = worktree;
  const made = await repository.addWorktree({ path, branch, from, alongWith, copy: workspace.copy });
  const tip = isBehind && (await repository.tipOf(target));
  const merged = tip ? await repository.mergeInto(worktree, tip) : made;
  return {
    worktree: { ...worktree, start: made.start },
    isSetUp: !made.created && earlier?.isSetUp,
    isBehind: undefined,
    ...(made.created && made.notCopied.length > 0 && { warnings: [notCopiedWarning(made.notCopied)] }),
    conflicts: merged.conflicts.length > 0 ? merged.conflicts : undefined,
  };
}

function notCopiedWarning(paths: string[]): string {
  return clip(
    `workspace.copy names what is missing or is not ignored by git: ${paths.join(", ")}.`,
    LIMITS.noteChars,
  );
}

function requireFree({ id, status, state }: TeamRun, { name, workspace }: Teammate): void {
  const branch = state?.worktree?.branch;
  if (status === "running")
    throw new Refusal(
      "workspace_unavailable",
      `Run ${id} is still working on ${branch}. Stop it, or wait for it.`,
    );
  if (!workspace && !isAccepted(state ?? {}))
    throw new Refusal(
      "workspace_unavailable",
      `The card's work is on ${branch}, and ${name} has no workspace to carry it on in.`,
    );
}

async function newPlace(
  core: Ports,
  run: TeamRun,
  {
    repository,
    teammate,
    card,
    pin,
  }: { repository: Repository; teammate: Teammate; card: Card | null; pin: string },
): Promise<Omit<Worktree, "merge" | "ownPaths">> {
  const { target, tip } = await targetOf(repository, teammate);
  const name = (card?.id ?? run.state?.firstRunId ?? run.id).replace(/[^\w-]/g, "_");
  const asked = branchAskedFor(card, repository, teammate);
  if (asked === target)
    throw new Refusal(
      "workspace_unavailable",
      `Card ${card?.id} asks for the branch ${target}, which is what it starts from. Name another.`,
    );
  const existing = asked && (await repository.tipOf(asked));
  return {
    pin,
    repo: repository.root,
    repoId: repository.id,
    target,
    path: join(core.git.folder, repository.id, name),
    branch: asked ?? `teammates/${name}`,
    start: existing || tip,
    parents: await parentHeads(core, repository, cardOf(run), card),
    protect: [],
  };
}

async function parentHeads(
  core: Ports,
  { id }: Repository,
  ref: CardRef | null,
  card: Card | null,
): Promise<string[]> {
  const runs = ref && card ? await runsWithWork(core, ref.board, card.parents) : [];
  for (const run of runs) if (run.state?.commit?.isNew) requireFilesHere(core, run);
  return runs.flatMap(({ status, state }) =>
    status === "succeeded" && state?.worktree?.repoId === id && state.commit?.isNew
      ? [state.commit.head]
      : [],
  );
}

/** What a teammate needs to know of its worktree, for its goal. */
export function worktreeNote({ worktree, conflicts }: WorktreeState): string | null {
  if (!worktree) return null;
  const files = conflicts?.slice(0, 20).join(", ");
  return [
    `Work in ${worktree.path}, a git worktree of your own on the branch ${worktree.branch}.`,
    "What you leave there is committed for you. Do not push, switch branches or stash: the stash is shared with the user.",
    files && `Other work has been merged into it. Resolve the conflict markers in: ${JSON.stringify(files)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
