import type { Clock } from "@hermes-teammates/team";
import { messageOf } from "./errors.js";
import { floodIn, ProviderFault } from "./provider-fault.js";
import { type ModelReply, type Prompt, readReply } from "./read-reply.js";
import { sleep, unlessAborted } from "./timing.js";

const FIRST_BACKOFF_SECONDS = 2;

export interface ModelCall extends Prompt {
  signal: AbortSignal;
  clock: Clock;
  log(message: string): void;
}

/** One complete reply. The retries are ours, since the AI SDK's do not cover a stream that has begun. */
export async function callModel(call: ModelCall): Promise<ModelReply> {
  const { signal, limits, clock, log } = call;
  for (let attempt = 1; ; attempt++) {
    const reply = await tryOnce(call);
    signal.throwIfAborted();
    if (!(reply instanceof ProviderFault)) return reply;
    const backoff = Math.min(FIRST_BACKOFF_SECONDS * 2 ** (attempt - 1), limits.retryWaitSeconds);
    const seconds = reply.retryAfterSeconds ?? backoff;
    reply.message = `The model call failed${attempt > 1 ? ` ${attempt} times` : ""}: ${reply.message}`;
    if (!reply.transient || attempt >= limits.attempts) throw reply;
    if (seconds > limits.retryWaitSeconds)
      throw new Error(`${reply.message} (The provider asks for a wait of ${seconds} seconds.)`);
    log(`${reply.message} (Trying again in ${seconds} s.)`);
    await sleep(clock, seconds, signal);
  }
}

async function tryOnce(call: ModelCall): Promise<ModelReply | ProviderFault> {
  const { signal, clock, limits } = call;
  signal.throwIfAborted();
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  let cancelWatch = (): void => {};
  const watchForSilence = (): void => {
    cancelWatch();
    if (!attempt.signal.aborted) cancelWatch = clock.after(limits.silenceSeconds, abort);
  };
  signal.addEventListener("abort", abort);
  watchForSilence();
  try {
    return await unlessAborted(attempt.signal, readReply(call, attempt.signal, watchForSilence));
  } catch (error) {
    const why = attempt.signal.aborted
      ? `The provider sent nothing for ${limits.silenceSeconds} seconds.`
      : `The reply broke off: ${messageOf(error)}`;
    return new ProviderFault(floodIn(error) ?? why, { midStream: true });
  } finally {
    cancelWatch();
    signal.removeEventListener("abort", abort);
    // Closes the connection of a reply that was given up part-way.
    abort();
  }
}
