import {
  type CardRef,
  type CardRun,
  type CardStatus,
  type GateEffect,
  isInGate,
  type LaneEffect,
  type LaneState,
  type Verdict,
} from "@hermes-teammates/lane";
import { isLive, type Run, type RunChange, type RunStatus } from "@hermes-teammates/ledger";
import type { FallbackModel } from "@hermes-teammates/roster";
import type { Usage, WorkPlace } from "../host.js";
import type { Denial } from "../money/types.js";
import type { Counted } from "../steps/counters.js";
import type { WorktreeEffect, WorktreeState } from "../worktrees/state.js";

/** Why a run exists. All but `task`, `coach`, and a rework that starts from a card alone, name the run that they follow. */
export type RunKind = "task" | "retry" | "rework" | "answer" | "review" | "coach";

/** A run goes on from its earlier messages, or else is given a digest of them. */
export type Resumed = "transcript" | "digest";

/** What a deciding teammate's answer came to, and why, in our words. */
export interface Decided {
  gate: "act" | "escalate";
  note: string;
}

/** What the team keeps with a run in the ledger. Stored, so a field may be added but never changed. */
export interface RunState extends WorktreeState {
  lane?: LaneState;
  /** The lane's name when the run was accepted. */
  laneName?: string;
  chainId?: string;
  /** Rises with each run on one card. Times cannot order them, since a clock can be set back. */
  turn?: number;
  /** Reworks that a gate has already asked for. */
  round?: number;
  /** The first accepted stop. */
  stop?: { at: number; reason: string | null };
  /** When its time limit counts from, if it has waited in the host's queue. */
  timedFrom?: number;
  /** The limit that the run passed, in words. */
  overLimit?: string;
  /** Why it was not allowed its next model call. */
  denied?: Denial;
  counted?: Counted;
  resumed?: Resumed;
  /** The first answer had a flaw, and a second child is correcting it. */
  correction?: { text: string; feedback?: string };
  /** The fallback model that it has come to. `number` counts from 1. */
  fallback?: FallbackModel & { number: number };
  /** What its children before the present one used. */
  earlierUsage?: Usage;
  /** The parsed answer. Empty if it is too large to repeat beside the text. */
  output?: { value?: unknown };
  /** Only if its teammate decides. It counts once the run has succeeded. */
  decided?: Decided;
  warnings?: string[];
  unreadSteers?: string[];
  refusals?: string[];
  workedElsewhere?: WorkPlace;
  /** Of a review: one of its answers was unclear, and held a verdict against the work. */
  objected?: boolean;
  /** Of a coach's run: it was asked for a verdict, as a review always is. */
  wantsVerdict?: boolean;
  /** What its reviewer said of it. */
  verdict?: Verdict;
  /** Its gate stopped on a fault, and not on a judgement. A retry of the run named here starts the gate again. */
  gateRetry?: string;
  /** The step of its gate that was left undone when its process or conversation ended. */
  cutShort?: GateEffect;
  /** A service leaves it to a person, who ended its process on purpose or must mend something first. */
  leftToPerson?: boolean;
  /** How often its gate has been started again. */
  gateRestarts?: number;
  /** The parts of its context that its teammate did not get whole. */
  clipped?: { part: string; omitted: number }[];
  /** Those who have set out to approve it, by the key that each signs its approval with. */
  approvers?: Record<string, string>;
  /** Its card left Review unapproved: for a rework that someone asked for, or else to this status. */
  leftReview?: { to: CardStatus | "missing"; nextRunId?: string };
  /** The process that created it, if it began in a queue. */
  queuedBy?: string;
  /** Its owner died, so nothing may be started on its behalf. */
  orphaned?: boolean;
}

/** Runs imported from the Python plugin have no state. */
export type TeamRun = Run<RunState>;

/** What a run can owe. */
export type Effect = LaneEffect | WorktreeEffect;

export type Change = RunChange<RunState, Effect>;

export function cardOf(run: TeamRun): CardRef | null {
  return run.cardId && run.board ? { board: run.board, id: run.cardId } : null;
}

/** Runs imported from the Python plugin may name no board. */
export function isOnCard(run: TeamRun, ref: CardRef): boolean {
  return run.cardId === ref.id && (run.board === null || run.board === ref.board);
}

export function cardRunOf(run: TeamRun, card: CardRef | null = cardOf(run)): CardRun {
  if (!card) throw new Error(`Run ${run.id} has no card.`);
  return {
    card,
    claimer: claimerOf(run),
    label: labelOf(run),
    key: run.id,
    author: run.state?.laneName ?? run.teammate,
  };
}

export function claimerOf(run: TeamRun): string {
  return `hermes-teammates:${run.id}`;
}

export function labelOf(run: TeamRun): string {
  return `Run ${run.id} (${run.teammate})`;
}

export function childKeyOf({ id, state }: TeamRun): string {
  const { correction, fallback } = state ?? {};
  return [id, correction && "correction", fallback && `fallback${fallback.number}`].filter(Boolean).join(":");
}

export function runIdOfChild(key: string): string {
  return key.replace(/(:correction)?(:fallback\d+)?$/, "");
}

/** Whether its present child goes on from another of the same run. */
export function isRelaunched({ state }: TeamRun): boolean {
  return Boolean(state?.correction ?? state?.fallback);
}

export function owesHandOff(run: TeamRun): boolean {
  const phase = run.state?.lane?.phase;
  return phase === "handing_off" || phase === "blocking";
}

/** The loser of a race for the cap ends without touching its card, so its lane never moves. */
export function lostItsPlace(run: TeamRun): boolean {
  return !isLive(run.status) && run.state?.lane?.phase === "claiming";
}

/** Nobody stopped it: it found its card taken, and never launched. */
export function lostItsCard({ status, state }: TeamRun): boolean {
  return status === "cancelled" && !state?.stop && state?.lane?.phase === "block_refused";
}

export function isGated(run: TeamRun): boolean {
  const { lane, landing } = run.state ?? {};
  return (lane !== undefined && isInGate(lane)) || landing?.state === "queued";
}

/** Whether the run is this process's own, and not one that it settled for a dead one. */
export function isOwnRun(run: TeamRun | null, owner: string): boolean {
  return run?.owner === owner && !run.state?.orphaned;
}

/** Of a run that has only just been created, by this process or by a rival. */
export function creatorOf({ owner, state }: TeamRun): string {
  return state?.queuedBy ?? owner;
}

/** Whether nothing more will happen to the run unless someone asks. */
export function isSettled(run: TeamRun): boolean {
  return !isLive(run.status) && !owesHandOff(run) && !isGated(run);
}

/** Whether the run's text is an answer or a question, and not just the last thing that it said. */
export function hasAnswered({ status }: TeamRun): boolean {
  return status === "succeeded" || status === "needs_input";
}

/** Why only a person may settle the run's result, if it is a decision that escalated. */
export function escalationOf({ status, state }: Pick<TeamRun, "status" | "state">): string | undefined {
  return status === "succeeded" && state?.decided?.gate === "escalate" ? state.decided.note : undefined;
}

/** Whether it escalated, and no person has approved it yet. Nobody else gets among its `approvers`. */
export function awaitsPerson(run: TeamRun): boolean {
  return escalationOf(run) !== undefined && !run.state?.approvers;
}

export const RETRYABLE: readonly RunStatus[] = ["interrupted", "failed", "cancelled", "unknown"];

/** What a coach was asked about has passed. */
export function isRetryable({ status, kind }: TeamRun): boolean {
  return kind !== "coach" && RETRYABLE.includes(status);
}
