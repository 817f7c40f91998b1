import type {
  CancelAnswer,
  Child,
  ChildProgress,
  Journal,
  Outcome,
  SteerAnswer,
} from "@hermes-teammates/team";
import { clipStart } from "@hermes-teammates/text";
import { AgentLoop, type AgentSetup } from "./agent-loop.js";
import { messageOf } from "./errors.js";
import { ProviderFault } from "./provider-fault.js";
import { maskError } from "./secrets.js";

const LATEST_TEXT_CHARS = 2000;

/** A teammate's loop, as the team steers, stops and watches it. */
export class AgentChild implements Child {
  readonly provider: string;
  readonly model: string;
  readonly outcome: Promise<Outcome>;

  readonly #setup: AgentSetup;
  readonly #loop: AgentLoop;
  readonly #startedAt: number;
  readonly #stop = new AbortController();
  readonly #listeners = new Set<(progress: ChildProgress) => void>();
  #ended: Outcome["status"] | null = null;

  constructor(setup: AgentSetup) {
    this.#setup = setup;
    this.provider = setup.chosen.provider;
    this.model = setup.chosen.modelId;
    this.#startedAt = setup.clock.now();
    this.#loop = new AgentLoop(setup, this.#stop.signal, () => {
      for (const listener of this.#listeners) listener(this.#progress());
    });
    this.outcome = this.#loop.run().then(
      () => this.#end("succeeded", null),
      (error) => {
        const { aborted } = this.#stop.signal;
        const outcome = this.#end(aborted ? "cancelled" : "failed", maskError(setup.mask, messageOf(error)));
        const isUnavailable = !aborted && error instanceof ProviderFault && error.isUnavailable;
        return isUnavailable ? { ...outcome, modelUnavailable: true } : outcome;
      },
    );
  }

  keepJournal(journal: Journal): void {
    this.#loop.steps.keep(journal);
  }

  onProgress(listener: (progress: ChildProgress) => void): void {
    this.#listeners.add(listener);
    listener(this.#progress());
  }

  async steer(message: string): Promise<SteerAnswer> {
    if (this.#ended || this.#stop.signal.aborted)
      return { accepted: false, note: "The teammate has stopped." };
    this.#loop.unreadSteers.push(message);
    return { accepted: true };
  }

  async cancel(reason: string): Promise<CancelAnswer> {
    const accepted = !this.#ended;
    if (accepted) this.#stop.abort(new Error(reason));
    const state = this.#ended ?? "cancelling";
    return { accepted, alreadyTerminal: !accepted, unknownHandle: false, unsupported: false, state };
  }

  release(): void {
    this.#listeners.clear();
  }

  #end(status: Outcome["status"], error: string | null): Outcome {
    this.#ended = status;
    const { mask, clock } = this.#setup;
    const { text, earlierTexts, warnings, unreadSteers } = this.#loop;
    return {
      status,
      error,
      text,
      earlierTexts,
      ...mask({ warnings: [...warnings], unreadSteers }),
      completedAt: clock.now(),
      resultHash: null,
      usage: this.#progress().usage,
    };
  }

  #progress(): ChildProgress {
    const { recentTools, text, counts } = this.#loop;
    return {
      queued: false,
      tools: recentTools,
      latestText: text && clipStart(text, LATEST_TEXT_CHARS),
      usage: { ...counts, durationSeconds: this.#setup.clock.now() - this.#startedAt },
    };
  }
}
