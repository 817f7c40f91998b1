import type { TeammateStats } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";

/** Bounds how far the tokens of live runs, and a prune, can lag. */
const KEEP_SECONDS = 30;
const MAX_EVENTS = 500;

/** Stats read every run, which is too slow to repeat at each step of a teammate. They are kept until a run comes or ends. */
export function recentStats({
  ledger,
  clock,
}: Pick<Core, "ledger" | "clock">): () => Promise<TeammateStats[]> {
  let kept: { sequence: number; at: number; stats: TeammateStats[] } | null = null;
  return async () => {
    if (kept && Math.abs(clock.now() - kept.at) < KEEP_SECONDS) {
      const events = await ledger.events(kept.sequence, MAX_EVENTS);
      if (events.length < MAX_EVENTS && events.every(({ type }) => type === "updated")) return kept.stats;
    }
    kept = { sequence: await ledger.lastSequence(), at: clock.now(), stats: await ledger.stats() };
    return kept.stats;
  };
}
