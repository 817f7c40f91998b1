import { clipMiddle, storable } from "@hermes-teammates/text";
import { LIMITS } from "../limits.js";
import type { PricedCall } from "../money/price.js";
import type { Mask } from "../secrets/mask.js";
import type { ChildStep, ModelCall, StepFields } from "./step.js";

export function modelFields(
  at: number,
  call: ModelCall,
  { tokens, usd, source, estimated }: PricedCall,
): StepFields {
  return {
    type: "model",
    at,
    model: call.model ?? null,
    seconds: call.seconds ?? null,
    text: call.text ?? "",
    ...(call.reasoning && { reasoning: call.reasoning }),
    ...(call.error && { error: call.error }),
    tokens_input: tokens?.tokensInput ?? null,
    tokens_output: tokens?.tokensOutput ?? null,
    tokens_cache_read: tokens?.tokensCacheRead ?? null,
    tokens_cache_write: tokens?.tokensCacheWrite ?? null,
    tokens_reasoning: tokens?.tokensReasoning ?? null,
    cost_usd: usd,
    cost_source: source,
    ...(estimated && { estimated }),
    ...(call.chargedLater && { charged_later: true }),
  };
}

export function otherFields(step: Exclude<ChildStep, ModelCall>): StepFields {
  const { index, bySubagent, ...fields } = step;
  if (!("callId" in fields)) return fields;
  const { callId, ...rest } = fields;
  return { ...rest, call_id: callId };
}

/** Masked first, or the cut could leave half a secret that is no longer recognised. */
export function fitToStore(fields: StepFields, mask: Mask): StepFields {
  const fitted = Object.entries(fields).map(([name, value]) => [
    name,
    typeof value === "string" ? storable(clipMiddle(mask(value), LIMITS.stepChars)) : value,
  ]);
  return Object.fromEntries(fitted);
}
