import type { Board } from "@hermes-teammates/lane";
import type { Ledger } from "@hermes-teammates/ledger";
import { guarded } from "../cards/lane-access.js";
import { type Clock, clockOf } from "../clock.js";
import { approve } from "../commands/approve.js";
import type { Caller } from "../commands/call.js";
import type { Commands } from "../commands/commands.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { randomId } from "../ids.js";
import { failureReply, type Reply } from "../reply.js";
import { type Approving, approveTool } from "./approve.js";
import { runTool } from "./boundary.js";
import { describeTool, type ToolDescription } from "./catalog.js";
import { unquoted } from "./slips.js";

/** A tool that an adapter offers beside the team's eight. */
export interface ExtraTool extends Pick<ToolDescription, "name" | "hint" | "details" | "parameters"> {
  /** Never rejects: a failure is `{ ok: false, error, message }`. */
  call(args: unknown, caller: Caller): Promise<Reply>;
}

/** The team's own ledger, board and config. */
export interface ApproveToolOptions {
  ledger: Ledger;
  board: Board;
  config: () => Config | Promise<Config>;
  /** Needed for `wait_seconds`, and for teammates that have `workspace.merge`: its `approve` is then what the tool calls. */
  team?: { commands: Pick<Commands, "approve"> };
  clock?: Clock;
}

/** `teammate_approve` as a host offers it, for one that must list it before it has a team. */
export function describeApproveTool(): ToolDescription {
  return describeTool(approveTool);
}

/** `teammate_approve`, for hosts whose board gives an agent no way to complete a card. */
export function createApproveTool({
  ledger,
  board,
  config,
  team,
  clock = clockOf(ledger),
}: ApproveToolOptions): ExtraTool {
  const core = { ledger: ledger as Core["ledger"], board: guarded(board, clock), clock, newId: randomId };
  const { name, hint, details, parameters } = describeApproveTool();
  return {
    name,
    hint,
    details,
    parameters,
    call: (args, caller) =>
      runTool(approveTool, typeof unquoted(args) === "object" ? args : {}, async (): Promise<Approving> => {
        const call = { core, config: await config(), conversation: caller.conversation ?? "", person: null };
        const asAgent = { ...caller, person: undefined };
        return {
          ...call,
          approve: (given) => team?.commands.approve(given, asAgent) ?? approve(call, given),
        };
      }).catch(failureReply),
  };
}
