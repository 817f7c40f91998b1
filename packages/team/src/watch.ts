import type { Core } from "./core.js";
import { LIMITS } from "./limits.js";

interface Sight<Value> {
  value: Value;
  ready: boolean;
  /** Another process could change the answer without an event here. */
  poll?: boolean;
}

export interface Watched<Value> {
  value: Value;
  timedOut: boolean;
  interrupted: boolean;
}

export interface WatchOptions {
  conversation: string;
  /** Null waits without a limit. */
  seconds: number | null;
  signal?: AbortSignal | undefined;
}

/** Says whether `seconds` have passed since it was first asked about `key`, and looks again when they have. */
type Elapsed = (key: string, seconds: number) => boolean;

/**
 * Looks again whenever one of the conversation's runs changes, until the sight is ready, time is up or the
 * signal aborts. It listens before it looks, so nothing can slip between a look and the sleep.
 */
export async function watch<Value>(
  { clock, events }: Core,
  { conversation, seconds, signal }: WatchOptions,
  look: (elapsed: Elapsed) => Promise<Sight<Value>>,
): Promise<Watched<Value>> {
  let wake = (): void => {};
  const onChange = (): void => wake();
  const timers = new Map<string, { over: boolean; cancel(): void }>();
  const elapsed: Elapsed = (key, after) => {
    if (after <= 0) return true;
    if (!timers.has(key)) {
      const timer = {
        over: false,
        cancel: clock.after(after, () => {
          timer.over = true;
          wake();
        }),
      };
      timers.set(key, timer);
    }
    return timers.get(key)?.over === true;
  };

  events.on(`changed:${conversation}`, onChange);
  signal?.addEventListener("abort", onChange);
  try {
    for (;;) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const timedOut = seconds !== null && elapsed("deadline", seconds);
      const { value, ready, poll } = await look(elapsed);
      if (ready) return { value, timedOut: false, interrupted: false };
      if (signal?.aborted) return { value, timedOut: false, interrupted: true };
      if (timedOut) return { value, timedOut: true, interrupted: false };
      const cancelPoll = poll ? clock.after(LIMITS.pollSeconds, onChange) : null;
      await woken;
      cancelPoll?.();
    }
  } finally {
    events.off(`changed:${conversation}`, onChange);
    signal?.removeEventListener("abort", onChange);
    for (const timer of timers.values()) timer.cancel();
  }
}
