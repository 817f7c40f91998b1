import type { Chain } from "../chains/plan.js";
import type { StepView } from "../chains/survey.js";
import type { InboxItem } from "./item.js";

/** A chain that cannot go on for a reason that no run of its own shows. */
export function stalledItem(chain: Chain, views: readonly StepView[]): InboxItem | null {
  const view = views.find(({ state, run, card, problem }) => {
    const runSaysWhy = run && run.status !== "succeeded" && card && card.status !== "archived" && !problem;
    return (
      (state === "stalled" || (state === "blocked" && (!run || run.status === "succeeded"))) && !runSaysWhy
    );
  });
  if (!view) return null;
  const { step, card, problem } = view;
  const isGone = !card || card.status === "archived";
  const text =
    problem ??
    (isGone
      ? `Its card ${step.cardId} is gone.`
      : `Its card ${step.cardId} is ${card.status}. Move it to ready on the board.`);
  const commands = [...(isGone ? [] : [`resume ${chain.id}`]), `cancel ${chain.id}`];
  return { ...aboutChain(chain), heading: `${nameOf(chain)} has stalled`, text, commands };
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
