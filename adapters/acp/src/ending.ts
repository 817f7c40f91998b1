import type { StopReason } from "@agentclientprotocol/sdk/unstable";

/** Longer text says something, however it starts. */
const ERROR_CHARS = 2000;
/** How agents pass on a provider's failure, in a turn that they end as if all were well. */
const ERROR_TEXT = new RegExp(
  `^[^\\p{L}\\p{N}]*(?:${[
    String.raw`(?:(?:api|internal|provider|network|stream|connection|authentication|server) |\w+(?=error))?error(?: code)?\s*(?:[:(]|\d{3}\b|\.?$)`,
    String.raw`(?:api call|api request|request) failed\b`,
    String.raw`(?:HTTP|unexpected status) [45]\d\d(?::| [A-Z][\w ]+(?::|$)|$)`,
    String.raw`stream disconnected\b|exceeded retry limit\b|invalid api key\b|not logged in\b`,
    "no reply:|hermes hit |I ran out of steps for this turn",
    String.raw`credit balance is too low\b|you['’]ve (?:hit|reached) your [\w ]*limit\b`,
    String.raw`(?:rate limit|quota|usage limit) (?:exceeded|reached)\b`,
  ].join("|")})`,
  "iu",
);

export const PROVIDER_ADVICE = "Check its login, its quota and its model.";

const UNFINISHED: Record<string, string> = {
  max_tokens: "was cut off at its limit of output tokens",
  max_turn_requests: "stopped at its own limit of model calls",
  refusal: "refused to go on",
  cancelled: "cancelled its own turn",
};

/**
 * Why a turn is no finished work, as words that follow the agent's name. The team judges the answer itself.
 * `isMarkedFailed` is what the agent's quirks say.
 */
export function whyFailed(
  stopReason: StopReason | undefined,
  answer: string,
  isMarkedFailed: boolean,
): string | null {
  if (stopReason !== "end_turn")
    return `${UNFINISHED[stopReason ?? ""] ?? `ended its turn with the reason "${stopReason}"`}.`;
  if (isMarkedFailed && !answer) return `failed in mid-turn. ${PROVIDER_ADVICE}`;
  const isError = isMarkedFailed || isErrorText(answer) || isErrorText(afterPreamble(answer));
  return isError ? `gave an error in place of an answer: ${answer}` : null;
}

function isErrorText(text: string): boolean {
  return text.length <= ERROR_CHARS && ERROR_TEXT.test(text);
}

/** Where an error would stand that cut into a message. A line that is introduced, listed or quoted is the agent's own. */
function afterPreamble(answer: string): string {
  const [last = "", before = ""] = answer.split(/\n+|(?<=[.!])(?=API Error)/).reverse();
  return /^\p{L}/u.test(last) && !before.trimEnd().endsWith(":") ? last : "";
}
