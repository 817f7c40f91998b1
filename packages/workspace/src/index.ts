export { WorkspaceError } from "./error.js";
export { openRepository } from "./repository.js";
export { checkoutOf, type Snapshot, takeSnapshot } from "./snapshot.js";
export type { Repository, Worktree } from "./types.js";
