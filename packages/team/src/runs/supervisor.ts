import { carryOut } from "@hermes-teammates/lane";
import type { Ending, FinalStatus } from "@hermes-teammates/ledger";
import { withoutReasoning } from "../answers/reasoning.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import { messageOf, requireOpen, TeamError } from "../errors.js";
import type { Child } from "../host.js";
import { persist } from "../persist.js";
import { cancelChild, SHUT_DOWN } from "./child-calls.js";
import { type Launch, launchOf } from "./documents.js";
import { prepareLaunch } from "./launch.js";
import { LiveRun } from "./live-run.js";
import { blockReason, endRun, record } from "./record.js";
import { cardRunOf, childKeyOf, type TeamRun } from "./run-state.js";

/** Refusals that mean the card went to someone else, and no fault of the run's. */
const CARD_GONE = [
  "kanban_claim_failed",
  "kanban_task_not_ready",
  "kanban_task_not_in_lane",
  "kanban_task_not_found",
];

const RUN_ENDED = "Its run has ended.";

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
    await this.#core.locks.hold(`start:${runId}`, async () => {});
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

  /** Launches a `waiting` run. Null if the cap has no room for it, or it no longer waits. */
  launchWaiting(
    config: Config,
    runId: string,
  ): Promise<{ run: TeamRun; launching: Promise<TeamRun> } | null> {
    const { ledger, locks } = this.#core;
    const maxRunning = config.settings.max_live_runs;
    return locks.hold(`start:${runId}`, async () => {
      // A try that failed may have landed, and then the next finds the run running.
      const run = await persist(
        this.#core,
        `starting ${runId}`,
        async () => (await ledger.start(runId, { maxRunning })) ?? ledger.get(runId),
      );
      return run?.status === "running" ? { run, launching: this.launch(config, run) } : null;
    });
  }

  /** Takes over the children that an earlier team of this same process left running: all, or else none. */
  async adopt(runs: readonly TeamRun[]): Promise<void> {
    const core = this.#core;
    const children = new Map(await core.host.adopt?.());
    const found: [TeamRun, Launch, Child][] = [];
    for (const run of runs) {
      const child = children.get(childKeyOf(run));
      const launch = await launchOf(core, run.id);
      if (child && launch) {
        children.delete(childKeyOf(run));
        found.push([run.model === child.model ? run : await this.#recordChild(run, child), launch, child]);
      } else {
        const error = "The team was restarted while this run was being launched.";
        await endRun(core, run.id, { status: "interrupted", error, result: run.state?.correction?.text });
      }
    }
    for (const [run, launch, child] of found)
      void this.#track(run.id, Promise.resolve(new LiveRun(core, run, launch, child, true)));
    for (const leftover of children.values())
      void cancelChild(core, leftover, RUN_ENDED).then(() => leftover.release());
  }

  /** Resolves once the run's ending is recorded, if it has a child, and else at once. */
  async recorded(runId: string): Promise<void> {
    await this.#launched.get(runId)?.recorded;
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
      requireOpen(this.#core);
      child = await this.#core.host.launch(launch.request);
      const run = await this.#recordChild(accepted, child);
      return new LiveRun(this.#core, run, launch, child, false);
    } catch (cause) {
      const { code, ...ending } = launchFailure(cause);
      const delivered = await Promise.race([child?.outcome, null]);
      await this.#giveUp(
        accepted,
        { ...ending, result: delivered?.text && withoutReasoning(delivered.text) },
        child,
      );
      throw new TeamError(code, ending.error, { cause, details: { run_id: accepted.id } });
    }
  }

  async #recordChild({ id }: TeamRun, { provider, model }: Child): Promise<TeamRun> {
    const run = await record(this.#core, id, () => ({ details: { provider, model } }));
    if (!run) throw new Error(`Run ${id} is no longer in the ledger.`);
    return run;
  }

  async #giveUp(run: TeamRun, ending: Ending, child: Child | undefined): Promise<void> {
    const core = this.#core;
    const end = (): Promise<unknown> => endRun(core, run.id, ending);
    // Before the ending, which gives its place under the cap to another run.
    const cancelled = child && cancelChild(core, child, RUN_ENDED);
    const firstTry = end();
    const recorded = firstTry.catch(() => persist(core, `recording the failed launch of ${run.id}`, end));
    // The host keeps the child until then, in case this team does not last.
    void Promise.all([cancelled, recorded]).then(() => child?.release());
    // The card need not wait for the ledger: the same effect, carried out again later, finds it done.
    await firstTry.catch(async () => {
      if (!run.cardId || !core.board) return;
      const block = { type: "block", claim: null, reason: blockReason(run, ending) } as const;
      await carryOut(core.board, cardRunOf(run), block).catch((error) =>
        core.report(`blocking for ${run.id}`, error),
      );
    });
  }
}

function launchFailure(cause: unknown): { code: string; status: FinalStatus; error: string } {
  const code = cause instanceof TeamError ? cause.code : "";
  if (code === "team_closed") return { code, status: "interrupted", error: SHUT_DOWN };
  if (CARD_GONE.includes(code))
    return { code: "kanban_claim_failed", status: "cancelled", error: messageOf(cause) };
  return { code: "launch_failed", status: "failed", error: `The launch failed: ${messageOf(cause)}` };
}
