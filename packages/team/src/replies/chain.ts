import { relayInstruction, summaryBudget } from "@hermes-teammates/relay";
import { cut } from "@hermes-teammates/text";
import { handedOver } from "../cards/hand-over.js";
import type { Chain } from "../chains/plan.js";
import { changesUnseen, isMoving, type StepView } from "../chains/survey.js";
import type { Call } from "../commands/call.js";
import { LIMITS } from "../limits.js";
import { escalationOf, type TeamRun } from "../runs/run-state.js";
import { type Watched, watch } from "../watch.js";
import { notesOf, outputOf, reviewOf, withoutNulls } from "./rows.js";
import { requireSaved, waitEnding, watchOptions } from "./runs.js";
import type { ChainCard, ChainReply } from "./types.js";

const MAX_RESULT_CHARS = 8000;
const NEEDS_YOU = "Do what each card's next says, then call teammate_wait with chain_id.";

/** Waits until no card of the chain can move without someone, then says where each stands, or each that `isShown`. */
export async function chainReply(
  call: Call,
  chain: Chain,
  seconds: number,
  isShown: (view: StepView) => boolean = () => true,
): Promise<ChainReply> {
  const waited = await waitUntilStill(call, chain, seconds);
  const views = waited.value.filter(isShown);
  const ownRuns = (some: StepView[]): TeamRun[] => some.flatMap((view) => ownRun(call, view) ?? []);
  requireSaved(call, ownRuns(views));

  const room = Math.min(MAX_RESULT_CHARS, summaryBudget(views.filter(mayHaveResult).length));
  const cards = await Promise.all(views.map((view) => cardRow(call, view, room)));
  await call.notices.markRead(call.config, ownRuns(views.filter(mayHaveResult)));
  const status = statusOf(waited.value);
  const clipped = cards.some((card) => card.summary_clipped);
  return {
    ok: true,
    chain_id: chain.id,
    status,
    cards,
    ...(cards.some((card) => card.summary && !card.summary_is) && {
      relay_instruction: relayInstruction({ clipped }),
    }),
    ...waitEnding(waited, status !== "running"),
    ...(status === "needs_you" && !approveWaits(call, views) && { note: NEEDS_YOU }),
  };
}

/** `teammate_approve` waits by itself, so a parent that only has to approve needs no other call. */
function approveWaits({ config }: Call, views: readonly StepView[]): boolean {
  return (
    config.settings.parent_approves && views.every(({ state }) => state !== "blocked" && state !== "stalled")
  );
}

function waitUntilStill(call: Call, chain: Chain, seconds: number): Promise<Watched<StepView[]>> {
  return watch(call.core, watchOptions(call, seconds), async () => {
    const views = await call.chains.survey(call.config, chain);
    const poll = views.some((view) => view.state === "start" || changesUnseen(call.core, view));
    return { value: views, ready: !views.some(isMoving), poll };
  });
}

function statusOf(views: StepView[]): "finished" | "running" | "needs_you" {
  if (views.some(isMoving)) return "running";
  return views.every(({ state }) => state === "done") ? "finished" : "needs_you";
}

function mayHaveResult(view: StepView): boolean {
  return !isMoving(view) && view.state !== "held";
}

/** The card is shared, but a run of another conversation is not ours to show. */
function ownRun({ conversation }: Call, { run }: StepView): TeamRun | null {
  return run?.conversation === conversation ? run : null;
}

async function cardRow(call: Call, view: StepView, room: number): Promise<ChainCard> {
  const { step, card, state } = view;
  const run = ownRun(call, view);
  return {
    kanban_task: step.cardId,
    title: step.title,
    teammate: step.teammate,
    status: card?.status ?? "missing",
    state: state === "start" ? "working" : state,
    ...withoutNulls({
      run_id: run?.id,
      reworks: run?.state?.round || null,
      review: run && reviewOf(run),
      reason: reasonOf(view, run),
      next: nextStep(call, view, run),
    }),
    ...((view.lacksBudget || (state === "blocked" && run?.state?.denied?.isBudget)) && { over_budget: true }),
    ...(mayHaveResult(view) && (await resultFields(call, view, room))),
    ...(run && notesOf(run)),
  };
}

/** What was handed to Review. On a card that did not get there, whatever our own run wrote. */
async function resultFields(call: Call, view: StepView, room: number): Promise<Partial<ChainCard>> {
  const { card, ref, state } = view;
  const own = ownRun(call, view);
  if (!card || (state !== "done" && state !== "needs_review"))
    return own?.summary ? summaryFields(own.summary, room, own.summaryClipped) : {};
  const result = await handedOver(call.core, ref, card);
  if (!result) return {};
  const { text, run } = result;
  if (!run) return summaryFields(text, room);
  // Of another conversation's result, only as much as the card itself shows.
  if (run.conversation !== call.conversation) return summaryFields(text, Math.min(room, LIMITS.handOffChars));
  return { ...summaryFields(text, room), ...outputOf(run, room) };
}

function summaryFields(text: string, room: number, alreadyCut = false): Partial<ChainCard> {
  const summary = cut(text, room);
  return { summary, ...((alreadyCut || summary !== text) && { summary_clipped: true }) };
}

function reasonOf({ state, card, problem }: StepView, run: TeamRun | null): string | null | undefined {
  if (state === "stalled") return problem ?? run?.error ?? run?.cardOutcome;
  // A question is in the summary already.
  return state === "blocked" && run?.status !== "needs_input" ? card?.attempts.at(-1)?.summary : null;
}

function nextStep({ config }: Call, { state, problem, card }: StepView, run: TeamRun | null): string | null {
  switch (state) {
    case "needs_review":
      if (run?.state?.landing?.state === "held")
        return "Tell the user why it waits. It then lands by itself.";
      if (card?.status === "done" || run?.state?.commit?.needsPerson || (run && escalationOf(run)))
        return "Only a person can approve it. Tell the user.";
      if (run?.state?.gateRetry)
        return "Its gate did not finish. Once the cause is mended, call teammate_assign with review.retry_run_id.";
      return config.settings.parent_approves && run
        ? "Call teammate_approve with wait_seconds, or teammate_request_changes."
        : "Approve the card, or call teammate_request_changes.";
    case "blocked":
      if (!run || run.status === "succeeded") return "Unblock it on the board.";
      return run.status === "needs_input"
        ? "Answer with teammate_message."
        : "Retry with teammate_assign and retry_run_id.";
    case "stalled":
      if (problem) return "Fix the roster.";
      if (!card || card.status === "archived") return "It is gone. Start a new chain for what is left.";
      return card.status === "ready"
        ? "Start it with teammate_assign and kanban_task."
        : "Move it to ready on the board.";
    default:
      return null;
  }
}
