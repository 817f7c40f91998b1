import type { ChainCard, ChainReply } from "@hermes-teammates/team";
import { printable, printableText, printLines } from "../output.js";
import { type Job, printOutcome } from "./job.js";
import { throughOutage } from "./ledger-outage.js";
import { adviceOn, answerOf, type Ending, endingOf, hasLeftReview, notesOn } from "./run-ending.js";

/** A card with its newest run, and that run's whole text. */
export type Standing = Pick<ChainCard, "kanban_task" | "title" | "teammate" | "state" | "reason"> &
  (Ending | { run: null; result: null });

export function readStanding(job: Job, { cards }: ChainReply): Promise<Standing[]> {
  const read = async ({
    kanban_task,
    title,
    teammate,
    state,
    reason,
    run_id,
  }: ChainCard): Promise<Standing> => {
    const detail = run_id && (await job.panel.run(run_id));
    const ending = detail ? endingOf(detail) : { run: null, result: null };
    return { kanban_task, title, teammate, state, reason, ...ending };
  };
  return throughOutage(job, () => Promise.all(cards.map(read)));
}

/** Whether something went wrong, as opposed to a card that only waits for a person. */
export function isBroken({ state, run }: Standing): boolean {
  return state === "stalled" || (state === "blocked" && run?.status !== "needs_input");
}

export async function printResults(
  job: Job,
  { chain_id, status, already_finished }: ChainReply,
  cards: Standing[],
  json: boolean | undefined,
): Promise<void> {
  if (json) return printOutcome(job, { chain_id, status, already_finished, cards });
  const sections = cards.flatMap((card) => {
    const answer = card.run && !isBroken(card) && answerOf(card);
    return answer ? [`## ${printable(card.title)} (${card.teammate})\n\n${printableText(answer)}\n`] : [];
  });
  await job.stdout(sections.join("\n"));
}

/** Of finished cards too: a gate may approve a result that its reviewer had concerns about. */
export function printNotes(job: Job, cards: Standing[]): Promise<void> {
  const lines = cards.flatMap((card) => {
    const notes = card.run ? notesOn(card) : [];
    const heading = `About "${printable(card.title)}" (${card.run?.run_id}):`;
    return notes.length > 0 ? [heading, ...notes.map((note) => `  ${note}`)] : [];
  });
  return printLines(job.stderr, lines);
}

export function printAdvice(job: Job, cards: Standing[], closing: string): Promise<void> {
  const lines = cards.flatMap(({ title, state, run, reason }) => {
    if (state === "done" || state === "held") return [];
    const advice = run && state !== "stalled" && !hasLeftReview(run) ? adviceOn(job.command, run) : [];
    const [first = `It is ${state}. ${reason ?? ""}`, ...commands] = advice;
    return [`"${printable(title)}": ${first}`, ...commands];
  });
  return printLines(job.stderr, [...lines, closing]);
}
