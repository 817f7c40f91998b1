import type { FinalStatus, Progress, Receipt } from "@hermes-teammates/ledger";
import type { Teammate, ToolRules } from "@hermes-teammates/roster";

/** What a host can do. The team reports what is missing, and never substitutes for it. */
export interface Capabilities {
  /** The host's name for its way of steering, or null if it has none. */
  steer: string | null;
  /** The host's name for a per-child provider, or null if it has none. */
  route: string | null;
  reasoningEffort: boolean;
  toolRules: boolean;
  tokenReceipts: boolean;
  /** Whether `notify` can reach a conversation. */
  notices: boolean;
}

/** Why a conversation may not start a child now. */
export type LaunchRefusal = "spawn_paused" | "nested_teammate" | "conversation_closed";

export interface LaunchRequest {
  /** Names this child in `adopt`. Unique per launch. */
  key: string;
  conversation: string;
  teammate: string;
  goal: string;
  context: string;
  /** Null inherits the parent's. Never empty. */
  toolsets: string[] | null;
  /** To be enforced at each call. Given only to a host that has the capability. */
  tools: ToolRules | null;
  model: string | null;
  /** Null on a host that lacks the capability, as is `reasoningEffort`. */
  route: string | null;
  reasoningEffort: string | null;
  /** The run to keep this child's transcript under. Given only to a host that has `canContinue`. */
  runId?: string;
  /**
   * The run whose transcript the child goes on from. The context then leaves out what that holds: the
   * instructions, the digest and previous work. `sameTask` is false for a follow-up, which has a new goal.
   */
  continues?: { runId: string; sameTask: boolean };
}

/** Figures so far, not increments. The ledger turns what is not a sane number into null. */
export type Usage = Partial<Record<keyof Receipt, unknown>>;

export interface ChildProgress extends Progress {
  usage: Usage;
}

export interface Outcome {
  /** `unknown`: the host lost the child. */
  status: Exclude<FinalStatus, "needs_input">;
  /** All that the child wrote as its answer. */
  text: string | null;
  error: string | null;
  /** Null if the host cannot date it. */
  completedAt: number | null;
  resultHash: string | null;
  usage: Usage;
}

export interface SteerAnswer {
  accepted: boolean;
  /** The host's own words, passed on to the parent. */
  status?: string;
  note?: string;
}

export interface CancelAnswer {
  accepted: boolean;
  alreadyTerminal: boolean;
  unknownHandle: boolean;
  unsupported: boolean;
  state: string;
}

export interface Child {
  readonly provider: string | null;
  readonly model: string | null;
  /** Never rejects: a failure is an outcome. */
  readonly outcome: Promise<Outcome>;
  /** The listener hears the latest progress, if there is any, and then each change. */
  onProgress(listener: (progress: ChildProgress) => void): void;
  /** The child sees the message at its next step. */
  steer(message: string): Promise<SteerAnswer>;
  /** Cooperative: an accepted cancel can still end in success. */
  cancel(reason: string): Promise<CancelAnswer>;
  /** The outcome is recorded or unwanted, so the host may forget the child. */
  release(): void;
}

/** Runs children for a team. */
export interface Host {
  /** Names the process in which children live. It must never name a later process too. */
  readonly owner: string;
  /** Answers true when in doubt: a false answer ends that owner's runs. */
  isAlive(owner: string): Promise<boolean>;
  capabilities(): Promise<Capabilities>;
  refusal(conversation: string): Promise<LaunchRefusal | null>;
  /** Rejects if the child did not start. */
  launch(request: LaunchRequest): Promise<Child>;
  /** Whether `launch` could honour the request's `continues`. Asked only if the role has not changed. */
  canContinue?(request: LaunchRequest): Promise<boolean>;
  /** Unreleased children by key, on a host whose children outlive the team that launched them. */
  adopt?(): Promise<Map<string, Child>>;
  /** Set-up mistakes that would spoil this work, each with its fix. */
  advise?(conversation: string, work: { teammates: Teammate[]; needsApproval: boolean }): Promise<string[]>;
  /** Host settings that shape every child, shown with a teammate's definition. */
  describe?(): Promise<Record<string, unknown>>;
  /** The conversation's working folder, where review checks run. */
  workingFolder?(conversation: string): Promise<string | null>;
  /** Puts a line into the conversation, and says whether the host accepted it. */
  notify?(conversation: string, line: string): Promise<boolean>;
}
