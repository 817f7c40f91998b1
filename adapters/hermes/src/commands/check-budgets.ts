import { createControlPanel, dollars, type TeamConfig } from "@hermes-teammates/team";

import type { Profile } from "../sidecar/profile.js";
import type { Finding } from "./finding.js";

/** A budget that is spent is doing its job, so it is no problem. The roster's check names a bad one. */
export async function checkBudgets(profile: Profile, config: TeamConfig): Promise<Finding> {
  if (config.moneyProblem) return { summary: "", problems: ["They cannot be read, so no teammate starts."] };
  const { ledger } = await profile.open();
  const periods = await createControlPanel({ ledger, host: profile.host, config: () => config }).budgets();
  const details = [
    ...periods.map(
      ({ teammate, period, usd, spent_usd }) =>
        `${teammate ?? "The team"} has spent ${dollars(spent_usd)} of ${dollars(usd)} this ${period}`,
    ),
    ...config.roster.teammates.flatMap(({ name, budget }) =>
      budget?.card === undefined ? [] : `${name} may spend ${dollars(budget.card)} on a card`,
    ),
  ];
  return { summary: details.length > 0 ? `${details.length} set` : "none", problems: [], details };
}
