import {
  advance,
  type Card,
  type CardRef,
  type ChainCard,
  type ChainCardState,
  isApproved,
} from "@hermes-teammates/lane";
import { isLive } from "@hermes-teammates/ledger";
import { runBehind, runsOn } from "../cards/card-runs.js";
import { wasCompletedUnsettled } from "../cards/escalation.js";
import { followCard } from "../cards/follow.js";
import { requireBoard } from "../cards/lane-access.js";
import { type Config, findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import { jobOf, reviewLacksBudget } from "../money/account.js";
import { budgetRefusal } from "../money/budgets.js";
import { isSettled, type TeamRun } from "../runs/run-state.js";
import { needsLanding } from "../worktrees/state.js";
import type { Chain, ChainStep } from "./plan.js";

export interface StepView {
  step: ChainStep;
  ref: CardRef;
  card: Card | null;
  run: TeamRun | null;
  state: ChainCardState;
  /** Why a card that is ready cannot be started. */
  problem?: string;
  /** Its run or its reviewer cannot start, since a budget is spent or cannot be read. */
  lacksBudget?: boolean;
}

/**
 * Where each card of a chain stands. `beforeAsking` holds the runs that had ended when someone last asked
 * for the chain: a card that one of those left ready may be started again.
 */
export async function survey(
  core: Pick<Core, "ledger" | "board" | "clock" | "report">,
  config: Config,
  { plan }: Pick<Chain, "plan">,
  beforeAsking: ReadonlySet<string> = new Set(),
): Promise<StepView[]> {
  const seen: Omit<StepView, "state">[] = [];
  for (const step of plan.steps) {
    const ref = { board: plan.board, id: step.cardId };
    // The runs first: a card read before them could be older than what they say happened.
    const runs = await runsOn(core, ref);
    const card = await requireBoard(core).getCard(ref);
    const run = runBehind(card, runs);
    seen.push({ step, ref, card, run: run && (await followCard(core, run, card)) });
  }
  const endedBefore = new Set([...beforeAsking, ...(plan.resumedAfter ?? [])]);
  const states = advance(
    seen.map(({ step, card, run }) => ({
      ...standingOf(card, run),
      abandoned: card?.attempts.at(-1)?.outcome === "abandoned",
      after: step.after,
      lastRun: run?.state?.lane
        ? { live: isLive(run.status), lane: run.state.lane, beforeAsking: endedBefore.has(run.id) }
        : null,
    })),
  );
  return Promise.all(
    seen.map(async (view, index): Promise<StepView> => {
      const state = states[index] ?? "stalled";
      if (state === "needs_review") {
        const lacksBudget = view.run?.state?.cutShort
          ? await reviewLacksBudget(core, config, view.run)
          : false;
        return { ...view, state, lacksBudget };
      }
      const problem = state === "start" ? await problemWith(core, config, view) : undefined;
      return problem ? { ...view, state: "stalled", ...problem } : { ...view, state };
    }),
  );
}

/** A card that was completed before its work had landed, or over an escalation, is not done, whatever the board says. */
function standingOf(card: Card | null, run: TeamRun | null): Pick<ChainCard, "status" | "approved"> {
  if (run && wasCompletedUnsettled(run, card)) return { status: "review", approved: false };
  const approved = card !== null && isApproved(card);
  if (!approved || !run || !needsLanding(run.state)) return { status: card?.status ?? null, approved };
  const { lane, landing } = run.state ?? {};
  const isOnItsWay = landing ? landing.state === "queued" : lane?.phase === "approved";
  const isLost = landing?.state === "discarded" || run.status !== "succeeded";
  return { status: isOnItsWay ? "running" : isLost ? "archived" : "review", approved: false };
}

export function isMoving({ state }: StepView): boolean {
  return state === "start" || state === "working";
}

/** Whether the card's next change would come from a person or another process, and so without an event. */
export function changesUnseen({ owner }: Pick<Core, "owner">, { state, run }: StepView): boolean {
  if (state === "working") return !run || run.owner !== owner || isSettled(run);
  return state === "needs_review" || state === "blocked" || state === "stalled";
}

async function problemWith(
  core: Pick<Core, "ledger" | "clock">,
  config: Config,
  { step, ref }: Pick<StepView, "step" | "ref">,
): Promise<Pick<StepView, "problem" | "lacksBudget"> | null> {
  try {
    findTeammate(config, step.teammate);
  } catch (error) {
    return { problem: messageOf(error) };
  }
  const refusal = await budgetRefusal(core, config, { teammate: step.teammate, job: jobOf(ref) });
  return refusal && { problem: refusal.message, lacksBudget: true };
}
