import type { Card } from "@hermes-teammates/lane";
import { cut } from "@hermes-teammates/text";
import { questionIn } from "../answers/question.js";
import { lastToHold, runsOn } from "../cards/card-runs.js";
import { followCard } from "../cards/follow.js";
import type { Core } from "../core.js";
import { LIMITS } from "../limits.js";
import { cardOf, isRetryable, isSettled, type TeamRun } from "../runs/run-state.js";
import { needsLanding } from "../worktrees/state.js";
import type { InboxItem } from "./item.js";

export type Reader = Pick<Core, "ledger" | "board" | "clock" | "report">;
type Need = Pick<InboxItem, "kind" | "heading" | "text" | "commands">;

/** What a run needs from a person as things stand, if anything. A review's trouble shows on the run that it judged. */
export async function itemOfRun(ports: Reader, stored: TeamRun): Promise<InboxItem | null> {
  if (!isSettled(stored) || stored.kind === "review") return null;
  const ref = cardOf(stored);
  let [run, card]: [TeamRun, Card | null] = [stored, null];
  if (ref && ports.board) {
    const runs = await runsOn(ports, ref);
    card = await ports.board.getCard(ref);
    if (!card || card.status === "archived" || lastToHold(runs)?.id !== run.id) return null;
    run = await followCard(ports, run, card);
  }
  const need =
    run.status === "succeeded" ? needOfResult(run, card) : await needOfUnfinished(ports, run, card);
  return (
    need && {
      id: run.id,
      title: card?.title ?? cut(run.goal, LIMITS.cardTitleChars),
      ...need,
      run_id: run.id,
      teammate: run.teammate,
      conversation: run.conversation,
      ...(run.cardId && { kanban_task: run.cardId }),
      ...(run.state?.chainId && { chain_id: run.state.chainId }),
    }
  );
}

function needOfResult(
  { id, teammate, summary, state, cardOutcome }: TeamRun,
  card: Card | null,
): Need | null {
  const { lane, landing, leftReview, gateRetry, commit } = state ?? {};
  const isInReview = lane?.phase === "in_review" && !leftReview;
  const why =
    (landing && "why" in landing && landing.why) || (isInReview && lane.note) || commit?.needsPerson;
  const text = [why, summary].filter(Boolean).join("\n\n");
  const show = `show ${id}`;
  if (landing?.state === "held")
    return {
      kind: "review",
      heading: `The approved work of ${teammate} cannot land yet`,
      text,
      commands: [`approve ${id}`, show],
    };
  if (isInReview) {
    const retry = gateRetry ? [`retry ${gateRetry}`] : [];
    const changes = card?.status === "done" ? [] : [`changes ${id} FEEDBACK`];
    const commands = [...retry, `approve ${id}`, ...changes, show];
    return { kind: "review", heading: `A result of ${teammate} waits in Review`, text, commands };
  }
  if (landing?.state === "needs_person" && needsLanding(state) && card?.status === "done")
    return {
      kind: "review",
      heading: `The work of ${teammate} has not landed`,
      text,
      commands: [`approve ${id}`, show],
    };
  if (!lane || cardOutcome === "review" || card?.status === "done") return null;
  return { kind: "failure", heading: `A result of ${teammate} did not reach Review`, text, commands: [show] };
}

async function needOfUnfinished({ ledger }: Reader, run: TeamRun, card: Card | null): Promise<Need | null> {
  const { id, teammate, status, summary, error, cardId } = run;
  if (card && !["blocked", "triage", "ready"].includes(card.status)) return null;
  if (!card && (await ledger.list({ previousRunId: id })).some((next) => next.status !== "cancelled"))
    return null;
  if (status === "needs_input") {
    const text = questionIn(summary ?? "") ?? summary ?? "";
    return {
      kind: "question",
      heading: `${teammate} has a question`,
      text,
      commands: [`answer ${id} ANSWER`],
    };
  }
  // Whoever stopped a run that has no card wants no more of it.
  if (!isRetryable(run) || (status === "cancelled" && !cardId)) return null;
  const heading = `A run of ${teammate} ended ${status}`;
  return { kind: "failure", heading, text: error ?? "", commands: [`retry ${id}`, `show ${id}`] };
}
