import type { CancelAnswer, Child, ChildProgress, Outcome, SteerAnswer, Usage } from "@hermes-teammates/team";
import { outcomeOf } from "./outcome.js";
import type { ChildSnapshot, Shim } from "./shim.js";

/** A subagent inside Hermes, seen through the snapshots that the shim sends. */
export class HermesChild implements Child {
  provider: string | null = null;
  model: string | null = null;
  readonly outcome: Promise<Outcome>;

  readonly #shim: Shim;
  readonly #key: string;
  readonly #onRelease: () => void;
  readonly #listeners: ((progress: ChildProgress) => void)[] = [];
  #progress: ChildProgress | null = null;
  #end: (outcome: Promise<Outcome>) => void = () => {};

  constructor(shim: Shim, key: string, onRelease: () => void) {
    this.#shim = shim;
    this.#key = key;
    this.#onRelease = onRelease;
    this.outcome = new Promise((resolve) => {
      this.#end = resolve;
    });
  }

  update(snapshot: ChildSnapshot): void {
    const { queued, tools, latestText, ending, apiCalls } = snapshot;
    this.provider ??= snapshot.provider;
    this.model ??= snapshot.model;
    const progress = { queued, tools, latestText, usage: usageOf(snapshot) };
    // The answer to a launch can be overtaken by news of the child's first steps.
    const isStale = apiCalls < Number(this.#progress?.usage.apiCalls ?? 0);
    const isBlank = !this.#progress && !queued && apiCalls === 0;
    if (!isStale && !isBlank && JSON.stringify(progress) !== JSON.stringify(this.#progress)) {
      this.#progress = progress;
      for (const listener of this.#listeners) listener(progress);
    }
    if (ending) this.#end(outcomeOf(ending, progress.usage));
  }

  onProgress(listener: (progress: ChildProgress) => void): void {
    this.#listeners.push(listener);
    if (this.#progress) listener(this.#progress);
  }

  steer(message: string): Promise<SteerAnswer> {
    return this.#shim.call("child.steer", { key: this.#key, message });
  }

  async cancel(reason: string): Promise<CancelAnswer> {
    const answer = await this.#shim.call("child.cancel", { key: this.#key, reason });
    const { accepted, unsupported, state } = answer;
    return {
      accepted,
      unsupported,
      state,
      alreadyTerminal: answer.already_terminal,
      unknownHandle: answer.unknown_handle,
    };
  }

  release(): void {
    this.#shim.notify("child.release", { key: this.#key });
    this.#onRelease();
  }
}

function usageOf({ apiCalls, tokens }: ChildSnapshot): Usage {
  return {
    apiCalls,
    tokensInput: tokens.input,
    tokensOutput: tokens.output,
    tokensCacheRead: tokens.cache_read,
    tokensCacheWrite: tokens.cache_write,
    tokensReasoning: tokens.reasoning,
  };
}
