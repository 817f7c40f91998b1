import { isLive } from "@hermes-teammates/ledger";
import { withoutReasoning } from "../answers/reasoning.js";
import { keepClaim } from "../cards/heartbeat.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import type { CancelAnswer, Child, ChildProgress, Outcome, SteerAnswer, Usage } from "../host.js";
import { retryForever } from "../retry.js";
import { RunJournal } from "../steps/journal.js";
import { withCommit } from "../worktrees/commit.js";
import { cancelChild, outcomeOrShutdown, steerChild, tryCancel } from "./child-calls.js";
import { conclude } from "./conclude.js";
import type { Launch } from "./documents.js";
import { type Conclusion, type Recorder, record, saveEnding, stateChange } from "./record.js";
import { correctionOf, fallbackOf, launchAgain, type Relaunch } from "./relaunch.js";
import { childKeyOf, type RunState, type TeamRun } from "./run-state.js";
import { TimeLimit } from "./time-limit.js";
import { limitMessage, passedLimit, receiptOf } from "./usage.js";

type Ports = Recorder &
  Pick<Core, "host" | "git" | "board" | "secrets" | "closing" | "duty" | "locks" | "config">;

const UNCOUNTED = "Its cost is unknown, so no budget has counted it.";
const TAKEN = "Another process took this one for dead, and has ended the run.";

/** The part of a run's state that is decided here. The lane's part is always read afresh. */
const OWN_STATE = [
  "stop",
  "overLimit",
  "denied",
  "correction",
  "fallback",
  "earlierUsage",
  "objected",
  "warnings",
  "unreadSteers",
  "refusals",
  "workedElsewhere",
] as const satisfies (keyof RunState)[];

/** Follows one launched run until its ending is in the ledger. */
export class LiveRun {
  /** As it stood at launch. */
  readonly run: TeamRun;
  /** Resolves once the ending is recorded. Never rejects. */
  readonly recorded: Promise<void>;
  /** Why an ending that has arrived is not in the ledger yet. */
  unsaved: unknown = null;

  readonly #core: Ports;
  readonly #launch: Launch;
  readonly #state: RunState;
  readonly #timeLimit: TimeLimit | undefined;
  readonly #journal: RunJournal;
  #child: Child;
  #usage: Usage = {};
  #abandoned = false;

