import { within } from "../clock.js";
import type { Core } from "../core.js";
import { LIMITS } from "../limits.js";
import { Passes } from "../persist.js";
import { refusalMessage } from "./admit.js";
import { announce, endRun } from "./record.js";
import { sweep } from "./recovery.js";
import type { TeamRun } from "./run-state.js";
import type { Supervisor } from "./supervisor.js";

/** Starts this process's `waiting` runs as the cap allows: reviews first, and otherwise in order. */
export class Queue {
  readonly #core: Core;
  readonly #supervisor: Supervisor;
  readonly #passes: Passes;
  /** Conversations that have runs waiting, each with the cancel of its next look, if it needs one. */
  readonly #waiting = new Map<string, (() => void) | null>();

  constructor(core: Core, supervisor: Supervisor) {
    this.#core = core;
    this.#supervisor = supervisor;
    this.#passes = new Passes(core, "starting the runs of", (conversation) => this.#fill(conversation));
    core.events.on("changed", (run) => run.status === "waiting" && this.#request(run.conversation));
    core.events.on(
      "ended",
      ({ conversation }) => this.#waiting.has(conversation) && this.#request(conversation),
    );
  }

  /** Gives the runs that have room a moment to be started, so that a reply can show them as running. */
  async settle(conversation: string): Promise<void> {
    const { clock, report } = this.#core;
    await within(clock, LIMITS.handOffGraceSeconds, this.#request(conversation)).catch((error) =>
      report("starting queued runs", error),
    );
  }

  #request(conversation: string): Promise<void> {
    if (!this.#waiting.has(conversation)) this.#waiting.set(conversation, null);
    return this.#passes.request(conversation);
  }

  async #fill(conversation: string): Promise<void> {
    const core = this.#core;
    this.#waiting.get(conversation)?.();
    this.#waiting.set(conversation, null);
    while (!core.closing.aborted) {
      const next = await this.#next(conversation);
      if (!next) break;
      if (next.kind !== "review" && (await this.#expectsReview(conversation)))
        return this.#lookAgain(conversation);
      const refusal = await core.host.refusal(conversation);
      if (refusal === "spawn_paused") return this.#lookAgain(conversation);
      if (refusal) {
        await endRun(core, next.id, { status: "interrupted", error: refusalMessage(refusal) });
      } else if (!(await this.#start(next))) {
        const running = await core.ledger.list({ conversation, statuses: ["running"] });
        // The end of one of our own runs is an event. Anything else has to be looked for.
        const ours = running.filter((run) => run.owner === core.host.owner);
        if (ours.length < (await core.config()).settings.max_live_runs) this.#lookAgain(conversation);
        return;
      }
    }
    this.#waiting.delete(conversation);
  }

  async #next(conversation: string): Promise<TeamRun | undefined> {
    const { ledger, host } = this.#core;
    const waiting = await ledger.list({
      conversation,
      owner: host.owner,
      statuses: ["waiting"],
      order: "oldest",
    });
    return waiting.find((run) => run.kind === "review") ?? waiting[0];
  }

  /** A run that has just ended keeps its place, for a moment, for the review that its hand-off will ask for. */
  async #expectsReview(conversation: string): Promise<boolean> {
    const { ledger, host, clock } = this.#core;
    for (const run of await ledger.unsettled(host.owner, conversation)) {
      const lane = run.state?.lane;
      const isNext =
        lane?.phase === "reviewing" ||
        (lane?.phase === "handing_off" && lane.gate?.reviewer && !lane.gate.check);
      const isFresh = Math.abs(clock.now() - (run.completedAt ?? 0)) < LIMITS.handOffGraceSeconds;
      if (isNext && isFresh && (await ledger.count({ previousRunId: run.id, kind: "review" })) === 0)
        return true;
    }
    return false;
  }

  async #start(waiting: TeamRun): Promise<boolean> {
    const core = this.#core;
    const config = await core.config();
    const started = await this.#supervisor.launchWaiting(config, waiting.id);
    if (!started) return false;
    const { run } = started;
    const launching = started.launching.catch((error) => core.report(`launching ${run.id}`, error));
    announce(core, run);
    // A board that hangs must not hold up the runs behind this one.
    if (!run.cardId) await launching;
    return true;
  }

  #lookAgain(conversation: string): void {
    const core = this.#core;
    const look = async (): Promise<void> => {
      await sweep(core).catch((error) => core.report("looking for dead owners", error));
      await this.#request(conversation);
    };
    this.#waiting.set(conversation, core.clock.after(LIMITS.pollSeconds, look));
  }
}
