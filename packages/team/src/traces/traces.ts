import { isLive } from "@hermes-teammates/ledger";
import type { TeamRun } from "../runs/run-state.js";
import type { StepFields } from "../steps/step.js";
import { RunTrace, type TracePorts } from "./run-trace.js";

/** A child that is being stopped may tell of its last call after its run has ended. */
const ENDED_RUNS_KEPT = 64;

/** Gives this process's runs to whichever OpenTelemetry provider is registered. A fault in that harms no run. */
export class Traces {
  readonly #core: TracePorts;
  readonly #live = new Map<string, RunTrace>();
  readonly #ended = new Map<string, RunTrace>();

  constructor(core: TracePorts) {
    this.#core = core;
  }

  notice(run: TeamRun): void {
    this.#safely(run, () => {
      if (!isLive(run.status)) this.#end(run);
      else if (run.status === "running" && run.owner === this.#core.owner)
        this.#traceOf(run, this.#core.clock.now());
    });
  }

  /** A run that is first heard of here has been adopted. */
  add(run: TeamRun, step: StepFields): void {
    this.#safely(run, () => this.#traceOf(run, run.createdAt).add(run, step));
  }

  #traceOf(run: TeamRun, since: number): RunTrace {
    const known = this.#live.get(run.id) ?? this.#ended.get(run.id);
    if (known) return known;
    const begun = new RunTrace(this.#core, run, since);
    this.#live.set(run.id, begun);
    return begun;
  }

  #end(run: TeamRun): void {
    const trace = this.#live.get(run.id);
    if (!trace) return;
    this.#live.delete(run.id);
    this.#ended.set(run.id, trace);
    const [oldest] = this.#ended.keys();
    if (oldest && this.#ended.size > ENDED_RUNS_KEPT) this.#ended.delete(oldest);
    trace.end(run);
  }

  #safely({ id }: TeamRun, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#core.report(`tracing ${id}`, error);
    }
  }
}
