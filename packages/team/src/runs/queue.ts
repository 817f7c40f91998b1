import { isLive, queueOf } from "@hermes-teammates/ledger";
import { within } from "../clock.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import { sweep } from "../owners/take-over.js";
import { KeyedWorker, retryForever } from "../retry.js";
import { withSlot } from "../service/room.js";
import { draftOf, type Order } from "./order.js";
import { announce, endRun, type Recorder, readBack } from "./record.js";
import { refusalMessage, tooManyLiveRuns } from "./requirements.js";
import type { TeamRun } from "./run-state.js";
import type { Supervisor } from "./supervisor.js";

type Ports = Recorder & Pick<Core, "host" | "closing" | "config" | "newId" | "duty" | "locks" | "board">;

/** Starts this process's runs as the cap allows: reviews first, and otherwise in order. */
export class Queue {
  readonly #core: Ports;
  readonly #supervisor: Supervisor;
  readonly #worker: KeyedWorker;
  /** Conversations that have runs waiting, each with the cancel of its next look, if it needs one. */
  readonly #waiting = new Map<string, (() => void) | null>();

  constructor(core: Ports, supervisor: Supervisor) {
    this.#core = core;
    this.#supervisor = supervisor;
    this.#worker = new KeyedWorker(core, "starting the runs of", (conversation) => this.#fill(conversation));
  }

  /** Looks at the conversation's queue if the run has joined it, or has made room in it. */
  notice({ status, conversation, owner }: TeamRun): void {
    if (queueOf(owner)) return;
    if (status === "waiting" || (!isLive(status) && this.#waiting.has(conversation)))
      void this.#request(conversation);
    // A service's cap spans conversations.
    if (!isLive(status) && this.#core.duty.service !== "off")
      for (const other of this.#waiting.keys()) void this.#request(other);
  }

  /**
   * Records an order and launches it ahead of the queue, for a caller who is told if there is no room. If its
   * key is taken, this gives the run that has it.
   */
  async startNow(config: Config, order: Order): Promise<TeamRun> {
    const core = this.#core;
    const maxRunning = config.settings.max_live_runs;
    const draft = await draftOf(core, config, order);
    const claim = async (): Promise<TeamRun | null> => {
      const [run = null] = await core.ledger.create([draft], { maxRunning, start: true });
      if (run?.id !== draft.id || run.status !== "waiting") return run;
      return (await core.ledger.start(run.id, { maxRunning })) ?? Promise.reject(tooManyLiveRuns(maxRunning));
    };
    const { run, launching } = await this.#supervisor.launch(config, draft.id, claim).catch(async (cause) => {
      // The caller hears that nothing started, so a run that was recorded all the same must not start later.
      const cancel = (): Promise<unknown> =>
        this.#supervisor.cancelUnlaunched(draft.id, `Not started: ${messageOf(cause)}`);
      await cancel().catch(() => readBack(core, draft.id, cancel));
      throw cause;
    });
    if (!run) throw new Error("The ledger did not return the run that it created.");
    return launching ?? run;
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
    return this.#worker.request(conversation);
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
        const ours = running.filter((run) => run.owner === core.owner);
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
    const { id, conversation } = waiting;
    const maxRunning = config.settings.max_live_runs;
    // A try that failed may have landed, and then the next finds the run running.
    const claim = async (): Promise<TeamRun | null> =>
      (await withSlot(core, conversation, () => core.ledger.start(id, { maxRunning }))) ??
      core.ledger.get(id);
    return this.launch(config, id, () => retryForever(core, `starting ${id}`, claim));
  }

  /** Launches the run if `claim` gives it as `running`. False if it still waits. */
  async launch(config: Config, id: string, claim: () => Promise<TeamRun | null>): Promise<boolean> {
    const core = this.#core;
    const started = await this.#supervisor.launch(config, id, claim);
    const { run } = started;
    if (!run || !started.launching) return run?.status !== "waiting";
    const launching = started.launching.catch((error) => core.report(`launching ${id}`, error));
    announce(core, run);
    // A board that hangs, or a worktree that is being made, must not hold up the runs behind this one.
    if (!run.cardId && !config.roster.teammates.find(({ name }) => name === run.teammate)?.workspace)
      await launching;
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
