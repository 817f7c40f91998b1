import type { AGENT_PERMISSIONS } from "./limits.js";

/** Globs (`*` and `?`) over the host's tool names. Deny wins. */
export interface ToolRules {
  /** Null allows whatever is not denied. Empty allows nothing. */
  allow: string[] | null;
  deny: string[];
}

/** What a card run must pass after it reaches Review. */
export interface ReviewGate {
  /** A program and its arguments. The result arrives on stdin, and exit code 0 passes. */
  check: string[] | null;
  /** The teammate that reviews. */
  by: string | null;
  /** Reworks before the card is left for a person. */
  maxRounds: number;
  /** Whether a card that passed is completed without a person. */
  approve: boolean;
  /** The worst verdict that `approve` lets through. Default: `concern`. */
  approveUpTo?: "none" | "nit" | "concern";
  /** The host's private variables that the check is given. */
  passEnv?: string[];
}

export interface RunLimits {
  seconds: number | null;
  apiCalls: number | null;
  tokens: number | null;
  usd?: number;
}

/** Dollars. */
export interface TeammateBudget {
  day?: number;
  week?: number;
  month?: number;
  /** For one card, with its reworks and reviews. */
  card?: number;
}

/** A git worktree for each card, or for each run that has no card. Paths are as they were written. */
export interface Workspace {
  /** Null means the repository that the team works in. */
  repo: string | null;
  /** The branch to start from and merge into. Null means the one that is checked out. */
  base: string | null;
  /** A program and its arguments, run once in a new worktree. */
  setup: string[] | null;
  /** Ignored files to bring along, from the repository's top. */
  copy: string[];
  /** Globs for `protects`. A change there needs a person's approval. */
  protect: string[];
  /** Whether approved work is merged into `base`. */
  merge: boolean;
}

/** The kinds of tool call that the Agent Client Protocol knows. */
export type AgentPermission = (typeof AGENT_PERMISSIONS)[number];

/** A program that does the teammate's work, over the Agent Client Protocol. */
export interface OutsideAgent {
  command: string;
  args: string[];
  env: Record<string, string>;
  /** Variables of the host's that it is given. */
  passEnv: string[];
  /** Its permission requests of these kinds are granted. An agent need not ask, so this is no sandbox. */
  allow: AgentPermission[];
  /** One of the agent's own modes, which decide when it asks. */
  mode?: string;
}

export interface FallbackModel {
  model: string;
  /** Null means the teammate's own. */
  route: string | null;
}

export interface Teammate {
  name: string;
  description: string;
  instructions: string;
  /** Null inherits the parent's. */
  toolsets: string[] | null;
  model: string | null;
  route: string | null;
  /** Tried in order when a model is out of quota, overloaded or down. */
  fallback?: FallbackModel[];
  agent?: OutsideAgent;
  /** True if a host without routes must refuse the launch, and not use the parent's provider. */
  requiresRoute?: boolean;
  reasoningEffort: string | null;
  /** The host's skills to preload, by name. */
  skills?: string[];
  /** True if a host that preloads skills must refuse the launch when one is missing. */
  requiresSkills?: boolean;
  tools: ToolRules | null;
  review: ReviewGate | null;
  limits: RunLimits | null;
  budget?: TeammateBudget;
  /** A JSON Schema for the answer. */
  outputSchema: Record<string, unknown> | null;
  /** It answers with one of `choices`. A confidence below `threshold` is left to a person. */
  decide?: { choices: string[]; threshold: number };
  lessons: boolean;
  canAsk: boolean;
  /** "verbatim" asks that the key lines of a result reach the user unaltered. */
  relay: "verbatim" | null;
  /** Written as `relay: quote`: the parent passes a result on with a marker, which the host expands. */
  quote?: true;
  workspace?: Workspace;
  /** A plain folder to work in, as it was written. Never set together with `workspace`. */
  folder?: string;
  roleHash: string;
  /** The file that defined it, or "settings". */
  source: string;
  /** What was cut or could not be honoured. */
  warnings: string[];
}

export interface InvalidTeammate {
  name: string;
  source: string;
  errors: string[];
}

export interface Roster {
  teammates: Teammate[];
  /** Reported, never launched. */
  invalid: InvalidTeammate[];
  /** Problems that belong to no single teammate. */
  errors: string[];
}

/** A teammate as an operator writes it, in settings or in a roster file. */
export interface TeammateDefinition {
  description?: string;
  instructions?: string;
  toolsets?: readonly string[] | null;
  model?: string | null;
  route?: string | null;
  fallback?: readonly { model: string; route?: string | null }[] | null;
  agent?: {
    command: string;
    args?: readonly string[] | null;
    env?: Record<string, string> | null;
    pass_env?: readonly string[] | null;
    allow?: readonly AgentPermission[] | null;
    mode?: string | null;
  } | null;
  reasoning_effort?: string | null;
  skills?: readonly string[] | null;
  tools?: { allow?: readonly string[]; deny?: readonly string[] } | null;
  review?: {
    check?: readonly string[] | null;
    by?: string | null;
    max_rounds?: number;
    approve?: boolean;
    approve_up_to?: ReviewGate["approveUpTo"] | null;
    pass_env?: readonly string[] | null;
  } | null;
  limits?: {
    seconds?: number | null;
    api_calls?: number | null;
    tokens?: number | null;
    usd?: number;
  } | null;
  budget?: TeammateBudget | null;
  output_schema?: Record<string, unknown> | null;
  decide?: { choices: readonly string[]; threshold: number };
  lessons?: boolean;
  can_ask?: boolean;
  relay?: "verbatim" | "quote" | null;
  workspace?:
    | "worktree"
    | {
        repo?: string | null;
        base?: string | null;
        setup?: readonly string[] | null;
        copy?: readonly string[] | null;
        protect?: readonly string[] | null;
        merge?: boolean;
      }
    | null;
  folder?: string | null;
}
