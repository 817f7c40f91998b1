import type { CancelAnswer, Child, ChildProgress, Clock, Outcome, SteerAnswer } from "@hermes-teammates/team";
import { clipStart } from "@hermes-teammates/text";
import type { ModelMessage } from "ai";
import { callModel, ProviderFault, type Step } from "./call-model.js";
import { messageOf } from "./errors.js";
import type { Limits } from "./limits.js";
import type { ChosenModel } from "./models.js";
import { addCall, type Counts } from "./receipt.js";
import type { Secrets } from "./secrets.js";
import { unlessAborted } from "./timing.js";
import { clipOutput, declareTools, failure, runTool, type Toolbox, type ToolOutput } from "./toolbox.js";
import type { Transcript } from "./transcript.js";

const RECENT_TOOLS = 8;
const LATEST_TEXT_CHARS = 2000;

const STEERING = "A message from the agent that gave you the task. Heed it, and end with your whole answer.";
const UNKNOWN_OUTCOME =
  "Outcome unknown: the run was interrupted during this call. It may or may not have taken effect. " +
  "Check before you repeat it.";
const NOT_RUN = "Not run: the run was interrupted before this call began.";
const CUT_SHORT: Partial<Record<Step["finishReason"], string>> = {
  length: "The model's reply was cut off at its output limit.",
  "content-filter": "The provider's content filter stopped the reply.",
};

type ToolCall = Step["toolCalls"][number];
type Ending = Pick<Outcome, "status" | "error">;

export interface ChildSetup {
  chosen: ChosenModel;
  toolbox: Toolbox;
  /** Saved already. */
  transcript: Transcript;
  save(transcript: Transcript): Promise<void>;
  secrets: Secrets;
  limits: Limits;
  clock: Clock;
  log(message: string): void;
}

/** One teammate's loop: call the model, run its tools in order, save, and again until it answers. */
export class AgentChild implements Child {
  readonly provider: string;
  readonly model: string;
  readonly outcome: Promise<Outcome>;

  readonly #setup: ChildSetup;
  readonly #messages: ModelMessage[];
  readonly #startedAt: number;
  readonly #stop = new AbortController();
  readonly #steering: string[] = [];
  readonly #listeners = new Set<(progress: ChildProgress) => void>();
  #counts: Counts = { apiCalls: 0 };
  #tools: string[] = [];
  #text: string | null = null;
  #ended: Outcome["status"] | null = null;

  constructor(setup: ChildSetup) {
    this.#setup = setup;
    this.provider = setup.chosen.provider;
    this.model = setup.chosen.modelId;
    this.#messages = [...setup.transcript.messages];
    this.#startedAt = setup.clock.now();
    this.outcome = this.#work().catch((error) => this.#fail(error));
  }

