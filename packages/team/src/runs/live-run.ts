import { isLive } from "@hermes-teammates/ledger";
import { withoutReasoning } from "../answers/reasoning.js";
import { keepClaim } from "../cards/heartbeat.js";
import { findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { messageOf, requireOpen } from "../errors.js";
import type { CancelAnswer, Child, ChildProgress, Outcome, SteerAnswer, Usage } from "../host.js";
import { persist } from "../persist.js";
import { requireMayLaunch } from "./admit.js";
import { cancelChild, SHUT_DOWN, steerChild, tryCancel } from "./child-calls.js";
import { conclude, type Miss } from "./conclude.js";
import type { Launch } from "./documents.js";
import { planLaunch } from "./launch.js";
import { type Conclusion, endingChange, record, stateChange } from "./record.js";
import type { RunState, TeamRun } from "./run-state.js";
import { TimeLimit } from "./time-limit.js";
import { addUsage, limitMessage, passedLimit } from "./usage.js";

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
  readonly #timeLimit: TimeLimit | undefined;
  #child: Child;
  #usage: Usage = {};

  constructor(core: Core, run: TeamRun, launch: Launch, child: Child, adopted: boolean) {
    const { stop, overLimit, correction, objected, warnings, unreadSteers, workedElsewhere } =
      run.state ?? {};
    this.#core = core;
    this.run = run;
    this.#launch = launch;
    this.#child = child;
    this.#state = { stop, overLimit, correction, objected, warnings, unreadSteers, workedElsewhere };
    const stopHeartbeat = keepClaim(core, run, launch.claimTtlSeconds, adopted);
    const seconds = launch.limits?.seconds;
    const from = adopted ? (run.state?.timedFrom ?? launch.at) : core.clock.now();
    if (seconds)
      this.#timeLimit = new TimeLimit(core.clock, seconds, from, () =>
        this.#failOnLimit(limitMessage("seconds", seconds)),
      );
    if (overLimit) void cancelChild(core, child, overLimit);
    this.recorded = this.#follow().finally(stopHeartbeat);
  }

  steer(message: string): Promise<SteerAnswer> {
    return steerChild(this.#core, this.#child, message);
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

  async #follow(): Promise<void> {
    let conclusion: Conclusion | null = null;
    while (!conclusion) {
      const child = this.#child;
      child.onProgress((progress) => child === this.#child && this.#onProgress(progress));
      const outcome = await outcomeOrShutdown(this.#core, child);
      this.#usage = { ...this.#usage, ...outcome.usage };
      conclusion = await this.#inTurn(() => {
        const verdict = conclude(this.#core.secrets.mask(outcome), this.#launch, this.#state);
        return "ending" in verdict ? Promise.resolve(verdict) : this.#correct(verdict);
      });
    }
    this.#timeLimit?.stop();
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

  /** Gives the answer back to a fresh child with its flaw. Null means that the child is on its way. */
  async #correct({ text, error: flaw, feedback, state }: Miss): Promise<Conclusion | null> {
    const core = this.#core;
    const first = this.#child;
    const correction = { text, usage: this.#usage };
    Object.assign(this.#state, state, { correction });
    this.#usage = {};
    try {
      // Without this record, a team that adopts the run would not know its new child.
      await this.#write(this.#state);
      const config = await core.config();
      const run = { ...this.run, state: { ...this.run.state, ...this.#state } };
      const teammate = findTeammate(config, run.teammate);
      const { request } = await planLaunch(core, config, run, teammate, await core.host.capabilities(), {
        feedback,
        previousWork: text,
      });
      await requireMayLaunch(core, run.conversation);
      requireOpen(core);
      this.#child = await core.host.launch(request);
      first.release();
      return null;
    } catch (error) {
      const why = `${flaw} The correction did not start: ${messageOf(error)}`;
      return { ending: { status: "failed", result: text || null, error: why }, state: this.#state };
    }
  }

  #onProgress({ usage, ...heard }: ChildProgress): void {
    const progress = {
      ...heard,
      latestText: (heard.latestText && withoutReasoning(heard.latestText)) || null,
    };
    this.#usage = usage;
    const receipt = addUsage(this.#state.correction?.usage, usage);
    this.#keepTime(progress.queued);
    const passed = passedLimit(this.#launch.limits, receipt);
    if (passed) this.#failOnLimit(passed);
    this.#core.ledger
      .update(this.run.id, (run) => (isLive(run.status) ? { details: { progress }, receipt } : null))
      .then((run) => run && this.#core.events.emit("progressed", run))
      .catch((error) => this.#core.report(`saving the progress of ${this.run.id}`, error));
  }

  /** Time spent in the host's own queue is not the teammate's. */
  #keepTime(queued: boolean): void {
    if (queued) this.#timeLimit?.pause({ hasBegun: this.#state.correction !== undefined });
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

/** What the child delivers, unless the team closes before it has. */
async function outcomeOrShutdown(core: Core, child: Child): Promise<Outcome> {
  let onClose = (): void => {};
  const closed = new Promise<null>((resolve) => {
    onClose = () => resolve(null);
  });
  if (core.closing.aborted) onClose();
  core.closing.addEventListener("abort", onClose);
  const outcome = await Promise.race([child.outcome, closed]);
  core.closing.removeEventListener("abort", onClose);
  if (outcome) return outcome;
  void cancelChild(core, child, SHUT_DOWN);
  return {
    status: "interrupted",
    error: SHUT_DOWN,
    text: null,
    completedAt: null,
    resultHash: null,
    usage: {},
  };
}
