import type { CardStatus } from "@hermes-teammates/lane";
import type { RunStatus, SearchMatch } from "@hermes-teammates/ledger";
import type { Failure, Reply } from "../reply.js";
import type { OtherTexts } from "../runs/documents.js";
import type { Work } from "../worktrees/view.js";

/** A run as `teammate_check` gives it, with its conversation and board. */
export interface RunRow {
  run_id: string;
  conversation: string;
  teammate: string;
  goal: string;
  /** Only a control panel gives it, and only for a review: the title of the card that it judges. */
  title?: string;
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
  /** In the rows of a search: where the text was found. */
  match?: SearchMatch;
  warnings?: string[];
  /** Steers that the teammate never read. */
  undelivered_steers?: string[];
  /** Where its changes are, if not in the conversation's folder. */
  work?: Work;
  /** A typed answer, or a deciding teammate's `decision`, `confidence` and `reason`. */
  output?: unknown;
  /** Of a deciding teammate's run, once it has ended: whether its decision may be acted on without a person. */
  gate?: "act" | "escalate";
  /** Why `gate` is what it is. */
  gate_note?: string;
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
  /** Null if it is not known. Every row that a team gives has it. */
  cost_usd?: number | null;
  /** Set if a provider gave no token counts, so that part of the cost is a guess. */
  cost_estimated?: true;
  /** Whether it went on from its earlier messages, or from a digest of them. */
  resumed?: "transcript" | "digest";
}

/** Every field that a tool gives of a run. */
export interface RunFields extends Omit<RunRow, "conversation" | "board" | "title"> {
  ok: true;
  relay_instruction?: string;
  /** What to do about it. */
  next?: string;
  output_omitted?: boolean;
  /** The parts of its context that its teammate did not get whole. */
  context_clipped?: { part: string; omitted: number }[];
}

/** A run in a reply that leaves out what is unknown. */
export type BriefRun = Pick<RunFields, "run_id" | "status"> & Partial<RunFields>;

/** How a wait ended. */
export interface Waited {
  ok: true;
  /** The work goes on. */
  timed_out?: boolean;
  interrupted?: boolean;
  /** The work has started, and only the wait for it failed, with this code. */
  wait_error?: Failure["error"];
  note?: string;
  warnings?: string[];
}

export interface RunReply extends BriefRun, Waited {
  ok: true;
}

export interface ReworkReply extends RunReply {
  reopened: true;
  /** The result that was sent back is not one of this conversation's runs. */
  from_card?: boolean;
  comment_saved?: false;
}

export interface RunsReply extends Waited {
  done: BriefRun[];
  pending: BriefRun[];
}

export interface SteerReply {
  ok: true;
  via: string;
  status?: string;
  note?: string;
}

export interface StopReply {
  ok: true;
  accepted: boolean;
  already_terminal: boolean;
  unknown_handle: boolean;
  unsupported: boolean;
  state: string;
}

/**
 * With a worktree, `work.merge` says whether the commit has landed, and `review` where the card stands. After a
 * wait, `cards` has what the chain has done since.
 */
export interface ApproveReply extends Pick<RunRow, "work" | "review">, Partial<Omit<ChainReply, "ok">> {
  ok: true;
  run_id: string;
  kanban_task: string;
  result_hash: string | null;
}

export interface PlacedCard {
  kanban_task: string;
  title: string;
  teammate: string;
  status: CardStatus | "missing";
}

export interface ChainCard extends PlacedCard, Omit<Partial<RunFields>, keyof PlacedCard> {
  state: "done" | "working" | "held" | "needs_review" | "blocked" | "stalled";
  reworks?: number;
  /** Why it is blocked or stalled. */
  reason?: string;
  /** A budget stopped its run, or keeps it or its reviewer from starting. */
  over_budget?: true;
}

export interface ChainReply extends Waited {
  chain_id: string;
  status: "finished" | "running" | "needs_you";
  /** Empty only beside `wait_error`. */
  cards: ChainCard[];
  /** It had finished before this call, which did no work. */
  already_finished?: boolean;
  relay_instruction?: string;
  lane?: string;
}

export interface CardsReply {
  ok: true;
  cards: PlacedCard[];
  lane: string;
  note: string;
  started?: RunReply | Failure;
  warnings?: string[];
}

export interface ResultPage {
  result_page?: string;
  result_offset?: number;
  next_offset?: number | null;
  full_result_chars?: number;
  full_result_truncated?: boolean;
}

interface ToolFields
  extends Omit<RunFields, "ok" | "status" | "unsupported" | "error">,
    ResultPage,
    OtherTexts,
    Omit<RunsReply, "ok"> {
  /** A run's, a chain's, or the host's word on a steer. */
  status: string;
  chain_id: string;
  cards: (PlacedCard & Partial<ChainCard>)[];
  runs: BriefRun[];
}

/** What any of the eight tools answers. Which fields it has depends on the tool. */
export type ToolReply = Reply & Partial<ToolFields> & ({ ok: true; error?: string } | Failure);
