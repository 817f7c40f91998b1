import type { Clock } from "../clock.js";

/** Counts a run's seconds against its limit, and can leave out those in the host's queue. */
export class TimeLimit {
  readonly #clock: Clock;
  readonly #seconds: number;
  readonly #onPassed: () => void;
  #from = 0;
  /** The seconds spent before the pause. Null while it counts. */
  #pausedAt: number | null = null;
  #cancel = (): void => {};

  constructor(clock: Clock, seconds: number, from: number, onPassed: () => void) {
    this.#clock = clock;
    this.#seconds = seconds;
    this.#onPassed = onPassed;
    this.#count(clock.now() - from);
  }

  /** A run that has not begun has spent nothing, however late its being queued is heard of. */
  pause({ hasBegun }: { hasBegun: boolean }): void {
    this.#cancel();
    this.#pausedAt ??= hasBegun ? this.#clock.now() - this.#from : 0;
  }

  /** Gives the time that it now counts from, or null if it was not paused. */
  resume(): number | null {
    if (this.#pausedAt === null) return null;
    this.#count(this.#pausedAt);
    this.#pausedAt = null;
    return this.#from;
  }

  stop(): void {
    this.#cancel();
  }

  #count(given: number): void {
    // The clock may have been set back.
    const spent = Math.max(0, given);
    this.#from = this.#clock.now() - spent;
    this.#cancel = this.#clock.after(Math.max(0, this.#seconds - spent), this.#onPassed);
  }
}
