import type { CardStatus } from "@hermes-teammates/lane";
import type { TeammateStats } from "@hermes-teammates/ledger";
import type { InvalidTeammate, ToolRules } from "@hermes-teammates/roster";
import type { Readiness } from "../readiness.js";
import type { RunRow } from "../replies/types.js";
import type { Approval, CheckRecord, OtherTexts } from "../runs/documents.js";

export interface RunDetail extends OtherTexts {
  run: RunRow;
  result: { text: string; truncated: boolean } | null;
  /** Exactly what its child was given. Null if it never launched, or was imported. */
  launch: {
    goal: string;
    context: string;
    clipped: { part: string; omitted: number }[];
    toolsets: string[] | null;
    tools: ToolRules | null;
    /** If it went on from earlier messages: what the runs that those came from were given, oldest first. */
    earlier?: { run_id: string; goal: string; context: string }[];
  } | null;
  /** Absent if its gate has run no check on it. */
  check?: CheckRecord;
  /** What each of `rounds` was told when it began: a rework's feedback, an answer, or advice for a retry. */
  feedback?: { run_id: string; text: string }[];
  /** What each review among `rounds` found, as its gate read it. */
  verdicts?: { run_id: string; judged_run_id: string; severity: string; findings: string[] }[];
  /** How many steps it has. */
  step_count?: number;
  /** The runs before and after it, oldest first and itself among them: reviews, reworks, retries and answers. */
  rounds: RunRow[];
  /** Its card as it stands. Null without a board or a card, or if `card_problem` says why it was not read. */
  card: CardView | null;
  card_problem: string | null;
  /** Set by any approval but a gate's, which is only in `run.review`. */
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
  /** Only if the panel has a host to ask. */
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
