import type { CardRef } from "@hermes-teammates/lane";
import type { Ending, NewRun, Run } from "@hermes-teammates/ledger";
import type { MockChild, MockHost } from "@hermes-teammates/mock-host";
import type { Outcome } from "@hermes-teammates/team";
import { History } from "./history.js";

/** One tool call, however often it is replayed. */
export interface Request {
  id: string;
  conversation: string;
  tool: string;
  args: Record<string, unknown>;
  /** It names a run or a chain of another conversation. */
  trespasses: boolean;
  sentAt: number;
  createdRuns: boolean;
}

export interface ChildTruth {
  child: MockChild;
  host: MockHost;
  delivered: Outcome | null;
  /** The team has tried to cancel it, whatever became of that call. */
  cancelTried: boolean;
  deliveredAfterCancel: boolean;
}

export interface RunTruth {
  order: NewRun;
  /** By `World.elapsed`. */
  orderedAt: number;
  /** False if it lost a race for the last place under the cap. */
  accepted: boolean;
  /** Another process ended it, while its own still lived. */
  wasTaken: boolean;
  /** Another process took over what it owed its card. */
  wasOrphaned?: boolean;
  /** Its child, and then the one that corrected the answer. */
  children: ChildTruth[];
  /** When its first child was launched, by `World.next`. */
  launchedAt?: number;
  gateRetryAsked: boolean;
  stopAsked: boolean;
  stopAccepted: boolean;
  /** A person has asked to approve it, and these actions were answered that they did. */
  approvalAsked: boolean;
  approvedBy: Set<string>;
  /** How many reworks in a row a gate had asked for, up to and including this run. */
  gateRound: number;
  /** What the check and the reviewers really said of its result. */
  judgements: Set<"check passed" | "check failed" | "review passed" | "review blocked">;
  /** What the board accepted from it. */
  handOffs: ("review" | "blocked")[];
  /** The commit that its ending names. */
  head?: string;
  /** Its ending was sent to the ledger. */
  ending: Ending | null;
  /** The ledger's row when last read, and its result once it had ended. */
  seen: Run | null;
  result?: string | null;
}

export interface CardTruth {
  ref: CardRef;
  parents: string[];
  /** When someone last reopened or unblocked it, by `World.next`. */
  putBackAt: number;
  /** When a chain last started it, and when the last child to end on it was launched and ended. */
  startedAt: number;
  launchedAt: number;
  workedAt: number;
}

export interface ChainTruth {
  conversation: string;
  cards: string[];
}

/** What really happened, as seen from outside the team: at the tools, the children and the board. */
export class Truth {
  archivedBoard: string | null = null;
  readonly history = new History();
  readonly completedOnBoard = new Set<string>();
  /** The worktrees that a person has asked to discard. */
  readonly discarded = new Set<string>();
  readonly requests = new Map<string, Request>();
  readonly runs = new Map<string, RunTruth>();
  readonly cards = new Map<string, CardTruth>();
  readonly chains = new Map<string, ChainTruth>();
  /** Requests to advance a chain, each with its process and when it was answered: never, so far, is infinite. */
  readonly chainAsks = new Map<Request, { owner: string; until: number }>();
  /** The processes that are services. */
  readonly services = new Set<string>();
  readonly personsCards = new Set<string>();
  /** The chains that a schedule has started, and the times of the firings that services have taken. */
  readonly firings = new Set<string>();
  readonly duesTaken = new Set<number>();
  /** By id. */
  readonly messages = new Map<string, string>();
  readonly cancelledChains = new Set<string>();
  /** Processes that have begun an orderly exit. */
  readonly exiting = new Set<string>();
  readonly closedConversations = new Set<string>();
  /** Processes in a container of their own, of which nobody can tell whether they live. */
  readonly hidden = new Set<string>();
  /** Living processes that the host wrongly says are dead. */
  readonly misjudged = new Set<string>();
  /** Each owner's newest epoch, and the epochs that have been revoked. */
  readonly epochs = new Map<string, number>();
  readonly revoked = new Set<number>();
  /** People's actions that have started a run, and those whose sender was told that nobody took them. */
  readonly actionsCarriedOut = new Set<string>();
  readonly actionsRefused = new Set<string>();
  /** Runs whose own process claimed and blocked their card after another had settled them. */
  readonly blockedLate = new Set<string>();
  /** The model calls that each run has really made. */
  readonly calls = new Map<string, number>();
  /** From when the ledger shows the budget spent: the runs that were live then, and have not made a call since. */
  mayStillCall: Set<string> | null = null;
  /** Runs that were written since they were last checked. */
  readonly written = new Set<string>();

  /** The runs whose ids appear in the text. */
  runsIn(text: string, prefix = ""): RunTruth[] {
    const ids = text.match(new RegExp(`${prefix}tm_[0-9a-f]{12}`, "g")) ?? [];
    return ids.flatMap((id) => this.runs.get(id.slice(prefix.length)) ?? []);
  }
}
