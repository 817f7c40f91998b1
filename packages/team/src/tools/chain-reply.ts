import { relayInstruction, summaryBudget } from "@hermes-teammates/relay";
import { cut, length } from "@hermes-teammates/text";
import { handedOver } from "../cards/hand-over.js";
import type { Chain } from "../chains/plan.js";
import { changesUnseen, isMoving, type StepView } from "../chains/survey.js";
import { watch } from "../watch.js";
import type { Call, Reply } from "./call.js";
import { waitEnding, watchOptions } from "./replies.js";
import { fullRow, type Row, withoutNulls } from "./rows.js";

const MAX_RESULT_CHARS = 8000;

/** Waits until no card of the chain can move without someone, then says where each stands. */
export async function chainReply(call: Call, chain: Chain, seconds: number): Promise<Reply> {
  const { core, config } = call;
  const waited = await watch(core, watchOptions(call, seconds), async () => {
    const views = await call.chains.survey(config, chain);
    const poll = views.some((view) => view.state === "start" || changesUnseen(core, view));
    return { value: views, ready: !views.some(isMoving), poll };
  });
  const views = waited.value;
  const moving = views.some(isMoving);
  const finished = views.every(({ state }) => state === "done");
  const room = Math.min(MAX_RESULT_CHARS, summaryBudget(views.filter(hasResult).length));
  const cards = await Promise.all(views.map((view) => cardRow(call, view, room)));
  const shown = views.flatMap((view) =>
    !isMoving(view) && view.run?.conversation === call.conversation ? view.run : [],
  );
  await call.notices.markRead(config, shown);
  return {
    ok: true,
    chain_id: chain.id,
    status: finished ? "finished" : moving ? "running" : "needs_you",
    cards,
    ...(views.some(hasResult) && {
      relay_instruction: relayInstruction({ clipped: cards.some((card) => card.summary_clipped) }),
    }),
    ...waitEnding(waited, !moving),
    ...(!finished &&
      !moving && { note: "Do what each card's next says, then call teammate_wait with chain_id." }),
  };
}

function hasResult({ state }: StepView): boolean {
  return state === "done" || state === "needs_review";
}

async function cardRow(call: Call, view: StepView, room: number): Promise<Row> {
  const { step, ref, card, state } = view;
  // The card is shared, but a run of another conversation is not ours to show.
  const run = view.run?.conversation === call.conversation ? view.run : null;
  const row: Row = run && !isMoving(view) ? fullRow(run, room) : {};
  const handOver = card && hasResult(view) ? await handedOver(call.core, ref, card) : null;
  const text =
    handOver &&
    (handOver.run?.id === run?.id ? handOver.text : (card?.attempts.findLast(isHandOff)?.summary ?? ""));
  return withoutNulls({
    kanban_task: step.cardId,
    title: step.title,
    teammate: step.teammate,
    status: card?.status ?? "missing",
    state: state === "start" ? "working" : state,
    run_id: run?.id,
    reworks: run?.state?.round || null,
    summary: text === null ? (state === "blocked" ? row.summary : null) : cut(text, room),
    summary_clipped: (text !== null && length(text) > room) || null,
    output: row.output,
    review: row.review,
    reason: view.problem ?? (state === "blocked" ? card?.attempts.at(-1)?.summary : null),
    next: nextStep(view, run !== null),
  });
}

function isHandOff({ outcome }: { outcome: string }): boolean {
  return outcome === "review";
}

function nextStep({ state, run, problem, card }: StepView, isOurs: boolean): string | null {
  if (state === "needs_review") return "Approve the card, or call teammate_request_changes.";
  if (state === "stalled" && problem) return "Fix the roster.";
  if (state === "stalled")
    return card?.status === "ready"
      ? "Start it with teammate_assign and kanban_task."
      : "Move it to ready on the board.";
  if (state !== "blocked") return null;
  if (!isOurs || run?.status === "succeeded") return "Unblock it on the board.";
  return run?.status === "needs_input"
    ? "Answer with teammate_message."
    : "Retry with teammate_assign and retry_run_id.";
}
