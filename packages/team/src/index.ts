export type { Action, WorkAction } from "./actions/action.js";
export { isFinishedReason } from "./answers/finish-reason.js";
export { type Clock, systemClock } from "./clock.js";
export type { CoachSetting } from "./coach/setting.js";
export type { ApproveArguments } from "./commands/approve.js";
export type { AssignArguments, AssignTasksArguments, Task } from "./commands/assign.js";
export type { Caller } from "./commands/call.js";
export type { ChainArguments, Step } from "./commands/chain-arguments.js";
export type { Command, Commands } from "./commands/commands.js";
export type { ConsultArguments, ConsultReply } from "./commands/consult.js";
export type { MessageArguments } from "./commands/message.js";
export type { RequestChangesArguments } from "./commands/request-changes.js";
export type { RetryArguments } from "./commands/retry.js";
export type { RoutineArguments } from "./commands/routine.js";
export type { StopArguments } from "./commands/stop.js";
export type { ResumeChainArguments, WaitArguments } from "./commands/wait.js";
export { type Config, createConfigReader, listNames, readConfig, type TeamConfig } from "./config.js";
export type { Cancelled } from "./control-panel/cancel-chain.js";
export {
  type ControlPanel,
  type ControlPanelOptions,
  createControlPanel,
  createDesk,
  type Desk,
  type DeskOptions,
} from "./control-panel/control-panel.js";
export type { MoneyPanel, SpendQuery, SpendRow } from "./control-panel/money-panel.js";
export type { Obstacle, Prospect } from "./control-panel/obstacles.js";
export type { RoutineView } from "./control-panel/routines.js";
export type { Done, ServicePanel, ServiceStatus } from "./control-panel/service-panel.js";
export type { CardView, Overview, RunDetail, TeammateView } from "./control-panel/views.js";
export type { WorkPanel } from "./control-panel/work-panel.js";
export type { FileDiff, WorktreePanel } from "./control-panel/worktrees.js";
export type { TeamOptions } from "./create-core.js";
export type { ErrorCode } from "./error-codes.js";
export { TeamError } from "./errors.js";
export { type CheckRequest, type CheckRunner, runCheck } from "./gates/run-check.js";
export type * from "./host.js";
export type { Inbox } from "./inbox/inbox.js";
export type { InboxItem } from "./inbox/item.js";
export { dollars } from "./money/budgets.js";
export type { Price, TeamBudget } from "./money/settings.js";
export type { Budget, BudgetStanding } from "./money/types.js";
export { nameOfProcess, processLiveness } from "./owners/process.js";
export { Fence, type FenceOptions, isFolder } from "./programs/fence.js";
export { type GroupRequest, type ProcessGroup, type ProgramExit, startGroup } from "./programs/group.js";
export { type Inspector, type Readiness, readinessOf } from "./readiness.js";
export type {
  ApproveReply,
  BriefRun,
  CardsReply,
  ChainCard,
  ChainReply,
  ReworkReply,
  RunReply,
  RunRow,
  RunsReply,
  SteerReply,
  StopReply,
  ToolReply,
} from "./replies/types.js";
export type { Failure, Reply } from "./reply.js";
export type { Routine, RoutineDefinition, RoutineStep } from "./routines/definition.js";
export type { Routines } from "./routines/load.js";
export type { Schedule } from "./routines/schedule.js";
export { secretsIn } from "./secrets/find.js";
export { BASIC_VARIABLES, isPrivateWhenPassed, secretsInArguments } from "./secrets/given.js";
export { type Mask, maskOf } from "./secrets/mask.js";
export type { Rights } from "./service/entries.js";
export { NO_SERVICE } from "./service/presence.js";
export type { Service, ServiceOptions } from "./service/service.js";
export { unattendedProblem } from "./service/stand-in.js";
export {
  defineSettings,
  type NotifySetting,
  type Settings,
  type TeamSettings,
  type WrittenSettings,
} from "./settings.js";
export type { ChildStep, CostSource, ModelCall, RunStep, StepFields } from "./steps/step.js";
export { createTeam, type Team, type TeamEvents, type TypedTeam } from "./team.js";
export { describeTools, type ToolDescription } from "./tools/catalog.js";
export {
  type ApproveToolOptions,
  createApproveTool,
  describeApproveTool,
  type ExtraTool,
} from "./tools/extra-tool.js";
export type { Git } from "./worktrees/git.js";
export type { Work } from "./worktrees/view.js";
