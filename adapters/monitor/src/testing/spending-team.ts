import type { Script } from "@hermes-teammates/mock-host";
import { type Office, openOffice } from "./office.js";

const DAY = 86_400;

/** Its goal is how many cents to spend, at a dollar for a million tokens. Nine tenths of them come from a cache. */
const spend: Script = async (child) => {
  const tokens = Number.parseInt(child.request.goal, 10) * 10_000;
  child.step({ usage: { tokensInput: tokens / 10, tokensCacheRead: (tokens * 9) / 10, tokensOutput: 0 } });
  return "Done.";
};

/** A team that has spent these cents on each of some days, the last of which is today. Nobody knows what `local` costs. */
export async function openSpendingOffice(days: Record<string, number>[]): Promise<Office> {
  const names = [...new Set(days.flatMap(Object.keys))];
  const office = await openOffice(
    Object.fromEntries(names.map((name) => [name, name === "local" ? { model: "homemade" } : {}])),
    Object.fromEntries(names.map((name) => [name, spend])),
    { prices: { scripted: { input: 1, cached_input: 1, output: 1 } } },
  );
  for (const day of days) {
    office.clock.jump(DAY);
    for (const [name, cents] of Object.entries(day))
      await office.assign(name, `${cents} cents`, { wait_seconds: 5 });
  }
  return office;
}
