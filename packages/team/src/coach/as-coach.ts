import type { Teammate } from "@hermes-teammates/roster";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";

export function coachProblem({ name, agent }: Pick<Teammate, "name" | "agent">): string | undefined {
  return agent && `${name} is an outside agent, which cannot be held to one model call. Name another coach.`;
}

/** The teammate as it is launched to coach: its instructions, model and budgets, and nothing to work with. */
export function asCoach({ workspace, folder, fallback, decide, ...teammate }: Teammate): Teammate {
  const problem = coachProblem(teammate);
  if (problem) throw new Refusal("config_error", problem);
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
