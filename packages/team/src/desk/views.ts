import type { CardStatus } from "@hermes-teammates/lane";
import type { RunStatus, TeammateStats } from "@hermes-teammates/ledger";
import type { InvalidTeammate, ToolRules } from "@hermes-teammates/roster";
import type { WorkPlace } from "../host.js";
import type { Readiness } from "../readiness.js";
import type { Approval } from "../runs/documents.js";

/** A run as `teammate_check` gives it, with its conversation and board. */
export interface RunRow {
  run_id: string;
  conversation: string;
  teammate: string;
  goal: string;
  status: RunStatus | "queued";
  kind?: string;
  previous_run_id?: string;
  provider: string | null;
  model: string | null;
  requested_route: string | null;
  requested_effort: string | null;
  unsupported: string[];
  board: string | null;
  kanban_task: string | null;
  kanban_outcome: string | null;
  review?: {
    state: string;
    by?: string;
    note?: string;
    next_run_id?: string;
    /** The reviewer's verdict, once there is one. */
    severity?: string;
    findings?: string[];
    /** A review that gave no verdict. Retrying it judges the same result again. */
    retry_run_id?: string;
  };
  progress?: { steps?: number; tools: string[]; latest_text?: string };
  created_at: number;
  completed_at: number | null;
  summary: string | null;
  summary_chars: number | null;
  summary_clipped: boolean;
  /** Set if the run did not finish its answer: `summary` is then only the last thing that it said. */
  summary_is?: string;
  warnings?: string[];
  /** Steers that the teammate never read. */
  undelivered_steers?: string[];
  /** Where its changes are, if not in the conversation's folder. */
  work?: WorkPlace;
  output?: unknown;
  error?: string;
  role_hash: string | null;
  result_hash: string | null;
  api_calls: number | null;
  duration_seconds: number | null;
  tokens_input: number | null;
  tokens_output: number | null;
  tokens_cache_read: number | null;
  tokens_cache_write: number | null;
  tokens_reasoning: number | null;
}

export interface RunDetail {
  run: RunRow;
  result: { text: string; truncated: boolean } | null;
  /** What it wrote beside its tool calls, if its last message says much less. */
  earlier_text?: string;
  /** Exactly what its child was given. Null if it never launched, or was imported. */
  launch: {
    goal: string;
    context: string;
    clipped: { part: string; omitted: number }[];
    toolsets: string[] | null;
    tools: ToolRules | null;
  } | null;
  /** The runs before and after it, oldest first and itself among them: reviews, reworks, retries and answers. */
  rounds: RunRow[];
  /** Its card as it stands. Null without a board or a card, or if `card_problem` says why it was not read. */
  card: CardView | null;
  card_problem: string | null;
  /** Set by an approval at the desk or with `teammate_approve`. That of a gate is only in `run.review`. */
  approval: Approval | null;
}

export interface CardView {
  board: string;
  id: string;
  title: string;
  status: CardStatus;
  parents: string[];
  /** Why it is blocked. */
  reason: string | null;
  /** The run that is at work on it, or else the newest that it has had. */
  run: RunRow | null;
}

export interface TeammateView {
  name: string;
  source: string;
  role_hash: string;
  definition: Record<string, unknown>;
  /** The rules as they are enforced, or null if it has none. */
  tools: ToolRules | null;
  warnings: string[];
  /** Only if the desk has a host to ask. */
  on_this_host?: Readiness;
}

export interface Overview {
  /** Events after this one may have changed what follows. */
  sequence: number;
  now: number;
  /** Running and waiting runs, oldest first. */
  live: RunRow[];
  /** Questions that nobody has answered, newest first. */
  questions: RunRow[];
  /** Open cards and those recently finished. `problem` says why there are none, if they could not be read. */
  lane: { name: string | null; cards: CardView[]; omitted: number; problem: string | null };
  /** Empty without a roster. */
  teammates: TeammateView[];
  invalid: InvalidTeammate[];
  problems: string[];
  stats: TeammateStats[];
}
