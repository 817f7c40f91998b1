import type { CardStatus, CardSummary } from "@hermes-teammates/lane";
import type { ToolRules } from "@hermes-teammates/roster";
import type { Entry } from "./record/entries.js";

/** All that the shim knows of a child. Each one replaces the last. */
export interface ChildSnapshot {
  key: string;
  provider: string | null;
  model: string | null;
  queued: boolean;
  /** It asks before each call but the first. */
  capped: boolean;
  /** The size of its model's window, once it has made a call. */
  contextTokens: number | null;
  apiCalls: number;
  tokens: Partial<Record<"input" | "output" | "cache_read" | "cache_write" | "reasoning", number | null>>;
  tools: string[];
  latestText: string | null;
  ending: ChildEnding | null;
}

export interface ChildEnding {
  /** The lifecycle's state or, once the handle is dead, the status that the stop hook gave. */
  state: string;
  /** Why Hermes' loop ended, if its hook fired. */
  exitReason: string | null;
  /** Hermes' name for why its last model call failed, if it did. */
  failure?: string | null;
  /** What of its effort and skills could not be applied. */
  warnings?: string[];
  /** The child's `api_mode`. */
  runtime: string | null;
  /** The child's whole reply with what Hermes added to it, if its hook fired. */
  reply: string | null;
  /** The end of the model's last message, as it arrived and as Hermes stored it. */
  lastWords: { received: string; stored: string };
  /** The texts of the messages before the last. */
  earlierTexts: string[];
  /** Those that Hermes accepted. */
  steers: string[];
  work: ChildWork;
  summary?: string | null;
  error?: string | null;
  completedAt?: number | null;
  apiCalls?: unknown;
  durationSeconds?: unknown;
}

export interface ChildWork {
  /** Where it was to start. */
  folder: string;
  /** Hermes' terminal backend. Null if this Hermes does not say. */
  backend: string | null;
  /** The folder of this machine that a container backend works in. */
  mounted: string | null;
  /** `delegation.worktree_isolation`. */
  isolates: boolean;
  /** The shim saw it begin, and so knows of its worktree. */
  entered: boolean;
  worktree: string | null;
  /** It called a tool that can change files. */
  mayHaveChanged: boolean;
  /** The folders that it stood in when it edited a file by a relative path. */
  editedIn: string[];
  /** The files that it edited and its parent had read. */
  stale: string[];
}

export interface ProcessFacts {
  /** The machine, boot and container. Where Hermes cannot tell, it is a text that never comes again. */
  space: string;
  pid: number;
  exists: boolean;
  /** A mark that no later process with this pid has. Null if the system will not say. */
  start: string | null;
}

export interface SecretSources {
  stamp: string;
  /** What the profile's .env and any `key_env` define. */
  variables: Record<string, string>;
  /** Variables of Hermes' process that it keeps from every program. */
  withheld: Record<string, string>;
  config: unknown;
  /** The keys of the agents that have used the team, and of their children. */
  keysInUse: string[];
}

/** The tools that one chat really has. */
export interface Offer {
  platform: string;
  /** False for what a new chat would be offered, in a process that may have connected to no MCP server. */
  isChat: boolean;
  /** What config.yaml says of this platform's toolsets now. A chat may have been started with others. */
  config: {
    enabled: string[];
    /** `agent.disabled_toolsets`. */
    disabled: string[];
    /** The platform's list in `platform_toolsets`. */
    saved: string[] | null;
    /** The top-level `toolsets`. */
    topLevel: string[];
  };
  tools: string[];
  /** The chat's toolsets with the tools that they name, available or not. */
  toolsets: Record<string, string[]>;
  /** The toolsets that a launch may ask for. */
  launchable: string[];
  /** Tools that no child gets. */
  withheld: string[];
  /** Earlier names of tools, with their current ones. */
  aliases: Record<string, string>;
  mcpServers: string[];
}

export interface HermesCard {
  task: {
    id: string;
    title: string;
    body: string | null;
    assignee: string | null;
    status: CardStatus;
    claim_lock: string | null;
    current_run_id: number | null;
    workspace_kind: string;
    workspace_path: string | null;
    branch_name: string | null;
    project_id?: string | null;
  };
  /** Of a ready card, the conversation whose model made it with `kanban_create`. The command names none. */
  madeIn: string | null;
  parents: string[];
  runs: {
    id: number;
    outcome: string | null;
    summary: string | null;
    metadata: Record<string, unknown> | null;
  }[];
  comments: { author: string; body: string }[];
}

interface Launch {
  key: string;
  fields: object;
  rules: ToolRules | null;
  folder: string | null;
  in_worktree: boolean;
  capped: boolean;
  /** The messages that it goes on from. */
  earlier: object[];
  tuning: { effort: string | null; skills: string[]; requires_skills: boolean; has_fallback: boolean };
}

type Method<Params, Result> = (params: Params) => Result;
/** Answers null if the board is gone. */
type OnCard<Params, Result> = Method<{ board: string; id: string } & Params, Result | null>;
type None = Record<string, never>;
type InConversation<Params, Result> = Method<{ conversation: string } & Params, Result>;

