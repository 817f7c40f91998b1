import type { FinalStatus, Progress, Receipt } from "@hermes-teammates/ledger";
import type { Teammate, ToolRules } from "@hermes-teammates/roster";
import type { ChildStep } from "./steps/step.js";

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
  /** Whether a child's tools start in the request's `folder`. */
  folders?: boolean;
  /** Whether it preloads a request's `skills`. */
  skills?: boolean;
  /** Its children's calls may have no known cost, and a budget can stop them only between turns. */
  uncounted?: boolean;
  /** A transcript that `canContinue` promised may turn out to be gone, so a request needs `freshContext` too. */
  forgets?: boolean;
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
  /** The models that the team would go on with, so the child need not wait long for one that is unavailable. */
  fallback?: { model: string; route: string | null }[];
  /** To preload, also with `continues`, so they do not belong in a transcript. Given only to a host that can. */
  skills?: string[];
  /** True if a missing skill must reject the launch. Otherwise it is a warning in the outcome. */
  requiresSkills?: boolean;
  /** The run to keep this child's transcript under. Given only to a host that has `canContinue`. */
  runId?: string;
  /**
   * The run whose transcript the child goes on from. The context then leaves out what that holds: the
   * instructions, the digest and previous work. `sameTask` is false for a follow-up, which has a new goal.
   */
  continues?: { runId: string; sameTask: boolean };
  /** With `continues`, for a runner that `forgets`: the context for a child that has to start afresh after all. */
  freshContext?: string;
  /** Where the child is to start: what `workingFolder` said when this work began. Its check runs there. */
  folder?: string;
  /** True if `folder` is a worktree or scratch checkout that the team made, outside the project. */
  inWorktree?: boolean;
  /**
   * Set if the conversation is closed, and the team stands in for it. The child may get no toolset beyond
   * `toolsets`: those of the chat that asked for the work, or null if the operator did.
   */
  unattended?: { toolsets: string[] | null };
  /** For an outside agent: the roster file and the roles and routines folders, which it must not change. */
  ownPaths?: string[];
  /** True if a budget or `limits.usd` applies now. The child must then wait for its `Journal`, and for `beforeCall`. */
  capped?: boolean;
}

/** A message that was not delivered. */
export interface Undelivered {
  why: string;
  /** Another try would go the same way. */
  isFinal: boolean;
}

/** Figures so far, not increments. The ledger turns what is not a sane number into null. */
export type Usage = Partial<Record<keyof Receipt, unknown>>;

export interface ChildProgress extends Progress {
  usage: Usage;
}

export interface Outcome {
  /** `succeeded` only if the model itself ended its turn. `unknown`: the host lost the child. */
  status: Exclude<FinalStatus, "needs_input">;
  /** The model's last message, with nothing that the host wrote. The team takes out `<think>` blocks. */
  text: string | null;
  error: string | null;
  /** Null if the host cannot date it. */
  completedAt: number | null;
  resultHash: string | null;
  usage: Usage;
  /** What the model wrote beside its tool calls, oldest first. Some put their report there. */
  earlierTexts?: string[];
  /** What the host noticed, such as a file edit that failed. Shown beside the result, never in it. */
  warnings?: string[];
  /** What the child asked to do, and was not allowed to. These become warnings, and a comment on its card. */
  refusals?: string[];
  /** It could not go on from the transcript, and was given `freshContext`. */
  startedAfresh?: boolean;
  /** Steers that were accepted, and that the model never read. */
  unreadSteers?: string[];
  /** It failed because its model is out of quota, overloaded or down, so a fallback model may go on. */
  modelUnavailable?: boolean;
  /** Set if the child's changes are not in the request's `folder`, or may not be. No gate then approves them. */
  workedElsewhere?: WorkPlace;
}

/** Where a child left its changes. What the host does not know is null. */
export interface WorkPlace {
  folder: string | null;
  branch: string | null;
}

/** What must not reach a check, a record, a card or a screen. */
export interface HostSecrets {
  /** Keys and tokens. */
  values: string[];
  /** Private variables. A check gets only those in `review.pass_env`, and the secrets in them are masked. */
  variables: Record<string, string>;
}

