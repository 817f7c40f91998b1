import type { Action, Mask } from "@hermes-teammates/team";
import type { Writer } from "./output.js";
import type { WithWorkspace, Workspace } from "./workspace.js";

/** What text is laid out for. */
export interface Screen {
  /** Null for a pipe. */
  columns: number | null;
  color: boolean;
}

/** Where a command writes, and what interrupts it. */
export interface Terminal extends Screen {
  stdout: Writer;
  stderr: Writer;
  signal: AbortSignal;
}

/** What every command works with. */
export interface Context extends Terminal {
  withWorkspace: WithWorkspace;
  /** For text that is read from the ledger, and not through the control panel. */
  mask(): Promise<Mask>;
  /** Does the work that an action starts, when no live process would. Gives false if it cannot. */
  standIn?(action: Action, options: { json?: boolean }): Promise<boolean>;
  /** Runs a team in this process while `work` lasts, if it can. The team needs no model until it starts a run. */
  asTeam?(work: (workspace: Workspace) => Promise<void>): Promise<void>;
  /** A command line that the person can paste. */
  command(words: string): string;
}