/** The methods of the Python shim. `plugin/shim/runtime.py` maps them to functions. */
interface ShimMethods {
  "hermes.settings": Method<None, unknown>;
  "hermes.folder_problem": Method<None, string | null>;
  "hermes.effort_problem": Method<{ effort: string }, string | null>;
  "hermes.skills_problem": Method<{ conversation: string | null; names: string[] }, string | null>;
  "hermes.features": Method<
    None,
    {
      launchFields: string[];
      lifecycleSteers: boolean;
      delegateActions: string[];
      setsEffort: boolean;
      maxSteps: number;
      mayInject: boolean;
    }
  >;
  "hermes.delegation": Method<{ defaults: object }, Record<string, { value: unknown; source: string }>>;
  /** Features that are off because this Hermes lacks a part. */
  "hermes.missing": Method<None, string[]>;
  "hermes.process": Method<{ pid: number }, ProcessFacts>;
  /** Null if the stamp is still `unless`. */
  "hermes.secrets": Method<{ unless: string | null }, SecretSources | null>;
  "hermes.route": Method<
    { conversation: string | null; routes: boolean; provider: string | null; model: string | null },
    {
      model: string | null;
      endpoint?: string | null;
      parentModel: string | null;
      parentEndpoint: string | null;
      problem: string | null;
    }
  >;
  "hermes.tools_by_platform": Method<None, Offer[]>;
  /** Hermes' error, or null if it was delivered. */
  "hermes.send": Method<{ to: string; text: string }, string | null>;
  "hermes.target_problem": Method<{ to: string }, string | null>;
  "unattended.is_paused": Method<None, boolean>;
  "unattended.tools": Method<{ limit: string[] | null }, Offer>;
  "unattended.launch": InConversation<Launch & { toolsets: string[] }, ChildSnapshot>;
  "conversation.open": InConversation<
    { toolsets: string[]; session_id: string; chat_key: string | null },
    null
  >;
  "conversation.state": InConversation<object, { open: boolean; subagent: boolean; paused: boolean }>;
  "conversation.tools": InConversation<object, Offer>;
  "conversation.folder": InConversation<object, string | null>;
  "conversation.inject": InConversation<{ line: string }, boolean | "busy">;
  "child.launch": InConversation<Launch, ChildSnapshot>;
  "child.list": Method<None, string[]>;
  "child.snapshot": Method<{ key: string }, ChildSnapshot>;
  /** As much of its log from `start` on as fits a frame. */
  "child.entries": Method<{ key: string; start: number }, Entry[]>;
  "child.steer": Method<
    { key: string; message: string },
    { accepted: boolean; status?: string; note?: string }
  >;
  "child.cancel": Method<
    { key: string; reason: string },
    {
      accepted: boolean;
      already_terminal: boolean;
      unknown_handle: boolean;
      unsupported: boolean;
      state: string;
    }
  >;
  "child.release": Method<{ key: string }, null>;
  /** Some bytes of standard input, one to a character. Empty at its end. */
  "command.read": Method<None, string>;
  "command.write": Method<{ stream: "stdout" | "stderr"; text: string }, null>;
  "kanban.find_board": Method<{ name: string | null }, string | null>;
  "kanban.is_profile": Method<{ name: string }, boolean>;
  "kanban.list_open": Method<{ board: string; assignee: string }, CardSummary[] | null>;
  "kanban.find": Method<{ board: string; key: string }, string | null>;
  "kanban.create": Method<{ board: string; name: string; fields: object }, string | null>;
  "kanban.create_subscribed": InConversation<{ board: string; fields: object }, string | null>;
  "kanban.get": OnCard<object, HermesCard>;
  "kanban.claim": OnCard<{ claimer: string; ttl: number }, number>;
  "kanban.heartbeat": OnCard<{ claimer: string; attempt: number; ttl: number }, boolean>;
  "kanban.request_review": OnCard<
    { attempt: number; summary: string; metadata: object },
    [boolean, string | null]
  >;
  "kanban.block": OnCard<{ attempt: number; reason: string }, boolean>;
  "kanban.unblock": OnCard<object, boolean>;
  "kanban.reopen": OnCard<object, boolean>;
  "kanban.approve": OnCard<{ attempt: number; note: string }, boolean>;
  "kanban.comment": OnCard<{ author: string; body: string }, boolean>;
  "kanban.archive": OnCard<object, boolean>;
}

export type ShimMethod = keyof ShimMethods;
export type ParamsOf<Name extends ShimMethod> = Parameters<ShimMethods[Name]>[0];

export interface Shim {
  /** A Python exception arrives as an `Error` with the exception's name. */
  call<Name extends ShimMethod>(method: Name, params: ParamsOf<Name>): Promise<ReturnType<ShimMethods[Name]>>;
  notify<Name extends ShimMethod>(method: Name, params: ParamsOf<Name>): void;
  /** Answers the shim's requests and notifications of this name. */
  handle<Params>(method: string, handler: (params: Params) => unknown): void;
}
