import type { Clock } from "@hermes-teammates/team";
import { APICallError, type ModelMessage, type StepResult, streamText, type ToolSet } from "ai";
import { messageOf } from "./errors.js";
import type { Limits } from "./limits.js";
import type { ChosenModel } from "./models.js";
import { sleep, unlessAborted } from "./timing.js";

const FIRST_BACKOFF_SECONDS = 2;
const TOO_LARGE_STATUSES = [400, 413];

export type Step = StepResult<ToolSet>;

export interface ModelCall {
  chosen: ChosenModel;
  system: string;
  messages: ModelMessage[];
  tools: ToolSet;
  signal: AbortSignal;
  clock: Clock;
  limits: Limits;
  log(message: string): void;
}

/** A failed model call, in words. It keeps no cause, since that holds the provider's whole response. */
export class ProviderFault extends Error {
  readonly transient: boolean;
  readonly retryAfterSeconds: number | null;
  /** The provider rejected the request itself, as it does one that has outgrown the context window. */
  readonly promptRefused: boolean;

  constructor(error: unknown, { midStream }: { midStream: boolean }) {
    const { statusCode = 0, responseHeaders = {} } = APICallError.isInstance(error) ? error : {};
    super(`${statusCode >= 400 ? `HTTP ${statusCode}: ` : ""}${messageOf(error)}`);
    this.transient = midStream || Object(error).isRetryable === true;
    this.retryAfterSeconds = retryAfter(responseHeaders);
    this.promptRefused = TOO_LARGE_STATUSES.includes(statusCode);
  }
}

/** One complete reply. The retries are ours, since the AI SDK's do not cover a stream that has begun. */
export async function callModel(call: ModelCall): Promise<Step> {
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

async function tryOnce(call: ModelCall): Promise<Step | ProviderFault> {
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
    return new ProviderFault(why, { midStream: true });
  } finally {
    cancelWatch();
    signal.removeEventListener("abort", abort);
    // Closes the connection of a reply that was given up part-way.
    abort();
  }
}

async function readReply(
  { chosen, system, messages, tools }: ModelCall,
  abortSignal: AbortSignal,
  onPart: () => void,
): Promise<Step | ProviderFault> {
  const result = streamText({
    model: chosen.model,
    providerOptions: chosen.providerOptions,
    system,
    messages,
    tools,
    abortSignal,
    maxRetries: 0,
    // Errors are read from the stream. By default they would be printed whole, with any key that they echo.
    onError: () => {},
  });
  let midStream = false;
  for await (const part of result.fullStream) {
    onPart();
    if (part.type === "start-step") midStream = true;
    if (part.type === "error") return new ProviderFault(part.error, { midStream });
  }
  const [step] = await result.steps;
  const unfinished =
    step?.finishReason === "error" || (step?.finishReason === "other" && !step.rawFinishReason);
  if (!step || unfinished) return new ProviderFault("The reply ended unfinished.", { midStream: true });
  return step;
}

function retryAfter(headers: Record<string, string>): number | null {
  const given = headers["retry-after"] ?? "";
  const candidates = [
    Number.parseFloat(headers["retry-after-ms"] ?? "") / 1000,
    Number.parseFloat(given),
    Math.ceil((Date.parse(given) - Date.now()) / 1000),
  ];
  return candidates.find((seconds) => seconds >= 0) ?? null;
}
