import type { Card } from "@hermes-teammates/lane";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { awaitsPerson, cardOf, escalationOf, type TeamRun } from "../runs/run-state.js";
import { approverOf } from "./follow.js";

/** Refuses an agent that would settle an escalated decision, by approving it or by asking until it is sure. */
export function requirePersonIfEscalated(run: TeamRun, person: string | null): void {
  const why = escalationOf(run);
  if (why && !person)
    throw new Refusal(
      "needs_person",
      `Run ${run.id} escalated. ${why} Only a person can approve it or send it back. Tell the user.`,
    );
}

/** A board does not say who completed a card, and an agent can. So that does not settle an escalated decision. */
export function wasCompletedUnsettled(run: TeamRun, card: Card | null): boolean {
  return card !== null && awaitsPerson(run) && approverOf(run, card) !== null;
}

/** The same, for a caller that has not read the card. */
export async function isCompletedUnsettled({ board }: Pick<Core, "board">, run: TeamRun): Promise<boolean> {
  const ref = awaitsPerson(run) && cardOf(run);
  return ref && board ? wasCompletedUnsettled(run, await board.getCard(ref)) : false;
}
