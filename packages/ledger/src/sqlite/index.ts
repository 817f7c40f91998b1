// What the ledger shares with `@hermes-teammates/board`.
export { type Format, migrate, openInMemory } from "./format.js";
export { LockQueue } from "./lock-queue.js";
export { Session } from "./session.js";
export { statement } from "./statement.js";
