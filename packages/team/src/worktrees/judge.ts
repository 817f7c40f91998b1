import { createHash } from "node:crypto";
import type { Teammate } from "@hermes-teammates/roster";
import { clip, length } from "@hermes-teammates/text";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { type CommandPorts, runCommand } from "../gates/command.js";
import type { CheckRunner } from "../gates/run-check.js";
import { type Recorder, record, stateChange } from "../runs/record.js";
import type { TeamRun } from "../runs/run-state.js";
import { changesOf } from "./commit.js";
import { short } from "./git.js";
import type { Commit, Worktree } from "./state.js";

// Checks and reviewers get a throwaway checkout, never the worktree. So they see the commit and nothing else, not
// even an ignored file, and nothing that they write becomes part of the result.

type Ports = Recorder & Pick<Core, "git">;

const FILE_LIST_CHARS = 4000;

export function workOf({ id, state }: TeamRun): { worktree: Worktree; commit: Commit } {
  const { worktree, commit } = state ?? {};
  if (worktree && commit) return { worktree, commit };
  throw new Refusal("workspace_unavailable", `Run ${id} left no commit.`);
}

/** A folder that holds exactly `commit`. It is this process's alone, and is removed when the run's gate ends. */
export async function scratchCheckout(
  core: Ports,
  run: TeamRun,
  commit: string,
  copy: string[] = [],
): Promise<string> {
  const { worktree } = workOf(run);
  const path = `${worktree.path}.${createHash("sha256").update(`${core.owner} ${run.id}`).digest("hex").slice(0, 8)}`;
  await record(core, run.id, (current) => {
    const known = current.state?.scratch ?? [];
    return known.includes(path) ? null : stateChange(current, { scratch: [...known, path] });
  });
  await (await core.git.open(worktree.repo)).scratchCheckout(path, commit, { copy });
  return path;
}

/** Runs the setup and then the check on a commit. Rejects if either cannot be started. */
export async function checkCommit(
  core: Ports & CommandPorts,
  run: TeamRun,
  commit: string,
  { check, passEnv, workspace }: { check: string[]; passEnv?: string[]; workspace: Teammate["workspace"] },
): ReturnType<CheckRunner> {
  const place = {
    folder: await scratchCheckout(core, run, commit, workspace?.copy),
    passEnv,
    inWorktree: true,
  };
  const setup = workspace?.setup && (await runCommand(core, { ...place, command: workspace.setup }));
  if (setup && !setup.passed) return { passed: false, output: `Its setup failed:\n${setup.output}` };
  return runCommand(core, { ...place, command: check, input: (await core.ledger.result(run.id))?.text });
}

/** The files and the diff of a run's commit, for its reviewer, in about `maxChars`. It names what it leaves out. */
export async function describeChanges(
  core: Pick<Ports, "git" | "ledger">,
  run: TeamRun,
  maxChars: number,
): Promise<string> {
  const { worktree, commit } = workOf(run);
  const changes = await changesOf(core.ledger, run.id);
  const lines = changes.map(({ status, path }) => `${status} ${path}`);
  const heading = `Commit ${short(commit.head)} changes ${changes.length} file${changes.length === 1 ? "" : "s"}. Your working folder holds that commit.`;
  const files = clip(lines.join("\n"), FILE_LIST_CHARS);
  const room = Math.max(0, maxChars - 2 * length(files) - 2 * length(heading));
  const { patch, omitted } = await (await core.git.open(worktree.repo)).diff(commit.base, commit.head, {
    maxChars: room,
  });
  const missing =
    omitted.length > 0 &&
    `The diff is cut. Read these ${omitted.length} files yourself:\n${clip(omitted.join("\n"), FILE_LIST_CHARS)}`;
  return [heading, files, missing, patch].filter(Boolean).join("\n\n");
}
