import { enforcedRules, permits } from "@hermes-teammates/roster";
import type {
  CancelAnswer,
  Capabilities,
  Child,
  ChildProgress,
  Clock,
  Journal,
  LaunchRequest,
  Outcome,
  SteerAnswer,
  Usage,
} from "@hermes-teammates/team";
import { MockJournal } from "./mock-journal.js";
import { play, type Script, type ScriptedChild, type StepUsage, type ToolUse } from "./script.js";

/** A child, with what a test may see and do. */
export interface MockChild extends Child {
  readonly request: LaunchRequest;
  /** `killed`: it died with its host, and its outcome never settles. */
  readonly state: "running" | "killed" | Outcome["status"];
  readonly released: boolean;
  /** The steering messages that it accepted. */
  readonly steers: readonly string[];
  /** The reasons of the cancels that it accepted. */
  readonly cancels: readonly string[];
  /** The tool calls that ran. */
  readonly toolsRun: readonly string[];
  /** Ends it now, as `succeeded` unless told otherwise. Does nothing once it has ended. */
  finish(outcome?: Partial<Outcome>): void;
  /** From now on these calls answer `accepted: false`. Name none to accept both again. */
  refuse(...calls: ("steer" | "cancel")[]): void;
}

interface Surroundings {
  clock: Clock;
  capabilities: Capabilities;
  tools: string[];
}

const RECENT_TOOLS = 10;

export class RunningScript implements MockChild {
  readonly provider: string;
  readonly model: string;
  readonly outcome: Promise<Outcome>;
  readonly steers: string[] = [];
  readonly cancels: string[] = [];
  readonly toolsRun: string[] = [];
  state: MockChild["state"] = "running";
  released = false;

  readonly #surroundings: Surroundings;
  readonly #startedAt: number;
  readonly #listeners: ((progress: ChildProgress) => void)[] = [];
  readonly #sleeps = new Set<() => void>();
  readonly #tokens: Record<string, number> = {};
  readonly #journal: MockJournal;
  #settle!: (outcome: Outcome) => void;
  #progress: ChildProgress | null = null;
  #refused: string[] = [];
  #ignoresCancels = false;
  #apiCalls = 0;
  #steersSeen = 0;
  #hasCalled = false;
  /** Asks again, while the team has not said whether the next call may start. */
  #asking: (() => void) | null = null;

  constructor(
    readonly request: LaunchRequest,
    surroundings: Surroundings,
  ) {
    this.provider = request.route ?? "mock";
    this.model = request.model ?? "scripted";
    this.outcome = new Promise((resolve) => {
      this.#settle = resolve;
    });
    this.#surroundings = surroundings;
    this.#startedAt = surroundings.clock.now();
    this.#journal = new MockJournal(() => surroundings.clock.now());
  }

  start(script: Script): void {
    play(script, this.#controls()).then(
      (outcome) => this.finish(outcome),
      (error: unknown) =>
        this.finish({ status: "failed", error: error instanceof Error ? error.message : String(error) }),
    );
  }

  keepJournal(journal: Journal): void {
    if (this.state === "killed") return;
    this.#journal.keep(journal);
    // The team that was asked may be gone.
    this.#asking?.();
  }