/** What a host would do with a teammate. */
export interface Inspection {
  /** Why `launch` would reject, each with its fix. */
  problems: string[];
  warnings: string[];
  /** The tools that its child would be able to call. Null if the host cannot tell. */
  tools: string[] | null;
  /** The model that it would run on. Null if the host cannot tell. */
  model: string | null;
  /** For an outside agent: its program, or the name and version that it gave in a handshake. */
  agent?: string;
  /** The base URL that it would call, to pick a price list by. It is not shown. */
  endpoint?: string | null;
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
  /**
   * Called once, before `onProgress`. The child adds all its steps so far, then each as it happens, and the last
   * before its outcome. Without this, the team charges by its `usage`, and cancels it once a budget is spent.
   */
  keepJournal?(journal: Journal): void;
  /** The child sees the message at its next step. */
  steer(message: string): Promise<SteerAnswer>;
  /** Cooperative: an accepted cancel can still end in success. */
  cancel(reason: string): Promise<CancelAnswer>;
  /** The outcome is recorded or unwanted, so the host may forget the child. */
  release(): void;
}

/** Where a host keeps what it needs of a run, such as its transcript. */
export interface RunStore {
  /** Saves a document of the run in the ledger, under the team's lease. Rejects once the run is another's. */
  save(name: string, value: unknown): Promise<void>;
  /** The same for several, by name, in one commit. Those whose names start with `transcript` are pruned with the steps. */
  saveAll?(documents: Record<string, unknown>): Promise<void>;
}

/** Where a child tells what it does, and asks whether it may go on. */
export interface Journal extends RunStore {
  /** Never throws, and does not wait for the ledger. */
  add(step: ChildStep): void;
  /**
   * To be awaited before each model call but the first, once the earlier calls have been added. Null lets it
   * start. Otherwise the child must make no more calls, and end unfinished. Never rejects.
   */
  beforeCall(): Promise<string | null>;
}

/** The part of a host that can tell whether an owner lives. */
export type Liveness = Pick<Host, "isAlive" | "isProvenAlive">;

/** What launches a teammate's children. For most teammates that is the host itself. */
export type Runner = Pick<Host, "capabilities" | "launch" | "canContinue" | "inspect">;

/** Runs children for a team. */
export interface Host {
  /** Names the process in which children live. It must never name another, here or on any machine. */
  readonly owner: string;
  /** Answers true when in doubt: a false answer ends that owner's runs. */
  isAlive(owner: string): Promise<boolean>;
  /** True only on proof. Such an owner keeps its runs however late its lease is. Any other needs its lease. */
  isProvenAlive?(owner: string): Promise<boolean>;
  capabilities(): Promise<Capabilities>;
  refusal(conversation: string): Promise<LaunchRefusal | null>;
  /** The same, for a request that is `unattended`. A host that lacks this gets no such request. */
  unattendedRefusal?(): Promise<LaunchRefusal | null>;
  /** Rejects if the child did not start. */
  launch(request: LaunchRequest, store?: RunStore): Promise<Child>;
  /** Whether `launch` could honour the request's `continues`. Asked only if the role has not changed. */
  canContinue?(request: LaunchRequest): Promise<boolean>;
  /** The runner of a teammate that the host does not run itself, such as an outside `agent`. */
  runnerFor?(teammate: Teammate): Runner | undefined;
  /** Unreleased children by key, on a host whose children outlive the team that launched them. */
  adopt?(): Promise<Map<string, Child>>;
  /** Set-up mistakes that would spoil this work, each with its fix. */
  advise?(conversation: string, work: { teammates: Teammate[]; needsApproval: boolean }): Promise<string[]>;
  /** Host settings that shape every child, shown with a teammate's definition. */
  describe?(): Promise<Record<string, unknown>>;
  /** Asked at each call and launch, so it should be quick. */
  secrets?(): Promise<HostSecrets>;
  /** With no conversation, for the one that the host would open by default. It starts nothing. */
  inspect?(teammate: Teammate, conversation: string | null): Promise<Inspection>;
  /** The conversation's working folder. It is asked when work begins, and review checks run there. */
  workingFolder?(conversation: string): Promise<string | null>;
  /** Absolute paths of the team's settings files and folders, beyond the roster file and the roles folders. */
  ownFiles?(): Promise<string[]>;
  /** Puts a line into the conversation, and says whether the host accepted it. */
  notify?(conversation: string, line: string): Promise<boolean>;
  /** Sends text to the chat that `notify.to` names, with no model call. Null means delivered. */
  sendMessage?(to: string, text: string): Promise<Undelivered | null>;
}
