import type { Core } from "./core.js";
import { messageOf } from "./errors.js";
import { LIMITS } from "./limits.js";

type Ports = Pick<Core, "clock" | "events" | "report">;

/** Tries `work` until it succeeds, backing off 1, 2, 4… seconds, or until the team is next used. */
export async function retryForever<T>(core: Ports, doing: string, work: () => Promise<T>): Promise<T> {
  let reported: string | undefined;
  for (let seconds = 1; ; seconds = Math.min(seconds * 2, LIMITS.maxBackoffSeconds)) {
    try {
      return await work();
    } catch (error) {
      if (messageOf(error) !== reported) core.report(doing, error);
      reported = messageOf(error);
      await backOff(core, seconds);
    }
  }
}

function backOff({ clock, events }: Ports, seconds: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      cancel();
      events.off("nudge", wake);
      resolve();
    };
    const cancel = clock.after(seconds, wake);
    events.on("nudge", wake);
  });
}

/** Callers share one try of `work`, and once a try has succeeded there is no other. */
export function untilDone(work: () => Promise<void>): () => Promise<void> {
  let latest: Promise<void> | null = null;
  return () => {
    latest ??= work().catch((error) => {
      latest = null;
      throw error;
    });
    return latest;
  };
}

/** Runs one pass per key at a time, with retries. A request during a pass leads to one more pass. */
export class KeyedWorker {
  readonly #active = new Map<string, { again: boolean; done: Promise<void> }>();
  readonly #run: (key: string) => Promise<void>;

  constructor(core: Ports, doing: string, pass: (key: string) => Promise<void>) {
    this.#run = (key) => retryForever(core, `${doing} ${key}`, () => pass(key));
  }

  /** Resolves once a pass that began after this request has finished. */
  request(key: string): Promise<void> {
    const active = this.#active.get(key);
    if (active) {
      active.again = true;
      return active.done;
    }
    const next = { again: true, done: Promise.resolve() };
    this.#active.set(key, next);
    next.done = this.#loop(key, next);
    return next.done;
  }

  async #loop(key: string, state: { again: boolean }): Promise<void> {
    while (state.again) {
      state.again = false;
      await this.#run(key);
    }
    this.#active.delete(key);
  }
}
