import type {
  ControlPanel,
  MoneyPanel,
  Reply,
  ServicePanel,
  WorkAction,
  WorkPanel,
  WorktreePanel,
} from "@hermes-teammates/team";
import { Refusal } from "./refusal.js";
import type { PageAction } from "./wire.js";

/** One from `createControlPanel` has every part. A host's own may not. */
export type Panel = ControlPanel & Partial<WorktreePanel & ServicePanel & MoneyPanel & WorkPanel>;

const WORK_ACTIONS: readonly string[] = [
  "retry",
  "dismiss",
  "assign",
  "start_routine",
] satisfies WorkAction["type"][];

export function lacking(what: string): never {
  throw new Refusal(404, "not_found", `This control panel gives no ${what}.`);
}

export function carryOut(panel: Panel, id: string, action: PageAction): Promise<Reply> {
  if (!isWorkAction(action)) return panel.act(id, action);
  return panel.direct?.(id, action) ?? lacking(`way to ${action.type}`);
}

/** The body may be any JSON. The panel says what is wrong with it. */
function isWorkAction(action: PageAction): action is WorkAction {
  return WORK_ACTIONS.includes(action?.type);
}
