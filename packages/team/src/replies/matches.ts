import { findMatch, type Ledger, type Run, type SearchMatch } from "@hermes-teammates/ledger";
import type { Mask } from "../secrets/mask.js";

/** By run id: what a search adds to the run's row. */
export type Matches = Map<string, { match: SearchMatch }>;

export async function matchesOf(
  ledger: Pick<Ledger, "result">,
  runs: readonly Run[],
  search: string | undefined,
  mask: Mask,
): Promise<Matches> {
  const matches: Matches = new Map();
  if (!search?.trim()) return matches;
  for (const run of runs) {
    const match =
      (!run.summaryClipped && findMatch(search, run, mask)) ||
      findMatch(search, { ...run, result: (await ledger.result(run.id))?.text }, mask);
    if (match) matches.set(run.id, { match });
  }
  return matches;
}
