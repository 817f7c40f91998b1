export { type Counts, fitReply, jsonLength, summaryBudget } from "./budget.js";
export { type RelayedResult, restoreDropped } from "./fidelity.js";
export { relayInstruction } from "./guidance.js";
export { type Page, page } from "./page.js";
export { expandQuotes, quoteInstruction } from "./quote.js";
