export { WorkspaceError } from "./error.js";
export { openRepository } from "./repository.js";
export type { Repository, Worktree } from "./types.js";
