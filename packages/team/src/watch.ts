import { type Clock, stoppable } from "./clock.js";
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
 * signal aborts. It listens before it looks, so nothing can slip between a look and the sleep. If the last look
 * is slow, as on a board that hangs, the one before it answers.
 */
export async function watch<Value>(
  { clock, events }: Pick<Core, "clock" | "events">,
  { conversation, seconds, signal }: WatchOptions,
  look: (elapsed: Elapsed) => Promise<Sight<Value>>,
): Promise<Watched<Value>> {
  let wake = (): void => {};
  let giveUp = (): void => {};
  const gaveUp = new Promise<null>((resolve) => {
    giveUp = () => resolve(null);
  });
  const timers = new Timers(clock);
  const onChange = (): void => wake();
  const onOver = (): void => {
    timers.elapsed("last look", LIMITS.lastLookSeconds, giveUp);
    wake();
  };

  events.on(`changed:${conversation}`, onChange);
  signal?.addEventListener("abort", onOver);
  try {
    for (let sight: Sight<Value> | null = null; ; ) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const timedOut = seconds !== null && timers.elapsed("deadline", seconds, onOver);
      const looking = look((key, after) => timers.elapsed(key, after, onChange));
      sight = sight ? ((await Promise.race([looking, gaveUp])) ?? sight) : await looking;
      const { value, ready, poll } = sight;
      if (ready) return { value, timedOut: false, interrupted: false };
      if (signal?.aborted) return { value, timedOut: false, interrupted: true };
      if (timedOut) return { value, timedOut: true, interrupted: false };
      const cancelPoll = poll ? clock.after(LIMITS.pollSeconds, onChange) : null;
      await woken;
      cancelPoll?.();
    }
  } finally {
    events.off(`changed:${conversation}`, onChange);
    signal?.removeEventListener("abort", onOver);
    timers.stop();
  }
}

/** One timer for each key, set when the key is first asked about. */
class Timers {
  readonly #clock: ReturnType<typeof stoppable>;
  readonly #over = new Map<string, boolean>();

  constructor(clock: Clock) {
    this.#clock = stoppable(clock);
  }

  elapsed(key: string, seconds: number, onElapsed: () => void): boolean {
    if (seconds <= 0) return true;
    if (!this.#over.has(key)) {
      this.#over.set(key, false);
      this.#clock.after(seconds, () => {
        this.#over.set(key, true);
        onElapsed();
      });
    }
    return this.#over.get(key) === true;
  }

  stop(): void {
    this.#clock.stop();
  }
}
