import { isLive, type NewStep } from "@hermes-teammates/ledger";
import { sleep } from "../clock.js";
import type { Core } from "../core.js";
import { KeyedWorker } from "../retry.js";
import { type Change, isOwnRun, type RunState, type TeamRun } from "../runs/run-state.js";

type Ports = Pick<Core, "ledger" | "owner" | "clock" | "events" | "report">;

/** Where a live run stands. Only the newest is worth writing. */
export interface Standing extends Pick<Change, "details" | "receipt"> {
  state?: RunState;
}

export interface Unwritten {
  steps: NewStep[];
  standing: Standing | null;
}

/** A commit on a shared database costs round trips, so it waits this long for the next step, or for the ending. */
const GATHER_SECONDS = 0.02;

/** Writes a run's steps and progress. What arrives together shares a commit, and no step is given up. */
export class StepWriter {
  readonly #core: Ports;
  readonly #runId: string;
  readonly #worker: KeyedWorker;
  #steps: NewStep[] = [];
  #standing: Standing | null = null;
  #writing: Promise<void> | null = null;

  constructor(core: Ports, runId: string) {
    this.#core = core;
    this.#runId = runId;
    this.#worker = new KeyedWorker(core, "saving the progress of", async () => {
      // Lets the rest of what the child has to say just now arrive.
      await (core.ledger.dispatch ? sleep(core.clock, GATHER_SECONDS) : null);
      await this.flush();
    });
  }

  add(step: NewStep): void {
    this.#steps.push(step);
    void this.#worker.request(this.#runId);
  }

  stand(standing: Standing): void {
    this.#standing = { ...this.#standing, ...standing };
    void this.#worker.request(this.#runId);
  }

  /** Resolves once all that was given so far is in the ledger. Rejects if the ledger fails. */
  async flush(): Promise<void> {
    while (this.#steps.length > 0 || this.#standing) {
      this.#writing ??= this.#write().finally(() => {
        this.#writing = null;
      });
      await this.#writing;
    }
  }

  /** Gives what is not written yet to `write`, which says whether it wrote it. The steps' keys make a repeat harmless. */
  async writeWith(write: (unwritten: Unwritten) => Promise<boolean>): Promise<void> {
    const [steps, standing] = [new Set(this.#steps), this.#standing];
    if (!(await write({ steps: [...steps], standing }))) return;
    this.#steps = this.#steps.filter((step) => !steps.has(step));
    if (this.#standing === standing) this.#standing = null;
  }

  #write(): Promise<void> {
    const { ledger, events } = this.#core;
    return this.writeWith(async ({ steps, standing }) => {
      const run = await ledger.update(this.#runId, (run) => this.#change(run, steps, standing));
      if (run && standing && isLive(run.status)) events.emit("progressed", run);
      return true;
    });
  }

  #change(run: TeamRun, steps: NewStep[], standing: Standing | null): Change | null {
    if (isLive(run.status)) {
      const state = standing?.state && { state: { ...run.state, ...standing.state } };
      return { steps, receipt: standing?.receipt, details: { ...standing?.details, ...state } };
    }
    // A run that another process has ended is not ours to tell of, but what it spent must still count.
    const isOurs = isOwnRun(run, this.#core.owner);
    const late = steps.filter(({ charge }) => isOurs || charge);
    return late.length > 0 ? { steps: late } : null;
  }
}
