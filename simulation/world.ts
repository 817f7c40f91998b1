import { type FullLedger, openLedger } from "@hermes-teammates/ledger";
import { createRandom, createVirtualClock, type Random } from "@hermes-teammates/mock-host";
import { type Climate, drawClimate } from "./climate.js";
import { Truth } from "./truth.js";

/** What the simulation holds the team to. `docs/` states the first eight as promises. */
export type Rule =
  | "1 one final status"
  | "2 no result lost"
  | "3 one hand-off"
  | "4 cap"
  | "5 private runs"
  | "6 no unasked work"
  | "7 only what passed lands"
  | "8 budget"
  | "leases"
  | "approval"
  | "max_rounds"
  | "triage"
  | "rights"
  | "messages"
  | "chains advance"
  | "sound replies"
  | "clean close";

export interface Violation {
  rule: Rule;
  detail: string;
}

interface Manner {
  traced: boolean;
  plain: boolean;
}

/** What all the processes of one seed share, and the record of what happened to them. */
export class World {
  readonly clock = createVirtualClock();
  readonly truth = new Truth();
  readonly random: Random;
  readonly climate: Climate;
  /** The states and faults that this seed came to. */
  readonly reached = new Set<string>();
  readonly trace: string[] | null;
  ledger!: FullLedger;
  violation: Violation | null = null;
  /** No more faults are injected. */
  healed = false;
  ledgerIsFull = false;
  /** A team's timers take at least this long, as on a busy machine. It keeps polls out of long stretches. */
  timerGrain = 0;

  readonly #start = this.clock.now();
  #jumped = 0;
  #serial = 0;

  private constructor(seed: number, { traced, plain }: Manner) {
    this.random = createRandom(seed);
    this.climate = { ...drawClimate(this.random), ...(plain && { coding: 0, service: 0, budget: null }) };
    this.trace = traced ? [JSON.stringify(this.climate)] : null;
  }

  static async create(seed: number, manner: Manner): Promise<World> {
    const world = new World(seed, manner);
    world.ledger = await openLedger(":memory:", { now: world.clock.now });
    return world;
  }

  /** Seconds since the start, whatever the wall clock says. */
  get elapsed(): number {
    return this.clock.now() - this.#start - this.#jumped;
  }

  /** Rises with each use, so it both names things and orders them. */
  next(): number {
    return ++this.#serial;
  }

  nextId(): string {
    return this.next().toString(16).padStart(12, "0");
  }

  jump(seconds: number): void {
    this.#jumped += seconds;
    this.clock.jump(seconds);
  }

  note(...parts: unknown[]): void {
    if (!this.trace || this.violation) return;
    const words = parts.map((part) => (typeof part === "string" ? part : JSON.stringify(part)));
    this.trace.push(`${this.elapsed.toFixed(2).padStart(8)} ${words.join(" ").slice(0, 400)}`);
  }

  reach(what: string): void {
    this.reached.add(what);
  }

  /** Keeps the first breach. It does not throw, since the team would take that for a fault of its port. */
  require(holds: unknown, rule: Rule, detail: string): void {
    if (!holds) this.violation ??= { rule, detail };
  }
}
