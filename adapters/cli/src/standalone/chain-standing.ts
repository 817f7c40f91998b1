import type { Reply, RunDetail, RunRow } from "@hermes-teammates/team";
import { printable, printableText, printJson, printLines } from "../output.js";
import { adviceOn, type Job } from "./job.js";

interface CardReply {
  kanban_task: string;
  title: string;
  teammate: string;
  state: "done" | "working" | "held" | "needs_review" | "blocked" | "stalled";
  run_id?: string;
  reason?: string;
}

export interface ChainReply extends Reply {
  chain_id: string;
  status: "finished" | "running" | "needs_you";
  cards: CardReply[];
}

/** A card with its newest run, and that run's whole result. */
export interface Standing extends Omit<CardReply, "run_id"> {
  run: RunRow | null;
  result: RunDetail["result"];
}

export function readStanding({ desk }: Job, { cards }: ChainReply): Promise<Standing[]> {
  return Promise.all(
    cards.map(async ({ kanban_task, title, teammate, state, reason, run_id }) => {
      const { run = null, result = null } = (run_id && (await desk.run(run_id))) || {};
      return { kanban_task, title, teammate, state, reason, run, result };
    }),
  );
}

/** Whether something went wrong, as opposed to a card that only waits for a person. */
export function isBroken({ state, run }: Standing): boolean {
  return state === "stalled" || (state === "blocked" && run?.status !== "needs_input");
}

export async function printResults(
  { stdout }: Job,
  { chain_id, status }: ChainReply,
  cards: Standing[],
  json: boolean | undefined,
): Promise<void> {
  if (json) return printJson(stdout, { chain_id, status, cards });
  const sections = cards
    .filter((card) => !isBroken(card))
    .flatMap(({ title, teammate, result }) =>
      result ? [`## ${printable(title)} (${teammate})\n\n${printableText(result.text.trimEnd())}\n`] : [],
    );
  await stdout(sections.join("\n"));
}

export function printAdvice(job: Job, cards: Standing[], closing: string): Promise<void> {
  const lines = cards.flatMap(({ title, state, run, reason }) => {
    if (state === "done" || state === "held") return [];
    const advice = run && state !== "stalled" ? adviceOn(job, run) : [];
    const [first = `It is ${state}. ${reason ?? ""}`, ...commands] = advice;
    return [`"${title}": ${first}`, ...commands];
  });
  return printLines(job.stderr, [...lines, closing]);
}
