import type { CardRef } from "@hermes-teammates/lane";
import type { Core } from "../core.js";
import { lostItsPlace, type TeamRun } from "../runs/run-state.js";
import { isOnCard } from "./hand-over.js";

/** The runs that were accepted for a card, newest first. */
export async function runsOn({ ledger }: Core, ref: CardRef, conversation?: string): Promise<TeamRun[]> {
  return (await ledger.list({ cardId: ref.id, conversation }))
    .filter((run) => isOnCard(run, ref) && !lostItsPlace(run))
    .sort((a, b) => turnOf(b) - turnOf(a));
}

export function turnOf(run: TeamRun): number {
  return run.state?.turn ?? 0;
}
