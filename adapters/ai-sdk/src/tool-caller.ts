/** Whose call of a tool this is. */
export interface ToolCaller {
  /** Null on a host that was given no ledger. */
  runId: string | null;
  teammate: string;
  conversation: string;
  /** Where the teammate works: its worktree or `folder`, or else the working folder. */
  folder: string;
}

/** Not the AI SDK's context, which has another name in each version, and belongs to the application. */
export const CALLER: unique symbol = Symbol.for("hermes-teammates.caller");

/** Reads the second argument of a tool's `execute`. Null if no teammate is calling, as when your own agent is. */
export function callerOf(options: object): ToolCaller | null {
  return Reflect.get(options, CALLER) ?? null;
}
