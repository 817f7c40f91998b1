import type { Writer } from "./output.js";
import type { WithWorkspace } from "./workspace.js";

/** What text is laid out for. */
export interface Screen {
  /** Null for a pipe. */
  columns: number | null;
  color: boolean;
}

/** What every command works with. */
export interface Context extends Screen {
  stdout: Writer;
  stderr: Writer;
  signal: AbortSignal;
  withWorkspace: WithWorkspace;
}
