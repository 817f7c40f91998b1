import type { Clock } from "@hermes-teammates/team";
import type { Fault, FaultPlan } from "./faults.js";
import type { Random } from "./random.js";

/** A plan that passes every call until told otherwise. */
export interface ScriptedFaults extends FaultPlan {
  /** Faults the next `times` calls of `method` (one; `Infinity` for all), after any faults already queued for it. */
  failNext(method: string, times?: number, fault?: Fault): void;
  /** Drops the queued faults. */
  clear(): void;
}

/** How often a random plan strikes. */
export interface RandomFaultOptions {
  clock: Clock;
  random: Random;
  /** The chance of each kind, per call. Read at each call, so a simulation can change it. */
  rates: Partial<Record<Exclude<Fault["kind"], "pass">, number>>;
  /** 30 by default. */
  maxDelaySeconds?: number;
}

const PASS: Fault = { kind: "pass" };
const FAULT_KINDS = ["throw", "lose_reply", "delay", "delay_reply", "hang"] as const;
const DEFAULT_MAX_DELAY_SECONDS = 30;

/** A plan that a test fills by hand. */
export function scriptedFaults(clock: Clock): ScriptedFaults {
  let queue: { method: string; left: number; fault: Fault }[] = [];
  return {
    clock,
    failNext(method, times = 1, fault = { kind: "throw" }) {
      queue.push({ method, left: times, fault });
    },
    clear() {
      queue = [];
    },
    decide(method) {
      const next = queue.find((entry) => entry.method === method && entry.left > 0);
      if (!next) return PASS;
      next.left--;
      return next.fault;
    },
  };
}

/** A plan that strikes at random, the same way for the same seed. */
export function randomFaults(options: RandomFaultOptions): FaultPlan {
  const { clock, random, maxDelaySeconds = DEFAULT_MAX_DELAY_SECONDS } = options;
  return {
    clock,
    decide() {
      let roll = random.next();
      for (const kind of FAULT_KINDS) {
        roll -= options.rates[kind] ?? 0;
        if (roll >= 0) continue;
        if (kind === "delay" || kind === "delay_reply")
          return { kind, seconds: random.next() * maxDelaySeconds };
        return { kind };
      }
      return PASS;
    },
  };
}
