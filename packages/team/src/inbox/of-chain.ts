import type { Chain } from "../chains/plan.js";
import type { StepView } from "../chains/survey.js";
import type { InboxItem } from "./item.js";

/** A chain that cannot go on for a reason that no run of its own shows. */
export function stalledItem(chain: Chain, views: readonly StepView[]): InboxItem | null {
  const view = views.find(isStuckUnexplained);
  if (!view) return null;
  const item = {
    ...aboutChain(chain),
    heading: `${nameOf(chain)} has stalled`,
    commands: [`cancel ${chain.id}`],
  };
  const { step, card, problem } = view;
  const itsCard = `Its card ${step.cardId}`;
  if (problem) return { ...item, text: problem };
  if (!card || card.status === "archived") return { ...item, text: `${itsCard} is gone.` };
  if (card.status !== "ready")
    return { ...item, text: `${itsCard} is ${card.status}. Move it to ready on the board.` };
  const text = `${itsCard} is ready, but its last result did not stay in Review. Resuming has its work done again.`;
  return { ...item, text, commands: [`resume ${chain.id}`, ...item.commands] };
}

function isStuckUnexplained({ state, run, card, problem }: StepView): boolean {
  if (state !== "stalled" && state !== "blocked") return false;
  if (!run || run.status === "succeeded") return true;
  // A run that did not succeed has an item of its own, for as long as it could be retried.
  return Boolean(problem) || !card || card.status === "archived";
}

/** A chain that has steps left to start, and no process that would start them. */
export function strandedItem(chain: Chain, views: readonly StepView[]): InboxItem | null {
  const left = views.filter(({ state }) => state === "start" || state === "held").length;
  if (left === 0) return null;
  return {
    ...aboutChain(chain),
    heading: `Nobody is advancing ${chain.plan.routine ? `routine ${chain.plan.routine.name}` : "a chain"}`,
    text: `${left} of its ${views.length} cards ${left === 1 ? "has" : "have"} not started.`,
    commands: [`resume ${chain.id}`, `cancel ${chain.id}`],
  };
}

function aboutChain({ id, conversation, plan }: Chain): Omit<InboxItem, "heading" | "text" | "commands"> {
  return { id, kind: "chain", title: plan.steps[0]?.title ?? "", chain_id: id, conversation };
}

function nameOf({ plan }: Chain): string {
  return plan.routine ? `Routine ${plan.routine.name}` : "A chain";
}
