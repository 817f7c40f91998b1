export { type Counts, fitReply, jsonLength, summaryBudget } from "./budget.js";
export { relayInstruction } from "./guidance.js";
export { type Page, page } from "./page.js";
