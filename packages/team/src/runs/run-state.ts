import { type CardRef, isInGate, type LaneState } from "@hermes-teammates/lane";
import { isLive, type Run } from "@hermes-teammates/ledger";
import type { RunLimits } from "@hermes-teammates/roster";
import type { LaunchRequest, Usage } from "../host.js";

/** Why a run exists. All but `task` name the run that they follow. */
export type RunKind = "task" | "retry" | "rework" | "answer" | "review";

/** What the team keeps with a run in the ledger. Stored, so a field may be added but never changed. */
export interface RunState {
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
  /** The limit that the run passed, in words. */
  overLimit?: string;
  /** The first answer missed the output schema, and a second child is correcting it. */
  correction?: { text: string; usage: Usage };
  /** The parsed answer. Empty if it is too large to repeat beside the text. */
  output?: { value?: unknown };
  /** Its owner died, so nothing may be started on its behalf. */
  orphaned?: boolean;
}

/** Runs imported from the Python plugin have no state. */
export type TeamRun = Run<RunState>;

/** What a run was asked with, beside its goal. Kept as the document `brief`. */
export interface Brief {
  context?: string;
  followUp?: boolean;
  sourceRunIds?: string[];
  feedback?: string;
  previousWork?: string;
  /** A card that the run reads and does not claim. */
  about?: CardRef;
}

/** What a run was launched with. Kept as the document `launch`. */
export interface Launch {
  request: LaunchRequest;
  clipped: { part: string; omitted: number }[];
  at: number;
  claimTtlSeconds: number;
  limits: RunLimits | null;
  outputSchema: Record<string, unknown> | null;
  canAsk: boolean;
}

export function cardOf(run: TeamRun): CardRef | null {
  return run.cardId && run.board ? { board: run.board, id: run.cardId } : null;
}

export function claimerOf(run: TeamRun): string {
  return `hermes-teammates:${run.id}`;
}

export function labelOf(run: TeamRun): string {
  return `Run ${run.id} (${run.teammate})`;
}

export function childKeyOf(run: TeamRun): string {
  return run.state?.correction ? `${run.id}:correction` : run.id;
}

export function owesHandOff(run: TeamRun): boolean {
  const phase = run.state?.lane?.phase;
  return phase === "handing_off" || phase === "blocking";
}

/** The ledger itself ends the loser of a race for the cap, so that run's lane never moves. */
export function lostItsPlace(run: TeamRun): boolean {
  return !isLive(run.status) && run.state?.lane?.phase === "claiming";
}

export function isGated(run: TeamRun): boolean {
  return run.state?.lane !== undefined && isInGate(run.state.lane);
}

/** Whether nothing more will happen to the run unless someone asks. */
export function isSettled(run: TeamRun): boolean {
  return !isLive(run.status) && !owesHandOff(run) && !isGated(run);
}
