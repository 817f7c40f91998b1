export type * from "./ledger.js";
export type * from "./run.js";
