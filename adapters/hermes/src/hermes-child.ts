import type {
  CancelAnswer,
  Child,
  ChildProgress,
  Journal,
  Mask,
  Outcome,
  SteerAnswer,
  Usage,
} from "@hermes-teammates/team";
import { outcomeOf } from "./outcome.js";
import { ChildRecord } from "./record/child-record.js";
import type { ChildSnapshot, Shim } from "./shim.js";

/** A subagent inside Hermes, seen through the snapshots that the shim sends. */
export class HermesChild implements Child {
  provider: string | null = null;
  model: string | null = null;
  readonly record: ChildRecord;

  readonly #ended: Promise<Outcome>;
  readonly #shim: Shim;
  readonly #key: string;
  readonly #onRelease: () => void;
  readonly #listeners: ((progress: ChildProgress) => void)[] = [];
  #progress: ChildProgress | null = null;
  /** The shim holds it before each call, or it makes no more. */
  #needsNoWatch = false;
  #outcome: Promise<Outcome> | null = null;
  #end: (outcome: Promise<Outcome>) => void = () => {};

  constructor(shim: Shim, key: string, secrets: { mask: Mask }, onRelease: () => void) {
    this.#shim = shim;
    this.#key = key;
    this.#onRelease = onRelease;
    this.record = new ChildRecord(key, secrets, () => void this.#cancelIfDenied());
    this.#ended = new Promise((resolve) => {
      this.#end = resolve;
    });
  }

  /** Waits for the transcript, which the next child may be about to go on from. */
  get outcome(): Promise<Outcome> {
    this.#outcome ??= this.#ended.then(async (outcome) => ({
      ...outcome,
      warnings: [...(outcome.warnings ?? []), ...(await this.record.close())],
    }));
    return this.#outcome;
  }

  keepJournal(journal: Journal): void {
    this.record.keep(journal);
  }

  /** Reads what the child did before this sidecar started. */
  async catchUp(): Promise<void> {
    for (let start = 0; ; ) {
      const entries = await this.#shim.call("child.entries", { key: this.#key, start });
      if (entries.length === 0) return;
      for (const entry of entries) this.record.add(entry);
      start += entries.length;
    }
  }

  async beforeCall(): Promise<string | null> {
    return (await this.record.journal).beforeCall();
  }

  update(snapshot: ChildSnapshot): void {
    const { queued, tools, latestText, ending, apiCalls } = snapshot;
    this.provider ??= snapshot.provider;
    this.model ??= snapshot.model;
    this.#needsNoWatch ||= snapshot.capped || ending !== null;
    this.record.noteWindow(snapshot.contextTokens);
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

  /** A child that had no budget at its launch does not wait, but one may have been set since. */
  async #cancelIfDenied(): Promise<void> {
    const why = this.#needsNoWatch ? null : await this.beforeCall();
    // It is asked again after its next call.
    if (why) await this.cancel(why).catch(() => {});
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
