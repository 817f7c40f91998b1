const FINISHED =
  /^(stop(_?(sequence|word|token))?|end(_?(of_?)?(turn|text))?|eos(_token)?|completed?|finish(ed)?|normal)$/i;

/** Whether a provider's `finish_reason` is one known to mean that the model ended its own turn. For hosts. */
export function isFinishedReason(reason: string): boolean {
  return FINISHED.test(reason);
}
