import { served } from "./served.js";

/** Each call of `calls` costs a dollar at these prices. */
export const PRICES = { scripted: { input: 1, output: 0 } };
export const DOLLAR = { tokensInput: 1_000_000 };
export const DAY = 86_400;

/** A script that makes this many calls, each of a second, and then answers. */
export const calls =
  (count, answer = "Done.", usage = DOLLAR) =>
  async (child) => {
    for (let call = 0; call < count; call++) {
      await child.sleep(1);
      child.step({ text: "Working.", usage });
    }
    return answer;
  };

/** A served team whose model has a price, at noon on a Wednesday. */
export async function paying({ budget, ...options } = {}) {
  const w = await served({ ...options, settings: { prices: PRICES, budget, ...options.settings } });
  w.clock.jump(new Date(2031, 0, 15, 12) / 1000 - w.clock.now());
  return {
    ...w,
    spent: async (query) => (await w.panel.spending(query))[0]?.cost_usd ?? 0,
    /** Skips most of the time, so that a service need not look all through it. */
    async later(seconds) {
      w.clock.jump(seconds);
      await w.pass(60);
    },
  };
}
