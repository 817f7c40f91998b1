export { type Alarm, type Dispatch, type QueuedCard, queueOf, queueOwner } from "./dispatch.js";
export { LEASE_SECONDS, type Lease } from "./lease.js";
export type * from "./ledger.js";
export { LedgerError, type LedgerErrorCode } from "./ledger-error.js";
export { findMatch, type SearchMatch } from "./match.js";
export { type FullLedger, openLedger, type SqliteLedger } from "./open-ledger.js";
export type * from "./run.js";
export { FINAL_STATUSES, isLive, STATUSES } from "./status.js";
export type * from "./step.js";
