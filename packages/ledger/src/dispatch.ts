import type { Lease } from "./lease.js";
import type { Run } from "./run.js";

/** What the machines that share a ledger have in common: queues, locks and a clock. */
export interface Dispatch<State = unknown> {
  /** The name of this machine, which outlasts its processes. */
  readonly machine: string;
  /** The shared clock, in fractional Unix seconds. */
  now(): number;
  /** Makes work on one key take turns, on all machines. A holder that falls silent for a lease's length loses its turn. */
  hold<Value>(key: string, work: () => Promise<Value>): Promise<Value>;
  /**
   * Starts up to `count` waiting runs whose owner is a queue that this machine may take from, and gives them to the
   * lease's owner. No run is ever given out twice.
   */
  takeRuns(options: { count: number; maxRunning: number; lease?: Lease }): Promise<Run<State>[]>;
  /** Says that these runs are still being worked on. One that goes without for a lease's length is lost. */
  beat(runIds: readonly string[]): Promise<void>;
  /** Gives each lost run to one caller. If `handle` rejects, it comes again. */
  handleLostRuns(handle: (runId: string) => Promise<unknown>): Promise<void>;
  /** Takes up to `count` cards off the queue, which a card joins when it becomes ready. It may have moved since. */
  takeCards(count: number): Promise<QueuedCard[]>;
  /** Has the card join the queue again after `seconds`. */
  restCard(card: Pick<QueuedCard, "board" | "id">, seconds: number): Promise<void>;
  /** Queues the assignee's ready cards that are not in the queue, as when their taker has died. */
  queueReadyCards(board: string, assignee: string): Promise<void>;
  /** Sets an alarm, unless one of that name is set for that time. */
  setAlarm(alarm: Alarm): Promise<void>;
  /** Gives each alarm whose time has come to one caller. If `handle` rejects, it comes again. */
  handleAlarms(handle: (alarm: Alarm) => Promise<unknown>): Promise<void>;
}

export interface QueuedCard {
  board: string;
  id: string;
  /** It comes from `restCard`. */
  hasRested: boolean;
}

export interface Alarm {
  name: string;
  at: number;
}

const QUEUE = "queue";

/** The owner of a run that waits for any machine, or for the one that is named. */
export function queueOwner(machine?: string): string {
  return machine === undefined ? QUEUE : `${QUEUE}:${machine}`;
}

/** Null for an owner that is a process. */
export function queueOf(owner: string): { machine?: string } | null {
  if (owner === QUEUE) return {};
  return owner.startsWith(`${QUEUE}:`) ? { machine: owner.slice(QUEUE.length + 1) } : null;
}
