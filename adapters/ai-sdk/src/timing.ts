import type { Clock } from "@hermes-teammates/team";

/** Rejects as soon as `signal` aborts, even if `work` pays it no heed. */
export function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export function sleep(clock: Clock, seconds: number, signal: AbortSignal): Promise<void> {
  let cancel: () => void;
  const slept = new Promise<void>((resolve) => {
    cancel = clock.after(seconds, resolve);
  });
  return unlessAborted(signal, slept).finally(() => cancel());
}
