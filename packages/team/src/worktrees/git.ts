import { homedir } from "node:os";
import { join } from "node:path";
import type { Repository } from "@hermes-teammates/workspace";
import { messageOf, Refusal } from "../errors.js";

/** How a team reaches git. */
export interface Git {
  /** Holds the worktrees, in a folder for each repository. */
  folder: string;
  /** Rejects if `folder` is not in a repository. */
  open(folder: string): Promise<Repository>;
}

/** Whatever fails in git arrives as `workspace_unavailable`. */
export function gitOf({ folder = defaultFolder(), open = openLazily }: Partial<Git> = {}): Git {
  const refuse = (cause: unknown): never => {
    throw new Refusal("workspace_unavailable", messageOf(cause), { cause });
  };
  const guarded = (repository: Repository): Repository =>
    new Proxy(repository, {
      get(target, name) {
        const member: unknown = Reflect.get(target, name);
        return typeof member === "function"
          ? (...args: unknown[]) => member.apply(target, args).catch(refuse)
          : member;
      },
    });
  return { folder, open: (path) => open(path).then(guarded, refuse) };
}

/** Outside the project, whose own tools would otherwise find a copy of it in each worktree. */
function defaultFolder(): string {
  return join(
    process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"),
    "hermes-teammates",
    "worktrees",
  );
}

async function openLazily(folder: string): Promise<Repository> {
  return (await import("@hermes-teammates/workspace")).openRepository(folder);
}

export function authorOf({ teammate }: { teammate: string }): { name: string; email: string } {
  return { name: teammate, email: `${teammate}@teammates.invalid` };
}

export function short(commit: string): string {
  return commit.slice(0, 12);
}
