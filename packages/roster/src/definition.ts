import { createHash } from "node:crypto";
import type { Teammate } from "./teammate.js";
import { type Fields, isMap, withoutNulls } from "./values.js";

const HASH_DIGITS = 12;

type Role = Omit<Teammate, "name" | "roleHash" | "source" | "warnings">;

/** The definition as a roster spells it: six fields always, the rest when set. */
export function definitionOf(teammate: Role): Record<string, unknown> {
  const { agent, tools, review, limits, workspace } = teammate;
  return {
    description: teammate.description,
    instructions: teammate.instructions,
    toolsets: teammate.toolsets,
    model: teammate.model,
    route: teammate.route,
    reasoning_effort: teammate.reasoningEffort,
    ...withoutNulls({
      fallback: teammate.fallback?.map(withoutNulls) ?? null,
      skills: teammate.skills ?? null,
      // A definition is shown to the parent, and a variable's value may be a secret.
      agent: agent
        ? {
            command: agent.command,
            args: agent.args,
            env: Object.keys(agent.env),
            pass_env: agent.passEnv,
            allow: agent.allow,
            ...(agent.mode && { mode: agent.mode }),
          }
        : null,
      tools: tools && withoutNulls(tools),
      review:
        review &&
        withoutNulls({
          check: review.check,
          by: review.by,
          max_rounds: review.maxRounds,
          approve: review.approve,
          approve_up_to: review.approveUpTo ?? null,
          pass_env: review.passEnv ?? null,
        }),
      limits:
        limits &&
        withoutNulls({
          seconds: limits.seconds,
          api_calls: limits.apiCalls,
          tokens: limits.tokens,
          usd: limits.usd ?? null,
        }),
      budget: teammate.budget ?? null,
      output_schema: teammate.outputSchema,
      decide: teammate.decide ?? null,
      lessons: teammate.lessons || null,
      can_ask: teammate.canAsk || null,
      relay: teammate.quote ? "quote" : teammate.relay,
      workspace: workspace ? withoutNulls(workspace) : null,
      folder: teammate.folder ?? null,
    }),
  };
}

/**
 * Equal to the Python plugin's hash, so the JSON is escaped to ASCII as Python does it. Caps in dollars are left
 * out, or raising one would cost the work that it stopped its transcript.
 */
export function roleHash({ budget, ...role }: Role): string {
  const { usd, ...limits } = role.limits ?? { seconds: null, apiCalls: null, tokens: null };
  const hasLimits = Object.values(limits).some((limit) => limit !== null);
  const ascii = sortedJson(definitionOf({ ...role, limits: hasLimits ? limits : null })).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return createHash("sha256").update(ascii).digest("hex").slice(0, HASH_DIGITS);
}

function sortedJson(definition: Fields): string {
  return JSON.stringify(definition, (_key, value: unknown) =>
    isMap(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
}
