import type { Clock, ModelCall } from "@hermes-teammates/team";
import { messageOf } from "./errors.js";
import { Heard } from "./heard.js";
import { floodIn, ProviderFault } from "./provider-fault.js";
import { type ModelReply, type Prompt, readReply } from "./read-reply.js";
import { sleep, unlessAborted } from "./timing.js";

const FIRST_BACKOFF_SECONDS = 2;
/** With another model waiting, a call is tried again only this soon after its first try began. */
const BEFORE_FALLBACK_SECONDS = 5;

export interface Asking extends Prompt {
  signal: AbortSignal;
  clock: Clock;
  hasFallback: boolean;
  log(message: string): void;
  /** Awaited before each attempt. Rejects if it may not start. */
  beforeAttempt(): Promise<void>;
  /** Hears once of each attempt, however it ends. `isWhole` if the reply came to its end. */
  onAttempt(attempt: Omit<ModelCall, "type">, isWhole: boolean): void;
}

/** One complete reply. The retries are ours, since the AI SDK's do not cover a stream that has begun. */
export async function callModel(call: Asking): Promise<ModelReply> {
  const { signal, limits, clock, log } = call;
  const startedAt = clock.now();
  for (let attempt = 1; ; attempt++) {
    await call.beforeAttempt();
    const reply = await tryAndTell(call);
    signal.throwIfAborted();
    if (!(reply instanceof ProviderFault)) return reply;
    const backoff = Math.min(FIRST_BACKOFF_SECONDS * 2 ** (attempt - 1), limits.retryWaitSeconds);
    const seconds = reply.retryAfterSeconds ?? backoff;
    reply.message = `The model call failed${attempt > 1 ? ` ${attempt} times` : ""}: ${reply.message}`;
    if (!reply.transient || attempt >= limits.attempts) throw reply;
    const isLate = clock.now() + seconds - startedAt > BEFORE_FALLBACK_SECONDS;
    if (call.hasFallback && reply.isUnavailable && isLate) throw reply;
    if (seconds > limits.retryWaitSeconds) {
      reply.message += ` (The provider asks for a wait of ${seconds} seconds.)`;
      throw reply;
    }
    log(`${reply.message} (Trying again in ${seconds} s.)`);
    await sleep(clock, seconds, signal);
  }
}

async function tryAndTell(call: Asking): Promise<ModelReply | ProviderFault> {
  const { signal, clock, chosen, system, messages, tools } = call;
  signal.throwIfAborted();
  const heard = new Heard();
  const startedAt = clock.now();
  const tell = (error: string | undefined, isWhole = false): void => {
    const told = heard.toCall([system, messages, tools], { isWhole });
    call.onAttempt({ ...told, error, endpoint: chosen.endpoint, seconds: clock.now() - startedAt }, isWhole);
  };
  // Within the cancel itself, since a team that is closing does not wait for the outcome.
  const onCancel = (): void => tell(`Cancelled: ${messageOf(signal.reason)}`);
  signal.addEventListener("abort", onCancel);
  const reply = await tryOnce(call, heard);
  signal.removeEventListener("abort", onCancel);
  if (signal.aborted) return reply;
  if (reply instanceof ProviderFault) tell(reply.message);
  else tell(reply.shortfall?.message, true);
  return reply;
}

async function tryOnce(call: Asking, heard: Heard): Promise<ModelReply | ProviderFault> {
  const { signal, clock, limits } = call;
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
    return await unlessAborted(attempt.signal, readReply(call, attempt.signal, heard, watchForSilence));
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
