import { defineSettings, type WrittenSettings } from "@hermes-teammates/team";

// The team, and the work that it is given.

export const CARDS: number = Number(process.env.STORM_CARDS ?? 5000);
if (!Number.isInteger(CARDS) || CARDS < 1000)
  throw new Error("STORM_CARDS must be a whole number from 1000, or the work ends before the faults do.");

export const WORKERS = 4;
export const PLACES = 16;
export const MAX_LIVE_RUNS = 3;
export const CALL_USD = 1;
export const SPENDER_CALLS = 3;
/** Enough for about half of the spender's cards. */
export const BUDGET_USD: number = Math.round(CARDS / 40) * SPENDER_CALLS * CALL_USD;

/** Each of the first workers asks for a fan-out and a chain in each of these. */
export const SHARED: string[] = ["shared-a", "shared-b"];
export const FAN_OUT = 8;
export const CHAIN_STEPS = 8;
export const LANE_CARDS: number = CARDS - WORKERS * SHARED.length * CHAIN_STEPS;

/** A twentieth of the cards have a gate. As many are the spender's, in five bursts, so that all workers race for its last dollar. */
export function teammateOfCard(index: number): string {
  const hundredth = Math.floor((index * 100) / CARDS);
  if (hundredth % 20 === 10) return "spender";
  return index % 20 === 0 ? "gated" : "plain";
}

const role = { instructions: "Do the work.", toolsets: ["file"] };

export const SETTINGS: WrittenSettings = defineSettings({
  max_service_runs: PLACES,
  max_live_runs: MAX_LIVE_RUNS,
  retry_interrupted: 10,
  prices: { scripted: { input: CALL_USD, output: 0 } },
  teammates: {
    plain: role,
    gated: { ...role, review: { by: "reviewer", approve: true } },
    reviewer: role,
    spender: { ...role, budget: { day: BUDGET_USD } },
  },
});
