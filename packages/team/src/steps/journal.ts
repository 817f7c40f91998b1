import { randomUUID } from "node:crypto";
import type { NewStep } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import type { Child, Usage } from "../host.js";
import { Meter } from "../money/meter.js";
import type { Denial } from "../money/types.js";
import { retryForever } from "../retry.js";
import { storeOf } from "../runs/child-calls.js";
import type { Launch } from "../runs/documents.js";
import type { TeamRun } from "../runs/run-state.js";
import { type Counted, callsBetween } from "./counters.js";
import type { ChildStep, ModelCall, StepFields } from "./step.js";
import { fitToStore, modelFields, otherFields } from "./step-fields.js";
import { type Standing, StepWriter, type Unwritten } from "./step-writer.js";

type Ports = Pick<Core, "ledger" | "owner" | "clock" | "events" | "report" | "secrets" | "config">;

const ONE_CALL = "Its one model call gave no whole answer.";

/** Turns what a live run's children do into steps and charges, and says when they must make no more calls. */
export class RunJournal {
  readonly meter: Meter;

  readonly #core: Ports;
  readonly #run: TeamRun;
  readonly #writer: StepWriter;
  readonly #onDenied: (denial: Denial) => void;
  readonly #isOneCall: boolean;
  #counted: Counted | undefined;

  constructor(core: Ports, run: TeamRun, launch: Launch, onDenied: (denial: Denial) => void) {
    this.#core = core;
    this.#run = run;
    this.#writer = new StepWriter(core, run.id);
    this.#onDenied = onDenied;
    this.#isOneCall = launch.isOneCall === true;
    this.meter = new Meter(core, run, launch);
  }

  /** `key` is that of the child's launch. With a `refusal`, it may make no more calls. */
  follow(child: Child, key: string, refusal?: string): void {
    const earlier = this.#run.state?.counted;
    this.#counted = earlier?.child === key ? earlier : { child: key, steps: 0, usage: {} };
    child.keepJournal?.({
      ...storeOf(this.#core, this.#run.id),
      add: (step) => this.#addOf(child, `${key}:${step.index}`, step),
      beforeCall: async () => refusal ?? (this.#isOneCall ? ONE_CALL : this.beforeCall()),
    });
  }

  /** For a child that tells no steps, its running totals stand in. Says whether they held a new call. */
  count(child: Child, usage: Usage, text: string | null): boolean {
    const before = this.#counted;
    const call = before && !child.keepJournal && callsBetween(before.usage, usage);
    if (!call) return false;
    const counted = { ...before, steps: before.steps + 1, usage: { ...before.usage, ...usage } };
    this.#counted = counted;
    const key = `${counted.child}:total:${counted.steps}`;
    this.#addOf(child, key, { ...call, text, index: counted.steps, at: this.#core.clock.now() });
    this.#writer.stand({ state: { counted } });
    return true;
  }

  /** Adds a step of the team's own. */
  add(step: { type: "steer"; message: string } | { type: "note"; text: string }): void {
    this.#write(randomUUID(), { ...step, at: this.#core.clock.now() });
  }

  stand(standing: Standing): void {
    this.#writer.stand(standing);
  }

  writeWith(write: (unwritten: Unwritten) => Promise<boolean>): Promise<void> {
    return this.#writer.writeWith(write);
  }

  /** Null lets a model call start. Under a cap, it waits for a ledger that fails. */
  async beforeCall(): Promise<string | null> {
    await this.meter.readCaps();
    if (!this.meter.isCapped) return null;
    const denial = await retryForever(this.#core, `checking the budget of ${this.#run.id}`, async () => {
      await this.#writer.flush();
      return this.meter.check();
    });
    if (denial) this.#onDenied(denial);
    return denial?.why ?? null;
  }

  /** The last call may have been the one that spent a budget, which a person is to be told. */
  async afterEnding(): Promise<void> {
    if (this.meter.isCapped)
      await this.meter
        .check()
        .catch((error) => this.#core.report(`checking the budget of ${this.#run.id}`, error));
  }

  #addOf(child: Child, key: string, step: ChildStep & { calls?: number }): void {
    const by = step.bySubagent && { by_subagent: true as const };
    if (step.type !== "model") {
      this.#write(key, { ...otherFields(step), ...by });
      return;
    }
    const { at, calls = 1 } = step;
    const call: ModelCall = {
      ...step,
      model: step.model ?? child.model,
      provider: step.provider ?? child.provider,
    };
    const { priced, charge } = this.meter.charge(call, at, calls);
    this.#write(key, { ...modelFields(at, call, priced), ...(calls !== 1 && { calls }), ...by }, charge);
  }

  #write(key: string, fields: StepFields, charge?: NewStep["charge"]): void {
    const value = fitToStore(fields, this.#core.secrets.mask);
    this.#writer.add({ key, value, charge });
    this.#core.events.emit("stepped", this.#run, value);
  }
}
