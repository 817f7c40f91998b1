import type { Teammate } from "@hermes-teammates/roster";
import { type Config, withDefaults } from "../config.js";
import { Refusal } from "../errors.js";
import type { Host, Inspection } from "../host.js";
import { budgetsOver } from "./budgets.js";
import { hasPrice } from "./price.js";

export function noPriceMessage(teammate: string, model: string | null): string {
  const which = model ? `its model "${model}" has no price` : "its host does not say what its calls cost";
  return `${teammate} is under a budget or limits.usd, but ${which}. Add the model to prices, in dollars for a million tokens.`;
}

export function isCapped(config: Config, teammate: Teammate, worker?: string): boolean {
  return Boolean(teammate.limits?.usd) || budgetsOver(config, { teammate: teammate.name, worker }).length > 0;
}

/** What keeps a teammate from launching until the settings are mended. A model that is not known yet is checked at launch. */
export function moneyProblems(
  config: Config,
  teammate: Teammate,
  inspection: Pick<Inspection, "model" | "endpoint"> | undefined,
  worker?: string,
): string[] {
  const { moneyProblem, settings } = withDefaults(config);
  if (moneyProblem) return [moneyProblem];
  const model = inspection?.model ?? teammate.model;
  const place = { model, provider: teammate.route, endpoint: inspection?.endpoint };
  if (!model || !isCapped(config, teammate, worker) || hasPrice(settings.prices, place, Date.now() / 1000))
    return [];
  return [noPriceMessage(teammate.name, model)];
}

/** Says whether it found a price. It looks only under a cap, and the host may not know the model yet. */
export async function requirePriced(
  { host }: { host: Pick<Host, "inspect"> },
  config: Config,
  { teammate, conversation, worker }: { teammate: Teammate; conversation: string | null; worker?: string },
): Promise<boolean> {
  if (!isCapped(config, teammate, worker)) return false;
  // A conversation that has closed cannot be inspected.
  const inspection = await host.inspect?.(teammate, conversation).catch(() => undefined);
  const [problem] = moneyProblems(config, teammate, inspection, worker);
  if (problem) throw new Refusal("config_error", problem);
  return Boolean(inspection?.model ?? teammate.model);
}
