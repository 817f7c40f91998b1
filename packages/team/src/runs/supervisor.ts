import { carryOut } from "@hermes-teammates/lane";
import { type Ending, type FinalStatus, isLive, LedgerError } from "@hermes-teammates/ledger";
import { withoutReasoning } from "../answers/reasoning.js";
import type { Config } from "../config.js";
import type { Core } from "../core.js";
import type { ErrorCode } from "../error-codes.js";
import { messageOf, Refusal, requireOpen } from "../errors.js";
import type { Child } from "../host.js";
import { BudgetRefusal } from "../money/budgets.js";
import { codeOf } from "../reply.js";
import { retryForever } from "../retry.js";
import { RunJournal } from "../steps/journal.js";
import { ChildAfterSetup, setUp } from "../worktrees/setup.js";
import { cancelChild, SHUT_DOWN, storeOf } from "./child-calls.js";
import { type Launch, launchOf } from "./documents.js";
import { prepareLaunch } from "./launch.js";
import { LiveRun } from "./live-run.js";
import { blockReason, endRun, keepLateText, type Recorder, record } from "./record.js";
import { cardRunOf, childKeyOf, type RunState, runIdOfChild, type TeamRun } from "./run-state.js";

type Ports = Recorder &
  Pick<Core, "host" | "git" | "runCheck" | "board" | "secrets" | "closing" | "duty" | "locks" | "config">;

/** Refusals that mean the card went to someone else, and no fault of the run's. */
const CARD_GONE: ErrorCode[] = [
  "kanban_claim_failed",
  "kanban_task_not_ready",
  "kanban_task_not_in_lane",
  "kanban_task_not_found",
];

const RUN_ENDED = "Its run has ended.";

/** Launches this process's runs, and knows which of them are live. */
export class Supervisor {
  readonly #core: Ports;
  /** A run is here from the start of its launch, which gives null if it fails. */
  readonly #runs = new Map<string, Promise<LiveRun | null>>();
  readonly #launched = new Map<string, LiveRun>();

  constructor(core: Ports) {
    this.#core = core;
  }

  /** The runs that are being launched, or have a child. */
  get runIds(): string[] {
    return [...this.#runs.keys()];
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

  /**
   * Launches the run if `claim` gives it as `running`. If the launch fails, the run ends and `launching`
   * rejects. A stop that comes meanwhile waits, so it never finds a running run that nobody knows.
   */
  launch(
    config: Config,
    runId: string,
    claim: () => Promise<TeamRun | null>,
  ): Promise<{ run: TeamRun | null; launching?: Promise<TeamRun> }> {
    return this.#core.locks.hold(`start:${runId}`, async () => {
      const run = await claim();
      if (run?.id !== runId || run.status !== "running" || this.#runs.has(runId)) return { run };
      const starting = this.#start(config, run);
      void this.#track(
        runId,
        starting.catch(() => null),
      );
      return { run, launching: starting.then((live) => live.run) };
    });
  }

  /** Ends a run that was recorded and will not be launched. Its card is not touched. */
  cancelUnlaunched(runId: string, error: string): Promise<unknown> {
    const ending = { status: "cancelled", error } as const;
    return this.#core.locks.hold(`start:${runId}`, () =>
      record(this.#core, runId, (run) => (isLive(run.status) && !this.#runs.has(runId) ? { ending } : null)),
    );
  }

  /** Stops the child of a run that another process has settled. */
  async abandon(runId: string): Promise<void> {
    (await this.#runs.get(runId))?.abandon();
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
        found.push([run, launch, child]);
      } else {
        const error = "The team was restarted, and the run's teammate was not there to take over.";
        await endRun(core, run.id, {
          status: "interrupted",
          error,
          result: run.state?.correction?.text || null,
        });
      }
    }
    for (const [run, launch, child] of found)
      void this.#track(run.id, Promise.resolve(new LiveRun(core, run, launch, child, true)));
    for (const [key, leftover] of children) void this.#dismiss(key, leftover);
  }

  async #dismiss(key: string, child: Child): Promise<void> {
    const core = this.#core;
    const runId = runIdOfChild(key);
    const cancelling = cancelChild(core, child, RUN_ENDED);
    const [run, launch] = await retryForever(core, `reading ${runId}`, () =>
      Promise.all([core.ledger.get(runId), launchOf(core, runId)]),
    );
    // What it spent while no team was there still counts.
    if (run && launch) new RunJournal(core, run, launch, () => {}).follow(child, key, RUN_ENDED);
    await cancelling;
    const text = withoutReasoning((await child.outcome).text ?? "");
    await retryForever(core, `keeping the text of ${runId}`, async () =>
      keepLateText(core, await core.ledger.get(runId), text),
    );
    child.release();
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
    const core = this.#core;
    try {
      const { run, launch, runner } = await prepareLaunch(core, config, accepted);
      requireOpen(core);
      const start = (): Promise<Child> => runner.launch(launch.request, storeOf(core, run.id));
      const child = launch.setup
        ? new ChildAfterSetup((signal) => setUp(core, run, launch, signal), start)
        : await start();
      return new LiveRun(core, run, launch, child, false);
    } catch (cause) {
      const { code, ...ending } = launchFailure(core, cause);
      await this.#giveUp(
        accepted,
        ending,
        cause instanceof BudgetRefusal ? { denied: { why: ending.error, isBudget: true } } : {},
      );
      throw new Refusal(code, ending.error, { cause, details: { run_id: accepted.id } });
    }
  }

  async #giveUp(run: TeamRun, ending: Ending, state: RunState): Promise<void> {
    const core = this.#core;
    const end = (): Promise<TeamRun | null> => endRun(core, run.id, ending, state);
    const ended = await end().catch(
      () => void retryForever(core, `recording the failed launch of ${run.id}`, end),
    );
    if (!run.cardId || !core.board || (ended && !ended.state?.orphaned)) return;
    // The card need not wait for the ledger, and whoever took the run over may not know of our claim.
    const block = { type: "block", claim: null, reason: blockReason(run, ending) } as const;
    await carryOut(core.board, cardRunOf(run), block).catch((error) =>
      core.report(`blocking for ${run.id}`, error),
    );
  }
}

function launchFailure(
  { ledger }: Ports,
  cause: unknown,
): { code: ErrorCode; status: FinalStatus; error: string } {
  const code = codeOf(cause);
  if (code === "team_closed") return { code, status: "interrupted", error: SHUT_DOWN };
  if (CARD_GONE.includes(code))
    return { code: "kanban_claim_failed", status: "cancelled", error: messageOf(cause) };
  if (code === "workspace_unavailable" || cause instanceof BudgetRefusal)
    return { code, status: "failed", error: messageOf(cause) };
  // Connections to a shared database come and go. That says nothing of the work, so `retry_interrupted` decides.
  const status = ledger.dispatch && isOutage(cause) ? "interrupted" : "failed";
  return { code: "launch_failed", status, error: `The launch failed: ${messageOf(cause)}` };
}

/** The board's faults come wrapped. */
function isOutage(error: unknown): boolean {
  if (error instanceof LedgerError) return error.code === "ledger_missing" || error.code === "ledger_busy";
  return error instanceof Error && isOutage(error.cause);
}
