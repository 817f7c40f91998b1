import { newestRunOn, runsOn } from "../cards/card-runs.js";
import type { Core } from "../core.js";
import { isSettled, type TeamRun } from "../runs/run-state.js";
import type { Chain } from "./plan.js";

/** The id of each card's newest run, if that has ended. */
export async function endedRuns(
  ports: Pick<Core, "ledger">,
  { board, steps }: Chain["plan"],
): Promise<string[]> {
  const runs = await Promise.all(steps.map(({ cardId }) => newestRunOn(ports, { board, id: cardId })));
  return runs.flatMap((run) => (run && isSettled(run) ? [run.id] : []));
}

/** Every run on a chain's cards, and each review of one. */
export async function chainRuns(
  ports: Pick<Core, "ledger">,
  { plan }: Pick<Chain, "plan">,
): Promise<TeamRun[]> {
  const onCards = await Promise.all(
    plan.steps.map(({ cardId }) => runsOn(ports, { board: plan.board, id: cardId })),
  );
  const runs = onCards.flat();
  const reviews = await Promise.all(
    runs.map(({ id }) => ports.ledger.list({ previousRunId: id, kind: "review" })),
  );
  return [...runs, ...reviews.flat()];
}
