import type { Chains } from "../chains/chains.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import type { Notices } from "../runs/notices.js";
import type { Queue } from "../runs/queue.js";
import type { Supervisor } from "../runs/supervisor.js";

/** The long-lived parts of a team. */
export interface Services {
  core: Core;
  supervisor: Supervisor;
  queue: Queue;
  chains: Chains;
  notices: Notices;
}

/** One tool call. */
export interface Call extends Services {
  /** Empty if the caller has none, and then it owns no run. */
  conversation: string;
  config: Config;
  requestId: string | null;
  signal: AbortSignal;
  /** How much of a wait an earlier try of this request has used. */
  spentSeconds: number;
}
