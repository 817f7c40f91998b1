import { setImmediate as settle } from "node:timers/promises";
import type { Clock } from "@hermes-teammates/team";

/** A clock that moves only when told to. It waits for promise chains, but not for real I/O. */
export interface VirtualClock extends Clock {
  /** Fires the timers due within `seconds`, by due time and then by age. */
  advance(seconds: number): Promise<void>;
  /** Goes from timer to timer until `promise` settles. Rejects if it cannot, or not within `maxSeconds` (a week). */
  run<T>(promise: Promise<T>, maxSeconds?: number): Promise<T>;
  /** Moves `now()` either way, as a change of the system time does. Timers keep their remaining time. */
  jump(seconds: number): void;
  readonly pendingTimers: number;
}

interface Timer {
  due: number;
  serial: number;
  callback: () => void;
}

const DEFAULT_START = 1_800_000_000;
const MAX_RUN_SECONDS = 7 * 24 * 3600;
const MAX_TIMERS_SET_FOR_NOW = 100_000;

/** A virtual clock that starts at `start`, in Unix seconds. */
export function createVirtualClock(start: number = DEFAULT_START): VirtualClock {
  /** The next to fire is last. */
  const timers: Timer[] = [];
  let origin = start;
  let elapsed = 0;
  let serial = 0;
  let setForNow = 0;

  async function fireNext(limit: number): Promise<boolean> {
    const timer = timers.at(-1);
    if (!timer || timer.due > limit) return false;
    moveTo(timer.due);
    if (setForNow > MAX_TIMERS_SET_FOR_NOW)
      throw new Error("Time cannot pass: timers keep setting timers for now.");
    timers.pop();
    timer.callback();
    await settle();
    return true;
  }

  function moveTo(time: number): void {
    if (time <= elapsed) return;
    elapsed = time;
    setForNow = 0;
  }

  return {
    now: () => origin + elapsed,
    after(seconds, callback) {
      // Like setTimeout, this takes a negative delay or NaN for none.
      const timer = { due: elapsed + Math.max(seconds || 0, 0), serial: serial++, callback };
      if (timer.due === elapsed) setForNow++;
      timers.splice(placeOf(timers, timer), 0, timer);
      return () => {
        const place = placeOf(timers, timer);
        if (timers[place] === timer) timers.splice(place, 1);
      };
    },
    async advance(seconds) {
      if (!Number.isFinite(seconds) || seconds < 0)
        throw new RangeError(`Cannot advance by ${seconds} seconds.`);
      const end = elapsed + seconds;
      await settle();
      while (await fireNext(end));
      moveTo(end);
    },
    async run(promise, maxSeconds = MAX_RUN_SECONDS) {
      const limit = elapsed + maxSeconds;
      let settled = false;
      const stop = (): void => {
        settled = true;
      };
      promise.then(stop, stop);
      await settle();
      while (!settled) {
        if (timers.length === 0) throw new Error("The promise is still pending, and no timer is left.");
        if (!(await fireNext(limit)))
          throw new Error(`The promise is still pending after ${maxSeconds} virtual seconds.`);
      }
      return promise;
    },
    jump(seconds) {
      if (!Number.isFinite(seconds)) throw new RangeError(`Cannot jump by ${seconds} seconds.`);
      origin += seconds;
    },
    get pendingTimers() {
      return timers.length;
    },
  };
}

/** How many of the sorted timers fire after this one. */
function placeOf(timers: Timer[], timer: Timer): number {
  let low = 0;
  let high = timers.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const other = timers[middle] as Timer;
    if (other.due > timer.due || (other.due === timer.due && other.serial > timer.serial)) low = middle + 1;
    else high = middle;
  }
  return low;
}
