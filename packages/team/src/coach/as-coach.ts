import type { Teammate } from "@hermes-teammates/roster";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";

/** The teammate as it is launched to coach: its instructions, model and budgets, and nothing to work with. */
export function asCoach({ workspace, folder, fallback, ...teammate }: Teammate): Teammate {
  if (teammate.agent)
    throw new Refusal(
      "config_error",
      `${teammate.name} is an outside agent, which cannot be held to one model call. Name another coach.`,
    );
  const seconds = Math.min(teammate.limits?.seconds ?? Infinity, LIMITS.coachSeconds);
  return {
    ...teammate,
    toolsets: null,
    tools: { allow: [], deny: [] },
    limits: { apiCalls: null, tokens: null, ...teammate.limits, seconds },
    review: null,
    outputSchema: null,
    canAsk: false,
  };
}
