import type { Chains } from "../chains/chains.js";
import type { TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import type { Messenger } from "../messages/messenger.js";
import type { KeyedWorker } from "../retry.js";
import type { Notices } from "../runs/notices.js";
import type { Queue } from "../runs/queue.js";
import type { Supervisor } from "../runs/supervisor.js";
import type { Rights } from "../service/entries.js";
import type { Landings } from "../worktrees/landings.js";

/** Who is calling a tool or a command. */
export interface Caller {
  /** Runs belong to the conversation that started them, and no other can see them. */
  conversation: string | null;
  /** Ends a wait early. The runs go on. */
  signal?: AbortSignal;
  /** Unique to the request. A repeat with the same id joins the runs that the first try started. */
  requestId?: string;
  /** On a repeat, how long ago the first try began. */
  spentSeconds?: number;
  /** Set when a person is asking, and not a model: what to call them. Only a person can overrule a gate. */
  person?: string;
  /** If the conversation has no room, the run that this starts waits for its turn, and is not refused. */
  queue?: boolean;
  /** For a tool or `approve`: if a service is running, it makes the call, so that the work outlives this process. */
  viaService?: boolean;
  /** On a host that closes conversations: what this one's work may use if it goes on unattended. */
  rights?: Rights;
}

/** The long-lived parts of a team. */
export interface Services {
  core: Core;
  supervisor: Supervisor;
  queue: Queue;
  chains: Chains;
  notices: Notices;
  landings: Landings;
  messenger: Messenger;
  /** Carries out what runs owe, by run id. */
  effects: KeyedWorker;
}

/** One call of a tool or a command. */
export interface Call extends Services {
  /** Empty if the caller has none, and then it owns no run. */
  conversation: string;
  config: TeamConfig;
  requestId: string | null;
  person: string | null;
  /** Whether a run that finds no room waits for its turn. */
  mayWait: boolean;
  signal: AbortSignal;
  /** How much of a wait an earlier try of this request has used. */
  spentSeconds: number;
}

/** Work that nobody owns could never be read or stopped. */
export function requireConversation({ conversation }: Pick<Call, "conversation">): void {
  if (!conversation)
    throw new Refusal("no_session", "This call came from no conversation, so nobody could own its runs.");
}
