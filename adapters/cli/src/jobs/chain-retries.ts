import { setTimeout as sleep } from "node:timers/promises";
import { LEASE_SECONDS, type Run } from "@hermes-teammates/ledger";
import type { ChainCard, ChainReply } from "@hermes-teammates/team";
import { codeOf } from "../failure.js";
import { printable } from "../output.js";
import type { Job } from "./job.js";
import { throughOutage } from "./ledger-outage.js";

const ROOM_LOOK_MS = 1000;

/**
 * Tries again what had failed before this command began, and what a dead process turns out to have left.
 * Each card gets one try, so one that keeps failing cannot loop.
 */
export class ChainRetries {
  readonly #job: Job;
  readonly #conversation: string;
  /** The conversation's newest run when the command began. */
  readonly #newest: Run | undefined;
  readonly #triedCards = new Set<string>();
  /** By the id of a card's run that is older than this command: the card's state at the first look. */
  #earlier: Map<string, ChainCard["state"]> | undefined;

  private constructor(job: Job, conversation: string, newest: Run | undefined) {
    this.#job = job;
    this.#conversation = conversation;
    this.#newest = newest;
  }

  /** Call it before the chain is started. */
  static async begin(job: Job, conversation: string): Promise<ChainRetries> {
    const [newest] = await job.ledger.list({ conversation, limit: 1 });
    return new ChainRetries(job, conversation, newest);
  }

  /** Retries what is due, and says whether the chain may move because of that. */
  async look({ cards }: ChainReply): Promise<boolean> {
    const job = this.#job;
    const runs = await throughOutage(job, () => Promise.all(cards.map((card) => runOf(job, card))));
    this.#earlier ??= await throughOutage(job, () => this.#earlierStates(cards));
    let mayMove = false;
    for (const [index, card] of cards.entries()) {
      const run = runs[index];
      if (!run || this.#triedCards.has(card.kanban_task)) continue;
      if (card.state === "working") {
        if (run.owner !== job.host.owner) await job.note([elsewhere(card, run)]);
      } else if (this.#isDue(card, run)) mayMove = (await this.#retry(card, run)) || mayMove;
    }
    return mayMove;
  }

  async #earlierStates(cards: ChainCard[]): Promise<Map<string, ChainCard["state"]>> {
    const after = this.#newest;
    if (!after) return new Map();
    const later = await this.#job.ledger.list({ conversation: this.#conversation, order: "oldest", after });
    const isEarlier = (id: string): boolean => !later.some((run) => run.id === id);
    return new Map(cards.flatMap(({ state, run_id: id }) => (id && isEarlier(id) ? [[id, state]] : [])));
  }

  #isDue({ state, review }: ChainCard, { id, status }: Run): boolean {
    const earlier = this.#earlier?.get(id);
    // A gate that was cut short. A reviewer that failed by itself is left to a person.
    if (state === "needs_review")
      return review?.retry_run_id === id && (status === "interrupted" || earlier !== undefined);
    if (state !== "blocked" || status === "succeeded" || status === "needs_input") return false;
    return status === "interrupted" || earlier === "blocked";
  }

  async #retry({ kanban_task, title }: ChainCard, { id }: Run): Promise<boolean> {
    const job = this.#job;
    try {
      await job.call(job.team.commands.retry, { run_id: id }, this.#conversation);
    } catch (error) {
      job.signal.throwIfAborted();
      if (codeOf(error) === "too_many_live_runs") {
        await job.note([`"${printable(title)}" is tried again once fewer runs are live.`]);
        return sleep(ROOM_LOOK_MS, true, { signal: job.signal });
      }
      job.log(`Run ${id} was not retried: ${(error as Error).message}`);
    }
    this.#triedCards.add(kanban_task);
    return true;
  }
}

/** The run that a retry of the card would name. */
async function runOf({ ledger }: Job, { run_id, review }: ChainCard): Promise<Run | null> {
  const id = review?.retry_run_id ?? run_id;
  return id ? ledger.get(id) : null;
}

function elsewhere({ title }: ChainCard, { id }: Run): string {
  return (
    `Waiting for "${printable(title)}", whose run ${id} belongs to another process. ` +
    `If that process is gone, this one takes over within ${LEASE_SECONDS} seconds.`
  );
}
