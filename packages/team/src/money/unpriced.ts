import type { Teammate } from "@hermes-teammates/roster";
import { type Config, withDefaults } from "../config.js";
import { Refusal } from "../errors.js";
import type { Host, Inspection } from "../host.js";
import { runnerOf } from "../runs/runner.js";
import { budgetsOver } from "./budgets.js";
import { hasPrice } from "./price.js";

export function noPriceMessage(teammate: string, model: string | null): string {
  const which = model ? `its model "${model}" has no price` : "its host does not say what its calls cost";
  return `${teammate} is under a budget or limits.usd, but ${which}. Add the model to prices, in dollars for a million tokens.`;
}

export function isCapped(config: Config, teammate: Teammate, worker?: string): boolean {
  return Boolean(teammate.limits?.usd) || budgetsOver(config, { teammate: teammate.name, worker }).length > 0;
}

export function uncountedWarning(teammate: string): string {
  return `A budget can stop ${teammate} only between its turns, and a turn whose cost is unknown goes uncounted.`;
}

/**
 * What keeps a teammate from launching until the settings are mended. A model that is not known yet is checked at
 * launch. Null is for a runner whose calls may go uncounted.
 */
export function moneyProblems(
  config: Config,
  teammate: Teammate,
  inspection: Partial<Pick<Inspection, "model" | "endpoint">> | null,
  worker?: string,
): string[] {
  const { moneyProblem, settings } = withDefaults(config);
  if (moneyProblem) return [moneyProblem];
  if (!inspection || !isCapped(config, teammate, worker)) return [];
  const own = {
    model: inspection.model ?? teammate.model,
    provider: teammate.route,
    endpoint: inspection.endpoint,
  };
  const others = (teammate.fallback ?? []).map(({ model, route }) =>
    route ? { model, provider: route } : { ...own, model },
  );
  return [own, ...others]
    .filter((place) => place.model && !hasPrice(settings.prices, place, Date.now() / 1000))
    .map(({ model }) => noPriceMessage(teammate.name, model));
}

/** Says whether it found a price. It looks only under a cap, and the host may not know the model yet. */
export async function requirePriced(
  { host }: { host: Host },
  config: Config,
  { teammate, conversation, worker }: { teammate: Teammate; conversation: string | null; worker?: string },
): Promise<boolean> {
  const runner = runnerOf(host, teammate);
  if (!isCapped(config, teammate, worker) || (await runner.capabilities()).uncounted) return false;
  // A conversation that has closed cannot be inspected.
  const inspection = await runner.inspect?.(teammate, conversation).catch(() => undefined);
  const [problem] = moneyProblems(config, teammate, inspection ?? {}, worker);
  if (problem) throw new Refusal("config_error", problem);
  return Boolean(inspection?.model ?? teammate.model);
}
