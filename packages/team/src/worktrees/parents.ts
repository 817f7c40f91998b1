import type { Card } from "@hermes-teammates/lane";
import { runsOn } from "../cards/card-runs.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import type { TeamRun } from "../runs/run-state.js";
import { needsLanding } from "./state.js";

type Ports = Pick<Core, "ledger">;

/** Of each card that has had a worktree, the newest run that worked in it. */
export async function runsWithWork(
  core: Ports,
  board: string,
  cardIds: readonly string[],
): Promise<TeamRun[]> {
  const runs = await Promise.all(cardIds.map((id) => runsOn(core, { board, id })));
  return runs.flatMap((ofCard) => ofCard.find(({ state }) => state?.worktree) ?? []);
}

/** A board frees a card as soon as anyone completes its parents. Their work must have landed too. */
export async function requireParentsLanded(core: Ports, board: string, card: Card): Promise<void> {
  const waiting = (await runsWithWork(core, board, card.parents)).find(({ state }) => needsLanding(state));
  if (!waiting) return;
  throw new Refusal(
    "kanban_task_not_ready",
    `Card ${card.id} depends on ${waiting.cardId}, whose work has not landed. Run ${waiting.id} says why.`,
  );
}
