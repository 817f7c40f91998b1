import type { Board } from "@hermes-teammates/lane";
import type { Ledger } from "@hermes-teammates/ledger";
import type { EventEmitter } from "eventemitter3";
import type { Clock } from "./clock.js";
import type { TeamConfig } from "./config.js";
import type { CheckRunner } from "./gates/run-check.js";
import type { Host } from "./host.js";
import type { Locks } from "./locks.js";
import type { BudgetStanding } from "./money/types.js";
import type { Effect, RunState, TeamRun } from "./runs/run-state.js";
import type { KnownSecrets } from "./secrets/known.js";
import type { Duty } from "./service/duty.js";
import type { StepFields } from "./steps/step.js";
import type { Git } from "./worktrees/git.js";

export interface CoreEvents {
  /** A run was written, other than its progress. */
  changed: [run: TeamRun];
  /** The same, for those that follow one conversation. */
  [conversation: `changed:${string}`]: [];
  ended: [run: TeamRun];
  /** Nothing more will happen to the run unless someone asks. */
  settled: [run: TeamRun];
  /** All of a chain's cards are approved. Of its runs, this one ended last. */
  chainFinished: [run: TeamRun];
  progressed: [run: TeamRun];
  /** One of this process's runs took a step. An adopted child may tell of one again. */
  stepped: [run: TeamRun, step: StepFields];
  /** Where the budgets over a run stand, now that it has spent something. */
  spent: [standings: BudgetStanding[], run: TeamRun, job: string | undefined];
  /** A run has effects to carry out. */
  owes: [runId: string];
  /** Another process took this one for dead, and settled the run. */
  taken: [run: TeamRun];
  /** For the log of a service: something was done that no run shows. */
  did: [line: string];
  /** The team is being used, so whatever is backing off should try again now. */
  nudge: [];
}

/** A team's ports and shared plumbing. Each part picks those that it uses. */
export interface Core {
  host: Host;
  /** This process's name in the ledger. */
  owner: string;
  /** A fault of the board arrives as `kanban_unavailable`. */
  board: Board | null;
  ledger: Ledger<RunState, Effect>;
  git: Git;
  clock: Clock;
  events: EventEmitter<CoreEvents>;
  locks: Locks;
  duty: Duty;
  secrets: KnownSecrets;
  /** Aborts when the team starts to close. */
  closing: AbortSignal;
  config(): Promise<TeamConfig>;
  /** What a person types before a command's words, in a shell. */
  commandName: string;
  /** Gives 12 hex digits. */
  newId(): string;
  runCheck: CheckRunner;
  /** Reports a fault that no caller is there to receive. */
  report(doing: string, error: unknown): void;
}