  constructor(core: Ports, run: TeamRun, launch: Launch, child: Child, adopted: boolean) {
    this.#core = core;
    this.run = { ...run, provider: child.provider, model: child.model };
    this.#launch = launch;
    this.#child = child;
    this.#state = Object.fromEntries(OWN_STATE.map((name) => [name, run.state?.[name]]));
    this.#journal = new RunJournal(
      core,
      this.run,
      launch,
      (denial) => void this.#remember({ denied: denial }),
    );
    const stopHeartbeat = keepClaim(core, run, launch.claimTtlSeconds, adopted);
    const seconds = launch.limits?.seconds;
    const from = adopted ? (run.state?.timedFrom ?? launch.at) : core.clock.now();
    if (seconds)
      this.#timeLimit = new TimeLimit(core.clock, seconds, from, () =>
        this.#failOnLimit(limitMessage("seconds", seconds)),
      );
    if (run.model !== child.model || run.provider !== child.provider)
      this.#journal.stand({ details: this.#model() });
    if (this.#state.overLimit) void cancelChild(core, child, this.#state.overLimit);
    this.recorded = this.#follow().finally(stopHeartbeat);
  }

  async steer(message: string): Promise<SteerAnswer> {
    const answer = await steerChild(this.#core, this.#child, message);
    if (answer.accepted) this.#journal.add({ type: "steer", message });
    return answer;
  }

  /** Only an accepted stop is recorded, and the ending waits its turn to learn whether this one was. */
  stop(reason: string | null): Promise<CancelAnswer> {
    return this.#inTurn(async () => {
      const at = this.#core.clock.now();
      const answer = await tryCancel(this.#core, this.#child, reason ?? "Stopped by its parent.");
      if (answer.accepted && !this.#state.stop) await this.#remember({ stop: { at, reason } });
      return answer;
    });
  }

  /** Its run has been ended by another process. Whatever the child still delivers is kept beside it. */
  abandon(): void {
    this.#abandoned = true;
    void this.#inTurn(async () => void cancelChild(this.#core, this.#child, TAKEN));
  }

  /** Known only once the child has been launched, which may wait for a setup. */
  #model(): Pick<TeamRun, "provider" | "model"> {
    return { provider: this.#child.provider, model: this.#child.model };
  }

  async #follow(): Promise<void> {
    let conclusion: Conclusion | null = null;
    while (!conclusion) {
      const child = this.#child;
      this.#journal.follow(child, childKeyOf({ ...this.run, state: this.#state }));
      this.#requirePrice();
      child.onProgress((progress) => child === this.#child && this.#onProgress(progress));
      const outcome = await outcomeOrShutdown(this.#core, child);
      this.#usage = { ...this.#usage, ...outcome.usage };
      this.#journal.count(child, this.#usage, outcome.text);
      conclusion = await this.#inTurn(() => this.#judge(this.#core.secrets.mask(outcome)));
    }
    this.#timeLimit?.stop();
    const usage = receiptOf(this.#state.earlierUsage, this.#usage);
    const ending = this.#abandoned
      ? conclusion
      : await withCommit(this.#core, this.run, conclusion, this.#launch);
    await retryForever(this.#core, `recording ${this.run.id}`, () => this.#save({ ...ending, usage }));
    this.#child.release();
    await this.#journal.afterEnding();
  }

  async #save(conclusion: Conclusion): Promise<void> {
    try {
      await this.#journal.writeWith(({ steps, standing }) =>
        saveEnding(
          this.#core,
          { ...this.run, ...this.#model() },
          { ...conclusion, steps, state: { ...standing?.state, ...conclusion.state } },
          standing?.details,
        ),
      );
    } catch (error) {
      this.unsaved = error;
      throw error;
    }
  }

  /** Null means that another child is on its way. */
  async #judge(given: Outcome): Promise<Conclusion | null> {
    const { isCapped, hasUncounted } = this.#journal.meter;
    const uncounted = isCapped && hasUncounted ? [UNCOUNTED] : [];
    const outcome = { ...given, warnings: [...(given.warnings ?? []), ...uncounted] };
    const fallback = fallbackOf(outcome, this.#child.model, this.#launch, this.#state);
    if (fallback) return this.#relaunch(fallback);
    const verdict = conclude(outcome, this.#launch, this.#state, this.#core.clock.now());
    return "ending" in verdict ? verdict : this.#relaunch(correctionOf(verdict));
  }

  async #relaunch({ name, fault, note, text, state, steers = [] }: Relaunch): Promise<Conclusion | null> {
    const last = this.#child;
    const fail = (error: string): Conclusion => ({
      ending: { status: "failed", result: text, error },
      state: this.#state,
    });
    Object.assign(this.#state, state, { earlierUsage: receiptOf(this.#state.earlierUsage, this.#usage) });
    this.#usage = {};
    const denial = await this.#journal.beforeCall();
    if (denial) return fail(denial);
    this.#journal.add({ type: "note", text: note });
    try {
      // Without this record, a team that adopts the run would not know its new child.
      await this.#write(this.#state);
      const run = { ...this.run, state: { ...this.run.state, ...this.#state } };
      this.#child = await launchAgain(this.#core, run, () => {
        if (this.#abandoned) throw new Error(TAKEN);
      });
    } catch (error) {
      return fail(`${fault} The ${name} did not start: ${messageOf(error)}`);
    }
    last.release();
    for (const message of steers) void this.#steerAgain(message);
    return null;
  }

  async #steerAgain(message: string): Promise<void> {
    const { accepted } = await steerChild(this.#core, this.#child, message);
    if (!accepted) await this.#remember({ unreadSteers: [...(this.#state.unreadSteers ?? []), message] });
  }

  #onProgress({ usage, ...heard }: ChildProgress): void {
    const progress = {
      ...heard,
      latestText: (heard.latestText && withoutReasoning(heard.latestText)) || null,
    };
    this.#usage = usage;
    const receipt = receiptOf(this.#state.earlierUsage, usage);
    this.#keepTime(progress.queued);
    const passed = passedLimit(this.#launch.limits, receipt, this.#journal.meter.guessedTokens);
    if (passed) this.#failOnLimit(passed);
    this.#journal.stand({ details: { progress, ...this.#model() }, receipt });
    if (this.#journal.count(this.#child, usage, progress.latestText)) void this.#cancelIfDenied(this.#child);
  }

  #requirePrice(): void {
    const problem = this.#journal.meter.priceProblem(this.#child);
    if (problem) this.#failOnLimit(problem);
  }

  /** For a child that does not ask before its calls. */
  async #cancelIfDenied(child: Child): Promise<void> {
    const why = await this.#journal.beforeCall();
    if (why) void cancelChild(this.#core, child, why);
  }

  /** Time spent in the host's own queue is not the teammate's. */
  #keepTime(queued: boolean): void {
    if (queued) this.#timeLimit?.pause({ hasBegun: this.#state.earlierUsage !== undefined });
    const timedFrom = queued ? null : this.#timeLimit?.resume();
    if (timedFrom) void this.#remember({ timedFrom });
  }

  #failOnLimit(why: string): void {
    if (this.#state.overLimit || this.#state.stop) return;
    void this.#remember({ overLimit: why });
    // In turn, so that it reaches a correcting child that is being launched just now.
    void this.#inTurn(async () => void cancelChild(this.#core, this.#child, why));
  }

  /** The ending carries this state too, so a failed write here costs only an adopter's knowledge of it. */
  async #remember(state: RunState): Promise<void> {
    Object.assign(this.#state, state);
    await this.#write(state).catch((error) => this.#core.report(`saving the state of ${this.run.id}`, error));
  }

  #write(state: RunState): Promise<unknown> {
    return record(this.#core, this.run.id, (run) => (isLive(run.status) ? stateChange(run, state) : null));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#core.locks.hold(`ending:${this.run.id}`, work);
  }
}
