import { isFinishedReason } from "@hermes-teammates/team";
import type { FinishReason } from "ai";

const CALLED = /^(tool|function)[_-]?(calls?|use)$/;
const OUTPUT_FULL = /^(length|max_(output_|completion_)?tokens|token_limit)$/;
const WINDOW_FULL = /^(model_length|(model_)?context_(window|length)(_exceeded)?)$/;
const FILTERED =
  /^(content[_-]filter(ed)?|safety|sensitive|refusal|recitation|prohibited_content|blocklist)$/;

/** Why a reply is not one that the model finished. */
export interface Shortfall {
  message: string;
  windowFull?: boolean;
}

/** Null only if every reason that the provider gave is a known good one. */
export function shortfallOf(reasons: string[], hasCalls: boolean): Shortfall | null {
  for (const given of reasons) {
    const reason = given.toLowerCase();
    if (isFinishedReason(reason) || (CALLED.test(reason) && hasCalls)) continue;
    if (CALLED.test(reason)) return { message: "The model stopped to call a tool, but no call arrived." };
    if (OUTPUT_FULL.test(reason)) return { message: "The model's reply was cut off at its output limit." };
    if (FILTERED.test(reason)) return { message: "The provider's content filter stopped the reply." };
    if (WINDOW_FULL.test(reason))
      return {
        message: `The reply was cut off at the end of the model's window (${given}).`,
        windowFull: true,
      };
    return { message: `The provider ended the reply with "${given}", which is not a finished answer.` };
  }
  return null;
}

/** The AI SDK's reading of a provider's reason, or the provider's own word where the SDK knows none. */
export function reasonOf(unified: FinishReason, raw: string | undefined): string | undefined {
  // The SDK reads Anthropic's pause in the middle of a turn as a stop.
  return unified === "other" || unified === "error" || raw === "pause_turn" ? raw : unified;
}

/** Some servers write an empty reason in every chunk. */
export function isReason(value: unknown): value is string {
  return typeof value === "string" && !/^(null|none)?$/i.test(value);
}
