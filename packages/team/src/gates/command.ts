import type { Core } from "../core.js";
import { LIMITS } from "../limits.js";
import type { CheckRequest, CheckRunner } from "./run-check.js";

/** These would point git, in any folder, at some other checkout. */
const GIT_PLACES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"];

export type CommandPorts = Pick<Core, "clock" | "closing" | "secrets" | "runCheck">;

interface Command extends Pick<CheckRequest, "command" | "folder"> {
  input?: string;
  passEnv?: readonly string[];
  inWorktree?: boolean;
  signal?: AbortSignal;
}

/** Runs an operator's check or setup, within its time limit and without the private variables. */
export async function runCommand(
  core: CommandPorts,
  { command, folder, input = "", passEnv = [], inWorktree, signal }: Command,
): ReturnType<CheckRunner> {
  const env = await core.secrets.checkEnvironment(passEnv);
  if (inWorktree) for (const name of GIT_PLACES) delete env[name];
  const limit = new AbortController();
  const cancelTimer = core.clock.after(LIMITS.reviewCheckSeconds, () => limit.abort());
  const anyEnd = AbortSignal.any([limit.signal, core.closing, ...(signal ? [signal] : [])]);
  return core.runCheck({ command, input, folder, env, signal: anyEnd }).finally(cancelTimer);
}
