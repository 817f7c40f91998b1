import type { Card } from "@hermes-teammates/lane";
import type { Teammate } from "@hermes-teammates/roster";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { scratchCheckout } from "../worktrees/judge.js";
import { plainFolderOf } from "../worktrees/place.js";
import { type Launch, launchOf } from "./documents.js";
import type { Recorder } from "./record.js";
import { isRelaunched, type TeamRun } from "./run-state.js";
import { runnerOf } from "./runner.js";

/** Where a run's child starts, and where its check runs. `judged` is the run that a review is of. */
export async function placeOf(
  core: Recorder & Pick<Core, "host" | "git">,
  run: TeamRun,
  { teammate, card, judged }: { teammate: Teammate; card: Card | null; judged: TeamRun | null },
): Promise<Pick<Launch, "folder"> & { inWorktree?: boolean }> {
  if (run.state?.worktree) return { folder: run.state.worktree.path, inWorktree: true };
  if (judged?.state?.commit)
    return { folder: await scratchCheckout(core, judged, judged.state.commit.head), inWorktree: true };
  const earlierId = isRelaunched(run) ? run.id : run.previousRunId;
  const isKept = judged !== null || isRelaunched(run);
  const named = isKept ? undefined : await plainFolderOf(core, teammate, run.conversation, card);
  if (named && !(await runnerOf(core.host, teammate).capabilities()).folders)
    throw new Refusal("unsupported", `This host cannot start ${teammate.name} in ${named}.`);
  if (named) return { folder: named };
  if (!isKept && !(teammate.review && run.cardId)) return {};
  // Gated work stays in the folder where it began, with its reviews and reworks, wherever the chat has gone.
  const earlier = earlierId ? (await launchOf(core, earlierId))?.folder : undefined;
  if (earlier !== undefined || isRelaunched(run)) return { folder: earlier };
  return { folder: (await core.host.workingFolder?.(run.conversation)) ?? null };
}
