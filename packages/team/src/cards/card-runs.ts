import type { Card, CardRef } from "@hermes-teammates/lane";
import type { Core } from "../core.js";
import { isOnCard, isSettled, lostItsCard, lostItsPlace, type TeamRun } from "../runs/run-state.js";

type Reader = Pick<Core, "ledger">;

/** The runs that were accepted for a card, newest first. */
export async function runsOn({ ledger }: Reader, ref: CardRef, conversation?: string): Promise<TeamRun[]> {
  return (await ledger.list({ cardId: ref.id, conversation }))
    .filter((run) => isOnCard(run, ref) && !lostItsPlace(run))
    .sort((a, b) => turnOf(b) - turnOf(a));
}

export async function newestRunOn(
  core: Reader,
  ref: CardRef,
  conversation?: string,
): Promise<TeamRun | null> {
  return newestOf(await runsOn(core, ref, conversation));
}

/** The run that the card's status speaks of. One that lost the card counts only while the card is free. */
export function runBehind(card: Card | null, runs: readonly TeamRun[]): TeamRun | null {
  const isFree = card === null || card.status === "ready";
  return newestOf(runs.filter((run) => isFree || !lostItsCard(run)));
}

/** Of a card's runs, the newest that has not found it taken. An earlier one may still be at work, and has lost it. */
export function lastToHold(runs: readonly TeamRun[]): TeamRun | null {
  return runs.find((run) => !lostItsCard(run)) ?? runs[0] ?? null;
}

export function turnOf(run: TeamRun): number {
  return run.state?.turn ?? 0;
}

/** A run that is still at work on the card comes before a later one that found the card taken. */
function newestOf(runs: readonly TeamRun[]): TeamRun | null {
  return runs.find((run) => !isSettled(run)) ?? runs[0] ?? null;
}
