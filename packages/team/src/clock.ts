import type { Ledger } from "@hermes-teammates/ledger";

export interface Clock {
  /** Fractional Unix seconds. */
  now(): number;
  /** Calls back once after `seconds`. The returned function cancels that. */
  after(seconds: number, callback: () => void): () => void;
}

const MAX_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now() / 1000,
  after(seconds, callback) {
    const timer = setTimeout(callback, Math.min(seconds * 1000, MAX_TIMER_MS));
    return () => clearTimeout(timer);
  },
};

/** Machines that share a ledger compare each other's times, so they go by its clock. */
export function clockOf({ dispatch }: Pick<Ledger, "dispatch">): Clock {
  return dispatch ? { ...systemClock, now: () => dispatch.now() } : systemClock;
}

/** A clock whose timers can be cancelled all at once, and that sets none afterwards. */
export function stoppable(clock: Clock): Clock & { stop(): void } {
  const pending = new Set<() => void>();
  let stopped = false;
  return {
    now: () => clock.now(),
    after(seconds, callback) {
      if (stopped) return () => {};
      const cancelTimer = clock.after(seconds, () => {
        pending.delete(cancel);
        callback();
      });
      const cancel = (): void => {
        pending.delete(cancel);
        cancelTimer();
      };
      pending.add(cancel);
      return cancel;
    },
    stop() {
      stopped = true;
      for (const cancel of pending) cancel();
    },
  };
}

export function sleep(clock: Clock, seconds: number): Promise<void> {
  return new Promise((resolve) => clock.after(seconds, resolve));
}

/** Rejects with a `TimeoutError` if `work` takes longer than `seconds`. The work itself goes on. */
export function within<T>(clock: Clock, seconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(seconds, () =>
      reject(new DOMException(`No answer within ${seconds} seconds.`, "TimeoutError")),
    );
    work.then(resolve, reject).finally(cancel);
  });
}
