import { type BoardEffect, carryOut } from "@hermes-teammates/lane";
import type { Ending } from "@hermes-teammates/ledger";
import { cardRunOf } from "../cards/effects.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { messageOf, TeamError } from "../errors.js";
import type { Child } from "../host.js";
import { persist } from "../persist.js";
import { prepareLaunch } from "./launch.js";
import { LiveRun } from "./live-run.js";
import { endingChange, endRun, record } from "./record.js";
import { childKeyOf, type Launch, type TeamRun } from "./run-state.js";

/** Refusals that mean the card went to someone else, and no fault of the run's. */
const CARD_GONE = [
  "kanban_claim_failed",
  "kanban_task_not_ready",
  "kanban_task_not_in_lane",
  "kanban_task_not_found",
];

/** Launches this process's runs, and knows which of them are live. */
export class Supervisor {
  readonly #core: Core;
  /** A run is here from the start of its launch, which gives null if it fails. */
  readonly #runs = new Map<string, Promise<LiveRun | null>>();
  readonly #launched = new Map<string, LiveRun>();

  constructor(core: Core) {
    this.#core = core;
  }

  /** Waits for a launch that is under way. Null if this process has no child for the run. */
  async find(runId: string): Promise<LiveRun | null> {
    return (await this.#runs.get(runId)) ?? null;
  }

  /** Why the run's ending is not in the ledger, if it has arrived and the ledger refuses it. */
  unsaved(runId: string): unknown {
    return this.#launched.get(runId)?.unsaved;
  }

  /** Starts the child of a run that is `running` in the ledger. If that fails, the run ends and this rejects. */
  async launch(config: Config, run: TeamRun): Promise<TeamRun> {
    const starting = this.#start(config, run);
    void this.#track(
      run.id,
      starting.catch(() => null),
    );
    return (await starting).run;
  }

  /** Takes over the children that an earlier team of this same process left running. */
  async adopt(runs: readonly TeamRun[]): Promise<void> {
    const children = (await this.#core.host.adopt?.()) ?? new Map<string, Child>();
    for (const run of runs) {
      const child = children.get(childKeyOf(run));
      children.delete(childKeyOf(run));
      if (this.#runs.has(run.id)) continue;
      const launch = (await this.#core.ledger.document(run.id, "launch")) as Launch | null;
      if (child && launch) {
        const current = await this.#recordChild(run, child);
        void this.#track(run.id, Promise.resolve(new LiveRun(this.#core, current, launch, child, true)));
      } else {
        const error = "The team was restarted while this run was being launched.";
        await endRun(this.#core, run.id, {
          status: "interrupted",
          error,
          result: run.state?.correction?.text,
        });
      }
    }
    for (const leftover of children.values()) this.#discard(leftover);
  }

  /** Ends every live run, and resolves once those endings are recorded. */
  async interruptAll(why: string): Promise<void> {
    await Promise.all(
      [...this.#runs.values()].map(async (starting) => {
        const live = await starting;
        live?.interrupt(why);
        await live?.recorded;
      }),
    );
  }

  async #track(runId: string, starting: Promise<LiveRun | null>): Promise<void> {
    this.#runs.set(runId, starting);
    const live = await starting;
    if (live) this.#launched.set(runId, live);
    await live?.recorded;
    this.#runs.delete(runId);
    this.#launched.delete(runId);
  }

  async #start(config: Config, accepted: TeamRun): Promise<LiveRun> {
    let child: Child | undefined;
    try {
      const launch = await prepareLaunch(this.#core, config, accepted);
      child = await this.#core.host.launch(launch.request);
      const run = await this.#recordChild(accepted, child);
      return new LiveRun(this.#core, run, launch, child, false);
    } catch (cause) {
      if (child) this.#discard(child);
      const cardGone = cause instanceof TeamError && CARD_GONE.includes(cause.code);
      const error = cardGone ? cause.message : `The launch failed: ${messageOf(cause)}`;
      await this.#giveUp(accepted, { status: cardGone ? "cancelled" : "failed", error });
      throw new TeamError(cardGone ? "kanban_claim_failed" : "launch_failed", error, {
        cause,
        details: { run_id: accepted.id },
      });
    }
  }

  async #recordChild({ id }: TeamRun, { provider, model }: Child): Promise<TeamRun> {
    const run = await record(this.#core, id, () => ({ details: { provider, model } }));
    if (!run) throw new Error(`Run ${id} is no longer in the ledger.`);
    return run;
  }

  async #giveUp(run: TeamRun, ending: Ending): Promise<void> {
    const core = this.#core;
    try {
      await endRun(core, run.id, ending);
    } catch {
      void persist(core, `recording the failed launch of ${run.id}`, () => endRun(core, run.id, ending));
      // The card need not wait for the ledger: the same effect, carried out again later, finds it done.
      const block = endingChange(run, { ending })?.effects?.[0] as BoardEffect | undefined;
      if (block && core.board)
        await carryOut(core.board, cardRunOf(run), block).catch((error) =>
          core.report(`blocking for ${run.id}`, error),
        );
    }
  }

  #discard(child: Child): void {
    child
      .cancel("Its run has ended.")
      .catch((error) => this.#core.report("cancelling a child without a run", error))
      .finally(() => child.release());
  }
}
