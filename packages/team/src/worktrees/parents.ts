import type { Card } from "@hermes-teammates/lane";
import { runsOn } from "../cards/card-runs.js";
import { isCompletedUnsettled } from "../cards/escalation.js";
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
  return withWork(await runsOnEach(core, board, cardIds));
}

function runsOnEach(core: Ports, board: string, cardIds: readonly string[]): Promise<TeamRun[][]> {
  return Promise.all(cardIds.map((id) => runsOn(core, { board, id })));
}

function withWork(runs: TeamRun[][]): TeamRun[] {
  return runs.flatMap((ofCard) => ofCard.find(({ state }) => state?.worktree) ?? []);
}

/**
 * A board frees a card as soon as anyone completes its parents. Their work must have landed too, and a person must
 * have settled what they escalated.
 */
export async function requireParentsLanded(
  core: Ports & Pick<Core, "board">,
  board: string,
  card: Card,
): Promise<void> {
  const runs = await runsOnEach(core, board, card.parents);
  for (const run of runs.flat())
    if (await isCompletedUnsettled(core, run))
      throw new Refusal(
        "kanban_task_not_ready",
        `Card ${card.id} depends on ${run.cardId}, which escalated. A person must approve run ${run.id} first.`,
      );
  const waiting = withWork(runs).find(({ state }) => needsLanding(state));
  if (!waiting) return;
  throw new Refusal(
    "kanban_task_not_ready",
    `Card ${card.id} depends on ${waiting.cardId}, whose work has not landed. Run ${waiting.id} says why.`,
  );
}
