export { type AiSdkHostOptions, createAiSdkHost } from "./ai-sdk-host.js";
export { type AiTeam, type AiTeamOptions, type AiTeamStoreOptions, createAiTeam } from "./ai-team.js";
export type { BuiltInOptions } from "./built-in/toolsets.js";
export { guardedFetch } from "./guarded-fetch.js";
export type { Limits } from "./limits.js";
export type { OpenRoute, Route, Sampling } from "./models.js";
export { ToolsetFault } from "./run-tool.js";
export { callerOf, type ToolCaller } from "./tool-caller.js";
