import { clip } from "@hermes-teammates/text";
import { APICallError } from "ai";
import { messageOf } from "./errors.js";
import { ReplyTooLarge } from "./guarded-fetch.js";

const BODY_CHARS = 1000;
const READ_CHARS = 10_000;
const REFUSED_STATUSES = [400, 413];
const PAYMENT_REQUIRED = 402;

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "i");

/** No status or code means this everywhere, so it is read from each provider's words. */
const WINDOW_PASSED = anyOf(
  /context[ _-]?(length|window|size|limit)[ _-]?(has been |is |was )?(exceeded|full|overflow|reached)/,
  /(exceed|overflow|larger than|longer than|greater than|too (large|long) for).{0,80}context/,
  /max(imum)?[ _](allowed )?(context|prompt|input|model|sequence)[ _](len|size|window|token)/,
  /(prompt|input|request|messages?|conversation)( is| was| are)?[ _]too[ _](long|large)/,
  /(input|prompt) (token count|tokens?|length).{0,60}(exceed|must be|should be)/,
  /exceed.{0,40}(token limit|max(imum)? (number of )?tokens|max(imum)? length|limit of \d+)/,
  /reduce the length of|too many (input )?tokens|context overflow|max_new_tokens`? must be <=/,
);
/** A rate limit speaks of tokens too, and waiting mends it, unless one request alone is over it. */
const RATE_LIMIT = /rate.?limit|throttl|per.?min|please wait/i;
const OVER_RATE_ALONE = /request too large/i;

const NO_CREDIT = anyOf(
  /insufficient[ _](account[ _])?(quota|balance|credits?|funds)|balance is (too low|insufficient)/,
  /billing_(hard_limit|not_active)|exceeded_current_quota|budget[ _](has been )?exceeded/,
  /(spend(ing)?|monthly( usage)?) (limit|cap)|out of credits|used all available credits|arrearage/,
  /per-?day|余额不足/,
);
/** Gemini says this of a limit per minute too, and then says when to retry. */
const QUOTA = /exceeded your current quota/i;
const SOON = /retry|per.?minute/i;

/** A failed model call, in words. It keeps no cause, since that holds the provider's whole response. */
export class ProviderFault extends Error {
  readonly transient: boolean;
  readonly retryAfterSeconds: number | null;
  /** The provider rejected the request itself. */
  readonly promptRefused: boolean;
  /** The prompt has outgrown the model's context window. */
  readonly windowPassed: boolean;
  /** The model is out of quota, overloaded or down, so another might take the same request. */
  readonly isUnavailable: boolean;

  constructor(error: unknown, { midStream }: { midStream: boolean }) {
    const flood = floodIn(error);
    const call = APICallError.isInstance(error) ? error : undefined;
    const { statusCode = 0, responseHeaders = {}, responseBody = "" } = call ?? {};
    // The AI SDK gives only the status's name for an error whose shape it does not know.
    const body = call?.data === undefined ? clip(responseBody.trim(), BODY_CHARS) : "";
    const status = statusCode >= 400 ? `HTTP ${statusCode}: ` : "";
    super(flood?.message ?? `${status}${messageOf(error)}${body && ` ${body}`}`);

    const { code, type } = Object(error);
    const words = [code, type, messageOf(error), responseBody].join(" ").slice(0, READ_CHARS);
    const isRateLimit = (statusCode === 429 || RATE_LIMIT.test(words)) && !OVER_RATE_ALONE.test(words);
    const noCredit = NO_CREDIT.test(words) || (QUOTA.test(words) && !SOON.test(words));
    this.windowPassed = statusCode === 413 || (!isRateLimit && WINDOW_PASSED.test(words));
    // Anthropic answers 400 to an account that has no credit.
    this.promptRefused = REFUSED_STATUSES.includes(statusCode) && !noCredit;
    this.retryAfterSeconds = retryAfter(responseHeaders);
    this.transient =
      (midStream || Object(error).isRetryable === true) && !flood && !noCredit && !this.windowPassed;
    const isBadRequest = type === "invalid_request_error" || REFUSED_STATUSES.includes(Number(code));
    this.isUnavailable =
      statusCode === PAYMENT_REQUIRED ||
      (noCredit && !this.windowPassed) ||
      (this.transient && !isBadRequest);
  }
}

/** The AI SDK wraps what a response's body throws. */
export function floodIn(error: unknown): ReplyTooLarge | null {
  if (error instanceof ReplyTooLarge) return error;
  // AI SDK 7 has a bound of its own on one line of a stream, which comes before ours.
  if (Object(error).type === "max-buffer-size-exceeded") return new ReplyTooLarge(messageOf(error));
  return error instanceof Error ? floodIn(error.cause) : null;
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
