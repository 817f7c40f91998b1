import type { Ending } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import { clip } from "@hermes-teammates/text";
import type { Repository } from "@hermes-teammates/workspace";
import { statesBlocker } from "../answers/verdict.js";
import type { Core } from "../core.js";
import { LIMITS } from "../limits.js";
import type { Launch } from "../runs/documents.js";
import type { TeamRun } from "../runs/run-state.js";

// An outside agent need not ask before it changes a file, so what it left is judged afterwards.

export function forbiddenTo({ agent }: Teammate): Launch["forbidden"] {
  if (!agent || agent.allow.includes("edit")) return undefined;
  if (agent.allow.includes("move")) return ["modified"];
  return agent.allow.includes("delete") ? ["added", "modified"] : ["added", "modified", "deleted"];
}

/** A retry carries on in the same worktree, and so fails again: these changes never reach Review. */
export function unlessForbidden(
  { forbidden = [] }: Launch,
  changes: Awaited<ReturnType<Repository["changes"]>>,
  ending: Ending,
): Ending {
  const paths = changes.filter(({ status }) => forbidden.includes(status)).map(({ path }) => path);
  if (paths.length === 0 || (ending.status !== "succeeded" && ending.status !== "needs_input")) return ending;
  const files = clip(paths.join(", "), LIMITS.noteChars);
  const error = `Its worktree has changes, although agent.allow lacks edit: ${files}. Allow edit, or discard the work.`;
  return { ...ending, status: "failed", error };
}

/** A reviewer that changed its checkout has passed something other than the commit. Never rejects. */
export async function unlessRepaired(
  { git, ledger }: Pick<Core, "git" | "ledger">,
  { previousRunId }: TeamRun,
  { forbidden, wantsVerdict, request }: Launch,
  ending: Ending,
): Promise<Ending> {
  const { folder, inWorktree } = request;
  const hasPassed = wantsVerdict && ending.status === "succeeded" && !statesBlocker(ending.result ?? "");
  if (!forbidden || !hasPassed || !folder || !inWorktree) return ending;
  const isUntouched = async (): Promise<boolean | undefined> => {
    const { worktree, commit } = (await ledger.get(previousRunId ?? ""))?.state ?? {};
    return worktree && commit && (await git.open(worktree.repo)).stillHolds?.(folder, commit.head);
  };
  if (await isUntouched().catch(() => false)) return ending;
  const error = "Its checkout no longer holds the commit that it was to judge, and agent.allow lacks edit.";
  return { ...ending, status: "failed", error };
}
