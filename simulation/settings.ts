import { PLAIN_TEAMMATES, TEAMMATES } from "./teammates.js";
import type { World } from "./world.js";

const ROUTINE_TITLE = "A routine's card";

const withToolsets = (teammates: object): object =>
  Object.fromEntries(Object.entries(teammates).map(([name, one]) => [name, { ...one, toolsets: ["file"] }]));
const [PLAIN, CODING] = [withToolsets(PLAIN_TEAMMATES), withToolsets(TEAMMATES)];
const steps = ["trusted", "checked"].map((teammate) => ({ teammate, title: ROUTINE_TITLE }));

/** The operator's settings as they stand. The schedule ends with the faults, and the budget is raised, so that all can come to rest. */
export function settingsOf({ climate, healed }: World): Record<string, unknown> {
  return {
    teammates: climate.coding > 0 ? CODING : PLAIN,
    max_live_runs: climate.maxLiveRuns,
    claim_ttl_seconds: climate.claimTtlSeconds,
    notify_on_completion: true,
    trust_notice_routing: true,
    ...(climate.budget && {
      budget: { month: healed ? 1_000_000 : climate.budget },
      prices: { scripted: { input: 1_000_000, output: 0 } },
    }),
    ...(climate.service > 0 && {
      max_service_runs: climate.maxServiceRuns,
      retry_interrupted: climate.retryInterrupted,
      notify: { to: "chat" },
      routines: { round: { steps, schedule: healed ? undefined : "* * * * *" } },
    }),
  };
}
