/** What bounds a child. Lengths count code points. */
export interface Limits {
  /** Model calls in one run. */
  steps: number;
  /** Steps in a row in which every tool call was malformed or unknown. */
  malformedSteps: number;
  /** Tries of one model call, the first included. */
  attempts: number;
  /** The longest `Retry-After` that is waited out. */
  retryWaitSeconds: number;
  /** How long a provider may stay silent before the call is tried again. */
  silenceSeconds: number;
  /** One reply's text, reasoning and tool arguments. Each streamed piece counts as 8 or more. */
  replyChars?: number;
  /** How long a tool call waits for a ledger that cannot be written. */
  saveWaitSeconds?: number;
  /** One tool result as text. Its middle is left out beyond this. */
  toolResultChars: number;
  /** The largest finished transcript, as JSON, that a later run continues. */
  transcriptChars: number;
}

/** Those that are optional in `Limits` have defaults too. */
export type AllLimits = Required<Limits>;

const DEFAULTS: AllLimits = {
  steps: 200,
  malformedSteps: 5,
  attempts: 5,
  retryWaitSeconds: 120,
  silenceSeconds: 300,
  replyChars: 2_000_000,
  saveWaitSeconds: 300,
  toolResultChars: 100_000,
  transcriptChars: 200_000,
};

export function readLimits(given: Partial<Limits> = {}): AllLimits {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(DEFAULTS, name))
      throw new RangeError(`"${name}" is not a limit. Limits: ${Object.keys(DEFAULTS).join(", ")}.`);
    if (!Number.isSafeInteger(value) || value < 1)
      throw new RangeError(`limits.${name} must be a whole number above 0.`);
  }
  return { ...DEFAULTS, ...Object.fromEntries(entries) };
}
