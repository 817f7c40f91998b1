export {
  type ConformanceCase,
  type ConformanceResult,
  hostConformance,
} from "./conformance/host-conformance.js";
export { createScriptedModel, type ScriptedModel } from "./conformance/scripted-model.js";
export type * from "./conformance/subject.js";
export { type RandomFaultOptions, randomFaults, type ScriptedFaults, scriptedFaults } from "./fault-plans.js";
export { type Fault, type FaultPlan, InjectedFault, withFaults } from "./faults.js";
export type { MockChild } from "./mock-child.js";
export { type ConversationFacts, createMockHost, type MockHost, type MockHostOptions } from "./mock-host.js";
export { createRandom, type Random } from "./random.js";
export type { Script, ScriptedChild, StepUsage, ToolUse } from "./script.js";
export { createVirtualClock, type VirtualClock } from "./virtual-clock.js";
