/** Soon after the last write to a frozen ledger, while its claims still hold. */
export const FROZEN_AT = 1_800_000_000;
export const FROZEN_OWNER = "frozen";

export const FROZEN_SETTINGS = {
  max_live_runs: 3,
  prices: { scripted: { input: 1, output: 2 } },
  routines: {
    brief: {
      schedule: { cron: "0 7 * * *", timezone: "Europe/Paris" },
      steps: [{ teammate: "reader", title: "Be started as a routine" }],
    },
  },
  teammates: {
    scout: {},
    slow: {},
    broken: {},
    critic: {},
    hasty: { limits: { seconds: 1 } },
    asker: { can_ask: true },
    typed: { output_schema: { type: "object" } },
    writer: { review: { by: "critic", approve: true }, lessons: true },
    tested: { review: { check: ["make", "test"] } },
    reader: { toolsets: ["file"], review: { approve: true } },
    coder: { workspace: { merge: true }, review: { approve: true } },
    judge: { decide: { choices: ["ship", "hold"], threshold: 0.8 }, review: { approve: true } },
    trusted: { review: { approve: true } },
  },
};
