export { buildContext } from "./build-context.js";
export type { BuiltContext, ContextOptions, ContextParts } from "./types.js";
