import Database from "better-sqlite3";

const LOCK_WAIT_MS = 5_000;
/** Short, since a busy writer leaves the lock free only for moments. */
const MAX_PAUSE_MS = 6;

export function isLocked(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(error.code);
}

/**
 * Waits for another process's lock without blocking the event loop, as SQLite's own waiting would.
 * The database must be opened with `timeout: 0`.
 */
export class LockQueue {
  #last: Promise<unknown> | undefined;

  /**
   * Runs `work` after the calls before it: at once, if none is waiting. While `work` meets a lock it is
   * tried again, until 5 seconds after this call, so it must leave nothing half done.
   */
  async run<Value>(work: () => Value): Promise<Value> {
    if (!this.#last) {
      try {
        return work();
      } catch (error) {
        if (!isLocked(error)) throw error;
      }
    }
    const turn = retryAfter(this.#last, work, performance.now() + LOCK_WAIT_MS);
    this.#last = turn;
    try {
      return await turn;
    } finally {
      if (this.#last === turn) this.#last = undefined;
    }
  }
}

async function retryAfter<Value>(previous: unknown, work: () => Value, deadline: number): Promise<Value> {
  await Promise.allSettled([previous]);
  // Lets timers and I/O in between the calls of a long queue.
  await new Promise((resolve) => setImmediate(resolve));
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!isLocked(error) || performance.now() >= deadline) throw error;
    }
    // At random, so that two processes do not keep meeting.
    await new Promise((resolve) => setTimeout(resolve, Math.random() * MAX_PAUSE_MS));
  }
}
