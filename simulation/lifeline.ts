import type { Clock } from "@hermes-teammates/team";
import { RARE_WRITES, WRITES } from "./climate.js";
import { WEAK_SPOT_CHANCE } from "./faults.js";
import type { World } from "./world.js";

function never(): Promise<never> {
  return new Promise(() => {});
}

/** Ties ports to one life. Once it is cut, no call is made, no answer arrives and no timer fires. */
export class Lifeline {
  alive = true;
  readonly #world: World;
  readonly #name: string;
  readonly #onCrash: (() => void) | undefined;
  /** Resolves when the process wakes. Null while it runs. */
  #asleep: Promise<void> | null = null;
  readonly #timers = new Set<() => void>();

  /** With `onCrash`, any write may be the last. */
  constructor(world: World, name: string, onCrash?: () => void) {
    this.#world = world;
    this.#name = name;
    this.#onCrash = onCrash;
  }

  get pendingTimers(): number {
    return this.#timers.size;
  }

  readonly clock: Clock = {
    now: () => this.#world.clock.now(),
    after: (seconds, callback) => {
      if (!this.alive) return () => {};
      const cancel = (): void => {
        this.#timers.delete(cancel);
        cancelTimer();
      };
      const cancelTimer = this.#world.clock.after(Math.max(seconds, this.#world.timerGrain), () => {
        const fire = (): void => {
          if (this.#timers.delete(cancel)) callback();
        };
        if (this.#asleep) void this.#asleep.then(fire);
        else fire();
      });
      this.#timers.add(cancel);
      return cancel;
    },
  };

  cut(): void {
    this.alive = false;
    for (const cancel of this.#timers) cancel();
  }

  /** As on a frozen container: timers and answers wait, and the process knows nothing of it afterwards. */
  pause(seconds: number): void {
    this.#asleep ??= new Promise((wake) =>
      this.#world.clock.after(seconds, () => {
        this.#asleep = null;
        wake();
      }),
    );
  }

  /** A copy of `target` whose methods, all async, work only during this life. */
  tie<Port extends object>(port: string, target: Port): Port {
    const tied = Object.entries(target).map(([name, member]) => [
      name,
      typeof member === "function"
        ? (...args: unknown[]): Promise<unknown> => this.#call(`${port}.${name}`, member, args)
        : member,
    ]);
    return Object.fromEntries(tied);
  }

  hear<T>(answer: Promise<T>): Promise<T> {
    const whileAlive = (): unknown => (this.alive ? undefined : never());
    return answer.finally(() => this.#asleep?.then(whileAlive) ?? whileAlive());
  }

  #call(call: string, method: (...args: unknown[]) => Promise<unknown>, args: unknown[]): Promise<unknown> {
    if (!this.alive) return never();
    if (this.#asleep) return this.#asleep.then(() => this.#call(call, method, args));
    if (!this.#onCrash || !WRITES.includes(call)) return this.hear(method(...args));
    const moment = this.#crashesAt(call);
    if (call !== "ledger.update") this.#world.note(" ", this.#name, call, ...args);
    if (!moment) return this.hear(method(...args));
    const answer = moment === "after" ? method(...args) : never();
    this.#world.reach(`crash ${moment} ${call}`);
    this.#world.note("  crash", moment, call);
    this.#onCrash();
    return this.hear(answer);
  }

  #crashesAt(call: string): "before" | "after" | null {
    const { random, climate, healed } = this.#world;
    const isWeak = climate.weakness === "crash" && (climate.weakSpot === call || RARE_WRITES.includes(call));
    if (healed || !random.chance(isWeak ? WEAK_SPOT_CHANCE : climate.crash)) return null;
    return random.pick(["before", "after"]);
  }
}
