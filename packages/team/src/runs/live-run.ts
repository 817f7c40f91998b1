import { isLive } from "@hermes-teammates/ledger";
import { keepClaim } from "../cards/heartbeat.js";
import { within } from "../clock.js";
import { findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import type { CancelAnswer, Child, ChildProgress, Outcome, SteerAnswer, Usage } from "../host.js";
import { LIMITS } from "../limits.js";
import { persist } from "../persist.js";
import { conclude, type Miss } from "./conclude.js";
import { planLaunch } from "./launch.js";
import { type Conclusion, endingChange, record, stateChange } from "./record.js";
import type { Launch, RunState, TeamRun } from "./run-state.js";
import { addUsage, overLimit, passedLimit } from "./usage.js";

/** Follows one launched run until its ending is in the ledger. */
export class LiveRun {
  /** As it stood at launch. */
  readonly run: TeamRun;
  /** Resolves once the ending is recorded. Never rejects. */
  readonly recorded: Promise<void>;
  /** Why an ending that has arrived is not in the ledger yet. */
  unsaved: unknown = null;

  readonly #core: Core;
  readonly #launch: Launch;
  /** The part of the run's state that is decided here. The lane's part is always read afresh. */
  readonly #state: RunState;
  #child: Child;
  #usage: Usage = {};
  #cancelTimeLimit: (() => void) | null = null;
  #interrupt: (outcome: Outcome) => void = () => {};
  readonly #interrupted = new Promise<Outcome>((resolve) => {
    this.#interrupt = resolve;
  });

  constructor(core: Core, run: TeamRun, launch: Launch, child: Child, adopted: boolean) {
    const { stop, overLimit, correction } = run.state ?? {};
    this.#core = core;
    this.run = run;
    this.#launch = launch;
    this.#child = child;
    this.#state = { stop, overLimit, correction };
    const stopHeartbeat = keepClaim(core, run, launch.claimTtlSeconds, adopted);
    this.#startTimeLimit(adopted ? core.clock.now() - launch.at : 0);
    this.recorded = this.#follow().finally(stopHeartbeat);
  }

  steer(message: string): Promise<SteerAnswer> {
    return this.#child.steer(message);
  }

  /** Only an accepted stop is recorded, and the ending waits its turn to learn whether this one was. */
  stop(reason: string | null): Promise<CancelAnswer> {
    return this.#inTurn(async () => {
      const at = this.#core.clock.now();
      const answer = await this.#cancel(reason ?? "Stopped by its parent.");
      if (answer.accepted && !this.#state.stop) await this.#remember({ stop: { at, reason } });
      return answer;
    });
  }

  /** Ends the run as `interrupted`, unless its child has already delivered. */
  interrupt(why: string): void {
    this.#interrupt(lost("interrupted", why));
    this.#cancel(why).catch((error) => this.#core.report(`cancelling ${this.run.id}`, error));
  }

  async #follow(): Promise<void> {
    let conclusion: Conclusion | null = null;
    while (!conclusion) {
      const child = this.#child;
      child.onProgress((progress) => child === this.#child && this.#onProgress(progress));
      const outcome = await Promise.race([child.outcome, this.#interrupted]);
      this.#usage = { ...this.#usage, ...outcome.usage };
      conclusion = await this.#inTurn(() => {
        const verdict = conclude(outcome, this.#launch, this.#state);
        return "ending" in verdict ? Promise.resolve(verdict) : this.#correct(verdict);
      });
    }
    this.#cancelTimeLimit?.();
    const usage = addUsage(this.#state.correction?.usage, this.#usage);
    await persist(this.#core, `recording ${this.run.id}`, () => this.#save({ ...conclusion, usage }));
    this.#child.release();
  }

  async #save(conclusion: Conclusion): Promise<void> {
    const write = (): Promise<TeamRun | null> =>
      record(this.#core, this.run.id, (run) => endingChange(run, conclusion));
    try {
      if (await write()) return;
      // The ledger was replaced under the run, and the result must still be kept.
      await this.#core.ledger.restore(this.run);
      await write();
    } catch (error) {
      this.unsaved = error;
      throw error;
    }
  }

  /** Gives the answer back to a fresh child with its errors. Null means that the child is on its way. */
  async #correct({ text, errors }: Miss): Promise<Conclusion | null> {
    const core = this.#core;
    const first = this.#child;
    await this.#remember({ correction: { text, usage: this.#usage } });
    this.#usage = {};
    try {
      const config = await core.config();
      const run = { ...this.run, state: { ...this.run.state, ...this.#state } };
      const teammate = findTeammate(config, run.teammate);
      const { request } = await planLaunch(core, config, run, teammate, await core.host.capabilities(), {
        feedback: `Your answer does not match the JSON Schema. Give it again, corrected.\n${errors}`,
        previousWork: text,
      });
      this.#child = await core.host.launch(request);
      first.release();
      return null;
    } catch (error) {
      const why = `The answer missed its output schema, and the correction did not start: ${messageOf(error)}`;
      return { ending: { status: "failed", result: text, error: why }, state: this.#state };
    }
  }

  #onProgress({ usage, ...progress }: ChildProgress): void {
    this.#usage = usage;
    const receipt = addUsage(this.#state.correction?.usage, usage);
    // Time spent in the host's own queue is not the teammate's.
    if (progress.queued) this.#stopTimeLimit();
    else if (!this.#cancelTimeLimit) this.#startTimeLimit(0);
    const passed = passedLimit(this.#launch.limits, receipt);
    if (passed) this.#failOnLimit(passed);
    this.#core.ledger
      .update(this.run.id, (run) => (isLive(run.status) ? { details: { progress }, receipt } : null))
      .then((run) => run && this.#core.events.emit("progressed", run))
      .catch((error) => this.#core.report(`saving the progress of ${this.run.id}`, error));
  }

  #startTimeLimit(spent: number): void {
    const seconds = this.#launch.limits?.seconds;
    if (!seconds) return;
    this.#cancelTimeLimit = this.#core.clock.after(Math.max(0, seconds - Math.max(0, spent)), () =>
      this.#failOnLimit(overLimit("seconds", seconds)),
    );
  }

  #stopTimeLimit(): void {
    this.#cancelTimeLimit?.();
    this.#cancelTimeLimit = null;
  }

  #failOnLimit(why: string): void {
    if (this.#state.overLimit || this.#state.stop) return;
    this.#remember({ overLimit: why })
      .then(() => this.#cancel(why))
      .catch((error) => this.#core.report(`stopping ${this.run.id} at its limit`, error));
  }

  #cancel(reason: string): Promise<CancelAnswer> {
    return within(this.#core.clock, LIMITS.cancelSeconds, this.#child.cancel(reason));
  }

  /** The ending carries this state too, so a failed write here costs only an adopter's knowledge of it. */
  async #remember(state: RunState): Promise<void> {
    Object.assign(this.#state, state);
    await record(this.#core, this.run.id, (run) =>
      isLive(run.status) ? stateChange(run, state) : null,
    ).catch((error) => this.#core.report(`saving the state of ${this.run.id}`, error));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#core.locks.hold(`ending:${this.run.id}`, work);
  }
}

function lost(status: Outcome["status"], error: string): Outcome {
  return { status, error, text: null, completedAt: null, resultHash: null, usage: {} };
}