  onProgress(listener: (progress: ChildProgress) => void): void {
    this.#listeners.add(listener);
    listener(this.#progress());
  }

  async steer(message: string): Promise<SteerAnswer> {
    if (this.#ended || this.#stop.signal.aborted)
      return { accepted: false, note: "The teammate has stopped." };
    this.#steering.push(message);
    return { accepted: true };
  }

  async cancel(reason: string): Promise<CancelAnswer> {
    const accepted = !this.#ended;
    if (accepted) this.#stop.abort(new Error(reason));
    const state = this.#ended ?? "cancelling";
    return { accepted, alreadyTerminal: !accepted, unknownHandle: false, unsupported: false, state };
  }

  release(): void {
    this.#listeners.clear();
  }

  async #work(): Promise<Outcome> {
    const { limits } = this.#setup;
    let malformedSteps = 0;
    for (let steps = 0; steps < limits.steps; steps++) {
      const calls = await this.#ask();
      await this.#runTools(calls);
      await this.#save({ midTask: calls.length > 0 });
      // A message that was accepted during the last reply still gets its step.
      if (calls.length === 0 && this.#steering.length === 0)
        return this.#end({ status: "succeeded", error: null });
      malformedSteps = calls.length > 0 && calls.every(({ invalid }) => invalid) ? malformedSteps + 1 : 0;
      if (malformedSteps >= limits.malformedSteps) {
        const last = messageOf(calls.at(-1)?.error);
        throw new Error(`The model made no valid tool call in ${malformedSteps} steps. The last: ${last}`);
      }
    }
    throw new Error(
      `The teammate had not finished after ${limits.steps} steps. A retry carries on from there.`,
    );
  }

  /** Takes one reply into the transcript, and gives the tool calls that are ours to answer. */
  async #ask(): Promise<ToolCall[]> {
    const { chosen, toolbox, transcript, secrets, limits, clock, log } = this.#setup;
    if (this.#steering.length > 0) {
      this.#append({ role: "user", content: [STEERING, ...this.#steering.splice(0)].join("\n\n") });
      await this.#save();
    }
    const prompt = { system: transcript.system, messages: [...this.#messages], tools: declareTools(toolbox) };
    const step = await callModel({ ...prompt, chosen, signal: this.#stop.signal, clock, limits, log });
    if (this.#counts.apiCalls === 0 && step.usage.inputTokens === undefined)
      log(
        `${this.provider} reports no token counts, so limits.tokens cannot hold. Try its includeUsage option.`,
      );
    this.#counts = addCall(this.#counts, step.usage);
    const calls = step.toolCalls.filter(({ providerExecuted }) => !providerExecuted);
    // A remark made along the way shows progress, but must not pass for the answer.
    if (step.text || calls.length === 0) this.#text = secrets.scrub(step.text);
    this.#report();
    const cutShort = CUT_SHORT[step.finishReason];
    if (cutShort) throw new Error(cutShort);
    for (const message of step.response.messages) if (message.role === "assistant") this.#append(message);
    return calls;
  }

  async #runTools(calls: ToolCall[]): Promise<void> {
    const { toolbox, secrets, limits } = this.#setup;
    const { signal } = this.#stop;
    const messages = this.#messages.slice(0, -1);
    for (const [index, call] of calls.entries()) {
      const tool = call.invalid ? undefined : toolbox.get(call.toolName);
      if (!tool) {
        this.#append(resultOf(call, failure(messageOf(call.error ?? "There is no such tool."))));
        continue;
      }
      // Saved as it must read if the process dies during the call, so that resuming needs no repair.
      const notRun = calls.slice(index).map((waiting) => resultOf(waiting, failure(NOT_RUN)));
      if (!signal.aborted)
        await this.#save({ ahead: notRun.with(0, resultOf(call, failure(UNKNOWN_OUTCOME))) });
      if (signal.aborted) await this.#save({ ahead: notRun });
      signal.throwIfAborted();

      const running = runTool(tool, call.input, {
        toolCallId: call.toolCallId,
        messages,
        abortSignal: signal,
      });
      this.#tools = [...this.#tools, call.toolName].slice(-RECENT_TOOLS);
      this.#report();
      const output = await unlessAborted(signal, running);
      // Scrubbed first, or the cut could leave half a key that is no longer recognised.
      this.#append(resultOf(call, clipOutput(secrets.scrub(output), limits.toolResultChars)));
    }
  }

  /** The model is sent what the ledger holds, so a continuation's prefix is the same to the byte. */
  #append(message: ModelMessage): void {
    this.#messages.push(this.#setup.secrets.scrub(message));
  }

  async #save({
    ahead = [],
    midTask = true,
  }: {
    ahead?: ModelMessage[];
    midTask?: boolean;
  } = {}): Promise<void> {
    const { save, transcript } = this.#setup;
    await save({ ...transcript, messages: [...this.#messages, ...ahead], midTask }).catch((error) => {
      throw new Error(`The transcript could not be saved, so the teammate stopped: ${messageOf(error)}`);
    });
  }

  async #fail(error: unknown): Promise<Outcome> {
    const { secrets, log } = this.#setup;
    const status = this.#stop.signal.aborted ? "cancelled" : "failed";
    const outcome = this.#end({ status, error: secrets.scrubError(messageOf(error)) });
    if (error instanceof ProviderFault && error.promptRefused)
      await this.#save({ midTask: false }).catch((fault) => log(messageOf(fault)));
    return outcome;
  }

  #end(ending: Ending): Outcome {
    this.#ended = ending.status;
    const { usage } = this.#progress();
    return { ...ending, text: this.#text, completedAt: this.#setup.clock.now(), resultHash: null, usage };
  }

  #report(): void {
    for (const listener of this.#listeners) listener(this.#progress());
  }

  #progress(): ChildProgress {
    return {
      queued: false,
      tools: this.#tools,
      latestText: this.#text && clipStart(this.#text, LATEST_TEXT_CHARS),
      usage: { ...this.#counts, durationSeconds: this.#setup.clock.now() - this.#startedAt },
    };
  }
}

function resultOf({ toolCallId, toolName }: ToolCall, output: ToolOutput): ModelMessage {
  return { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] };
}
