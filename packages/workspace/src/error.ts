import { printable } from "@hermes-teammates/text";

/** Something that git or the repository's state prevents. The message names the cause and the fix. */
export class WorkspaceError extends Error {
  override readonly name = "WorkspaceError";

  constructor(
    readonly code:
      | "git_missing"
      | "git_too_old"
      | "not_a_repository"
      | "invalid_name"
      | "no_such_branch"
      | "no_such_commit"
      | "not_a_descendant"
      | "branch_in_use"
      | "folder_in_use"
      | "worktree_lost"
      | "unsaved_work"
      | "too_large"
      | "git_failed",
    message: string,
  ) {
    super(printable(message));
  }
}
