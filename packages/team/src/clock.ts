export interface Clock {
  /** Fractional Unix seconds. */
  now(): number;
  /** Calls back once after `seconds`. The returned function cancels that. */
  after(seconds: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now() / 1000,
  after(seconds, callback) {
    const timer = setTimeout(callback, seconds * 1000);
    return () => clearTimeout(timer);
  },
};

/** Resolves after `seconds`, or as soon as `signal` aborts. */
export function sleep(clock: Clock, seconds: number, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = (): void => {
      cancel();
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const cancel = clock.after(seconds, wake);
    signal.addEventListener("abort", wake);
  });
}
