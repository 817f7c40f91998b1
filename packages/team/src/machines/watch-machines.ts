import { carryOut } from "@hermes-teammates/lane";
import { type Dispatch, isLive, LEASE_SECONDS, queueOwner } from "@hermes-teammates/ledger";
import type { Services } from "../commands/call.js";
import type { TeamConfig } from "../config.js";
import { takeOverRun } from "../owners/take-over.js";
import { endRun, record } from "../runs/record.js";
import { cardRunOf, type RunState } from "../runs/run-state.js";
import { waitingForMachines } from "./away.js";

/** Two heartbeats can fail before a run counts as lost. */
const BEAT_SECONDS = LEASE_SECONDS / 3;

/** A service's part in keeping track of the team's machines. */
export class MachineWatch {
  readonly #services: Services;
  readonly #dispatch: Dispatch<RunState>;
  /** Since when each run has been seen waiting for a machine. Null once a person has been told. */
  #waiting = new Map<string, number | null>();

  constructor(services: Services, dispatch: Dispatch<RunState>) {
    this.#services = services;
    this.#dispatch = dispatch;
  }

  /** Until the team closes, since runs may outlast the service. */
  keepBeating(): void {
    const { core, supervisor } = this.#services;
    core.clock.after(BEAT_SECONDS, () => {
      this.keepBeating();
      const { runIds } = supervisor;
      if (runIds.length > 0)
        this.#dispatch.beat(runIds).catch((error) => core.report("sending heartbeats", error));
    });
  }

  /** A lease speaks for a process. A heartbeat also finds the run that a live one has lost, as with a reply that never came. */
  async endLostRuns(): Promise<void> {
    const { core, supervisor } = this.#services;
    await this.#dispatch.handleLostRuns(async (id) => {
      const run = await core.ledger.get(id);
      if (run?.status !== "running") return;
      if (run.owner !== core.owner) await takeOverRun(core, id, run.owner);
      else if (!(await supervisor.find(id)))
        await endRun(core, id, {
          status: "interrupted",
          error: "It was taken from the queue, and never launched.",
        });
    });
  }

  /** Takes the checks, reviews and merges that others have left to this machine. */
  async takeOwedWork(): Promise<void> {
    const { core } = this.#services;
    const queue = queueOwner(this.#dispatch.machine);
    for (const { id, status } of await core.ledger.unsettled(queue))
      if (!isLive(status))
        await record(core, id, ({ owner }) => (owner === queue ? { details: { owner: core.owner } } : null));
  }

  /** A machine that is only being restarted is no news. */
  async tellOfAbsences(config: TeamConfig): Promise<void> {
    const { core, messenger } = this.#services;
    const now = core.clock.now();
    const waiting = new Map<string, number | null>();
    for (const { run, item } of await waitingForMachines(core)) {
      const since = this.#waiting.has(run.id) ? (this.#waiting.get(run.id) ?? null) : now;
      const isNews = since !== null && now - since >= LEASE_SECONDS;
      if (isNews) await messenger.tell(config, item);
      if (isNews && run.cardId && core.board)
        await carryOut(core.board, cardRunOf(run), { type: "comment", body: item.text, key: "machine" });
      waiting.set(run.id, isNews ? null : since);
    }
    this.#waiting = waiting;
  }
}
