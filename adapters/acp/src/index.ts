export type { AgentLimits } from "./limits.js";
export { type AgentOptions, agentRunners } from "./runner.js";