  onProgress(listener: (progress: ChildProgress) => void): void {
    this.#listeners.push(listener);
    if (this.#progress && this.state !== "killed") listener(this.#progress);
  }

  async steer(message: string): Promise<SteerAnswer> {
    if (this.#surroundings.capabilities.steer === null) return { accepted: false, status: "unsupported" };
    if (this.state !== "running") return { accepted: false, status: this.state };
    if (this.#refused.includes("steer")) return { accepted: false, status: "refused" };
    this.steers.push(message);
    return { accepted: true, status: "queued" };
  }

  async cancel(reason: string): Promise<CancelAnswer> {
    const { state } = this;
    const refusal = {
      accepted: false,
      alreadyTerminal: false,
      unknownHandle: false,
      unsupported: false,
      state,
    };
    if (state === "killed") return { ...refusal, unknownHandle: true };
    if (state !== "running") return { ...refusal, alreadyTerminal: true };
    if (this.#refused.includes("cancel")) return { ...refusal, unsupported: true };
    this.cancels.push(reason);
    if (this.#sleeps.size > 0 || (this.#asking && this.request.capped)) this.#obeyCancel();
    return { ...refusal, accepted: true, state: "cancel_requested" };
  }

  release(): void {
    this.released = true;
  }

  refuse(...calls: ("steer" | "cancel")[]): void {
    this.#refused = calls;
  }

  finish(outcome: Partial<Outcome> = {}): void {
    if (this.state !== "running") return;
    const { status = "succeeded", text = null, error = null, resultHash = null, ...more } = outcome;
    const { completedAt = this.#surroundings.clock.now() } = outcome;
    const unreadSteers = this.steers.slice(this.#steersSeen);
    this.#addUntold(outcome.usage, text);
    this.#halt(status);
    this.#settle({
      ...(unreadSteers.length > 0 && { unreadSteers }),
      ...more,
      status,
      text,
      error,
      completedAt,
      resultHash,
      usage: { ...this.#usage(), ...outcome.usage },
    });
  }

  kill(): void {
    if (this.state === "running") this.#halt("killed");
  }

  #controls(): ScriptedChild {
    const { cancels } = this;
    return {
      request: this.request,
      tools: this.#surroundings.tools,
      get cancelled() {
        return cancels.length > 0;
      },
      sleep: (seconds) => this.#sleep(seconds),
      queue: async (seconds) => {
        this.#report({ queued: true });
        await this.#sleep(seconds);
        this.#report({});
      },
      step: (call = {}) => this.#step(call.text, call.usage),
      useTool: (name, use) => this.#useTool(name, use),
      ignoreCancels: () => {
        this.#ignoresCancels = true;
      },
    };
  }

  /** The sleep after a step stands for the next call, so under a cap it first asks whether that may start. */
  #sleep(seconds: number): Promise<void> {
    const mustAsk = this.#hasCalled;
    this.#hasCalled = false;
    if (!mustAsk) return this.#wait(seconds);
    const asked = new Promise<void>((resolve) => {
      this.#asking = () =>
        void this.#journal.beforeCall().then((error) => {
          this.#asking = null;
          if (error) this.finish({ status: "failed", error });
          resolve();
        });
      this.#asking();
    });
    return this.request.capped ? asked.then(() => this.#wait(seconds)) : this.#wait(seconds);
  }

  /** Never wakes once the child has ended, so not even a script that catches errors runs on. */
  #wait(seconds: number): Promise<void> {
    this.#obeyCancel();
    return new Promise((resolve) => {
      if (this.state !== "running") return;
      const stop = this.#surroundings.clock.after(seconds, () => {
        this.#sleeps.delete(stop);
        resolve();
      });
      this.#sleeps.add(stop);
    });
  }

  #step(text: string | undefined, usage: StepUsage = {}): string[] {
    this.#obeyCancel();
    if (this.state !== "running") throw new Error(`The child has ended: ${this.state}.`);
    this.#apiCalls++;
    for (const [name, count] of Object.entries(usage)) this.#tokens[name] = (this.#tokens[name] ?? 0) + count;
    const unseen = this.steers.slice(this.#steersSeen);
    this.#steersSeen = this.steers.length;
    this.#hasCalled = true;
    for (const message of unseen) this.#journal.add({ type: "steer_read", message });
    this.#addCall(usage, text);
    this.#report(text === undefined ? {} : { latestText: text });
    return unseen;
  }

  #addCall({ costUsd, ...tokens }: StepUsage, text?: string | null): void {
    const isCounted = this.#surroundings.capabilities.tokenReceipts && Object.keys(tokens).length > 0;
    this.#journal.add({ type: "model", text, costUsd, tokens: isCounted ? tokens : null });
  }

  /** Tokens that an outcome claims beyond those of the steps count as one more call. */
  #addUntold({ apiCalls, durationSeconds, ...claimed }: Usage = {}, text: string | null): void {
    const more = Object.entries(claimed).map(([name, count]) => [
      name,
      Number(count) - (this.#tokens[name] ?? 0),
    ]);
    if (more.some(([, count]) => Number(count) > 0)) this.#addCall(Object.fromEntries(more), text);
  }

  #useTool(name: string, { arguments: given = {}, result = "", failed = false }: ToolUse = {}): boolean {
    if (this.state !== "running" || !this.#surroundings.tools.includes(name)) return false;
    if (this.request.tools && !permits(enforcedRules(this.request.tools), name)) return false;
    this.toolsRun.push(name);
    const call = { callId: `call_${this.#journal.length}`, tool: name };
    this.#journal.add({ type: "tool_call", ...call, arguments: JSON.stringify(given) });
    this.#journal.add({ type: "tool_result", ...call, seconds: 0, result, failed });
    this.#report({});
    return true;
  }

  #obeyCancel(): void {
    if (this.cancels.length > 0 && !this.#ignoresCancels) this.finish({ status: "cancelled" });
  }

  #halt(state: MockChild["state"]): void {
    this.state = state;
    for (const stop of this.#sleeps) stop();
    this.#sleeps.clear();
  }

  #report(change: Partial<ChildProgress>): void {
    if (this.state !== "running") return;
    const progress = {
      queued: false,
      tools: this.toolsRun.slice(-RECENT_TOOLS),
      latestText: this.#progress?.latestText ?? null,
      usage: this.#usage(),
      ...change,
    };
    this.#progress = progress;
    for (const listener of this.#listeners) listener(progress);
  }

  #usage(): Usage {
    const { clock, capabilities } = this.#surroundings;
    const tokens = capabilities.tokenReceipts ? this.#tokens : {};
    return { apiCalls: this.#apiCalls, durationSeconds: clock.now() - this.#startedAt, ...tokens };
  }
}
