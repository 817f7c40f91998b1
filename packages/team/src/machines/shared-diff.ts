import { length } from "@hermes-teammates/text";
import type { Repository } from "@hermes-teammates/workspace";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { TeamRun } from "../runs/run-state.js";
import type { Commit } from "../worktrees/state.js";

// A commit exists on one machine, and is reviewed from any. So its diff is kept with its run.

type Files = NonNullable<Awaited<ReturnType<Repository["diff"]>>["files"]>;

interface SharedDiff {
  files: Files;
  /** Absent if it is too long to keep. */
  patch?: string;
}

export async function diffToShare(repository: Repository, { base, head }: Commit): Promise<SharedDiff> {
  const maxChars = LIMITS.sharedDiffChars;
  const { files = [], omitted } = await repository.diff(base, head, { maxChars, renames: true });
  // A binary file is short to read, and may be too long to apply.
  const whole = omitted.length === 0 ? await repository.diff(base, head).catch(() => null) : null;
  return { files, ...(whole && length(whole.patch) <= maxChars && { patch: whole.patch }) };
}

export async function sharedPatch(ports: Pick<Core, "ledger">, run: TeamRun): Promise<string> {
  return (await sharedDiffOf(ports, run))?.patch ?? onlyThere(run, "whole patch");
}

/** Whole files while they fit in `maxChars`, the smallest first. */
export async function sharedFiles(
  ports: Pick<Core, "ledger">,
  run: TeamRun,
  { since, maxChars = Infinity }: { since?: string; maxChars?: number },
): Promise<Files> {
  if (since !== undefined) onlyThere(run, "changes since an earlier round");
  const files = (await sharedDiffOf(ports, run))?.files ?? onlyThere(run, "diff");
  let room = maxChars;
  for (const file of files.toSorted((a, b) => length(a.patch ?? "") - length(b.patch ?? ""))) {
    room -= length(file.patch ?? "");
    if (room < 0) file.patch = null;
  }
  return files;
}

async function sharedDiffOf({ ledger }: Pick<Core, "ledger">, { id }: TeamRun): Promise<SharedDiff | null> {
  return (await ledger.document(id, "diff")) as SharedDiff | null;
}

function onlyThere({ id, state }: TeamRun, what: string): never {
  throw new Refusal(
    "workspace_unavailable",
    `Only machine ${state?.machine} can show the ${what} of run ${id}.`,
  );
}
