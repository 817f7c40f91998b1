import { clipStart } from "@hermes-teammates/text";
import { messageOf } from "../errors.js";
import { type CommandPorts, runCommand } from "../gates/command.js";
import type { CancelAnswer, Child, ChildProgress, Journal, Outcome, SteerAnswer } from "../host.js";
import type { Launch } from "../runs/documents.js";
import { type Recorder, record, stateChange } from "../runs/record.js";
import type { TeamRun } from "../runs/run-state.js";

/** It must fit in a run's error. */
const SETUP_OUTPUT_CHARS = 1800;
const NOT_BEGUN: ChildProgress = { queued: true, tools: [], latestText: null, usage: {} };
const NO_ANSWER = { text: null, completedAt: null, resultHash: null, usage: {} };

/** Runs the teammate's `workspace.setup` in its worktree. */
export async function setUp(
  core: Recorder & CommandPorts,
  { id }: TeamRun,
  { setup, folder = null }: Launch,
  signal: AbortSignal,
): Promise<void> {
  if (!setup) return;
  const { passed, output } = await runCommand(core, { ...setup, folder, inWorktree: true, signal }).catch(
    (error) => ({
      passed: false,
      output: messageOf(error),
    }),
  );
  if (!passed) throw new Error(`The worktree's setup failed: ${clipStart(output, SETUP_OUTPUT_CHARS)}`);
  await record(core, id, (run) => stateChange(run, { isSetUp: true })).catch((error) =>
    core.report(`noting the setup of ${id}`, error),
  );
}

/**
 * A child that starts once its worktree has been set up. Until then it shows as queued, so that a long install
 * holds up no caller, keeps its card's claim, counts against no time limit, and can be stopped.
 */
export class ChildAfterSetup implements Child {
  readonly outcome: Promise<Outcome>;
  readonly #stop = new AbortController();
  readonly #listeners: ((progress: ChildProgress) => void)[] = [];
  #launching: Promise<Child> | null = null;
  #child: Child | null = null;
  #journal: Journal | null = null;

  /** `setUp` rejects with the reason if the worktree cannot be used. */
  constructor(setUp: (signal: AbortSignal) => Promise<void>, launch: () => Promise<Child>) {
    this.outcome = this.#run(setUp, launch).catch((error) =>
      this.#stop.signal.aborted
        ? { ...NO_ANSWER, status: "cancelled", error: null }
        : { ...NO_ANSWER, status: "failed", error: messageOf(error) },
    );
  }

  get provider(): string | null {
    return this.#child?.provider ?? null;
  }

  get model(): string | null {
    return this.#child?.model ?? null;
  }

  /** Gone once the real child turns out to tell no steps. */
  get keepJournal(): Child["keepJournal"] {
    if (this.#child && !this.#child.keepJournal) return undefined;
    return (journal) => {
      this.#journal = journal;
      this.#child?.keepJournal?.(journal);
    };
  }

  onProgress(listener: (progress: ChildProgress) => void): void {
    this.#listeners.push(listener);
    if (this.#child) this.#child.onProgress(listener);
    else listener(NOT_BEGUN);
  }

  async steer(message: string): Promise<SteerAnswer> {
    return this.#child?.steer(message) ?? { accepted: false, note: "Its worktree is still being set up." };
  }

  async cancel(reason: string): Promise<CancelAnswer> {
    if (this.#launching) return (await this.#launching).cancel(reason);
    this.#stop.abort();
    return {
      accepted: true,
      alreadyTerminal: false,
      unknownHandle: false,
      unsupported: false,
      state: "CANCELLED",
    };
  }

  release(): void {
    this.#child?.release();
  }

  async #run(setUp: (signal: AbortSignal) => Promise<void>, launch: () => Promise<Child>): Promise<Outcome> {
    await setUp(this.#stop.signal);
    this.#stop.signal.throwIfAborted();
    this.#launching = launch();
    const child = await this.#launching;
    this.#child = child;
    if (this.#journal) child.keepJournal?.(this.#journal);
    for (const listener of this.#listeners) {
      listener({ ...NOT_BEGUN, queued: false });
      child.onProgress(listener);
    }
    return child.outcome;
  }
}
