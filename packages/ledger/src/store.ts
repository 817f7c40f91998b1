// The rules that the ledger shares with `@hermes-teammates/postgres`, which keeps the same records in another store.
export * from "./charges.js";
export { outcomeOf, wholeResultOf } from "./ending.js";
export { leaseLost, wholeNumber } from "./ledger-error.js";
export { USD_DIGITS } from "./receipt.js";
export * from "./run-rules.js";
export { fold, termOf } from "./search-text.js";
export * from "./sql-values.js";
