export { type ApproveToolOptions, createApproveTool, type ExtraTool } from "./approve-tool.js";
export { type Clock, systemClock } from "./clock.js";
export { type Config, createConfigReader, listNames, readConfig } from "./config.js";
export type { Action } from "./desk/action.js";
export { createDesk, type Desk, type DeskOptions } from "./desk/desk.js";
export type { CardView, Overview, RunDetail, RunRow, TeammateView } from "./desk/views.js";
export { TeamError } from "./errors.js";
export type { CheckRequest, CheckRunner } from "./gates/run-check.js";
export type {
  CancelAnswer,
  Capabilities,
  Child,
  ChildProgress,
  Host,
  HostSecrets,
  Inspection,
  LaunchRefusal,
  LaunchRequest,
  Outcome,
  SteerAnswer,
  Usage,
  WorkPlace,
} from "./host.js";
export { type Inspector, type Readiness, readinessOf } from "./readiness.js";
export type { Reply } from "./reply.js";
export { secretsIn } from "./secrets/find.js";
export { type Mask, maskOf } from "./secrets/mask.js";
export type { Settings } from "./settings.js";
export { type Caller, createTeam, type Team, type TeamEvents, type TeamOptions } from "./team.js";
export { describeTools, type ToolDescription } from "./tools/catalog.js";
