import type { ModelCall } from "@hermes-teammates/team";
import { clipMiddle, length } from "@hermes-teammates/text";
import type { ModelMessage } from "ai";
import { callModel } from "./call-model.js";
import { Dialogue, type DialogueSetup } from "./dialogue.js";
import { messageOf } from "./errors.js";
import type { AllLimits } from "./limits.js";
import type { ChosenModel } from "./models.js";
import { ProviderFault } from "./provider-fault.js";
import type { ModelReply, ToolCall } from "./read-reply.js";
import { addCall, type Counts } from "./receipt.js";
import { Repeats } from "./repeats.js";
import { runTool } from "./run-tool.js";
import { StepLog, type StepLogSetup } from "./step-log.js";
import { unlessAborted } from "./timing.js";
import { CALLER, type ToolCaller } from "./tool-caller.js";
import { clipOutput, failure, resultOf, type ToolOutput, withNotice } from "./tool-output.js";
import { declareTools, type Toolbox } from "./toolbox.js";

const RECENT_TOOLS = 8;
const EARLIER_TEXTS_CHARS = 262_144;
/** The answer is worth more than its transcript, so it does not wait long for the ledger. */
const LAST_SAVE_SECONDS = 5;

const STEERING = "A message from the agent that gave you the task. Heed it, and end with your whole answer.";
const UNKNOWN_OUTCOME =
  "Outcome unknown: the run was interrupted during this call. It may or may not have taken effect. " +
  "Check before you repeat it.";
const NOT_RUN = "Not run: the run was interrupted before this call began.";
const TRIMMED = "Tool results outgrew the model's context window, so older ones were trimmed.";

export interface AgentSetup extends DialogueSetup, StepLogSetup {
  chosen: ChosenModel;
  /** The team has another model to go on with. */
  hasFallback: boolean;
  toolbox: Toolbox;
  caller: ToolCaller;
  /** What the model wrote beside its tool calls before this task was resumed. */
  earlierTexts: string[];
  limits: AllLimits;
  log(message: string): void;
}

/** Calls the model, runs its tools in order, saves, and again until it answers. */
export class AgentLoop {
  /** The model's last message. */
  text: string | null = null;
  counts: Counts = { apiCalls: 0 };
  recentTools: string[] = [];
  readonly earlierTexts: string[] = [];
  readonly warnings = new Set<string>();
  /** What is added here goes into the next prompt, and stays here until the model has replied to it. */
  readonly unreadSteers: string[] = [];
  readonly steps: StepLog;

  readonly #setup: AgentSetup;
  readonly #signal: AbortSignal;
  readonly #onProgress: () => void;
  readonly #dialogue: Dialogue;
  readonly #repeats = new Repeats();
  /** How many of `unreadSteers` are in the prompt. */
  #sentSteers = 0;

  constructor(setup: AgentSetup, signal: AbortSignal, onProgress: () => void) {
    this.#setup = setup;
    this.#signal = signal;
    this.#onProgress = onProgress;
    this.steps = new StepLog(setup);
    this.#dialogue = new Dialogue(setup, signal);
    for (const text of setup.earlierTexts) this.#keepEarlier(text);
  }

  /** Resolves when the model has answered, and otherwise rejects with the reason. */
  async run(): Promise<void> {
    const { limits } = this.#setup;
    let malformedSteps = 0;
    for (let steps = 0; steps < limits.steps; steps++) {
      const calls = await this.#ask();
      if (calls.length > 0) await this.#runTools(calls);
      else if (await this.#finish()) return;
      malformedSteps = calls.length > 0 && calls.every(({ invalid }) => invalid) ? malformedSteps + 1 : 0;
      if (malformedSteps >= limits.malformedSteps) {
        const last = messageOf(calls.at(-1)?.error);
        throw new Error(`The model made no valid tool call in ${malformedSteps} steps. The last: ${last}`);
      }
      if (this.#repeats.isStuck) {
        const names = [...new Set(this.recentTools)].join(", ");
        throw new Error(`The teammate kept repeating the same calls with the same results: ${names}.`);
      }
    }
    throw new Error(
      `The teammate had not finished after ${limits.steps} steps. A retry carries on from there.`,
    );
  }

  /** Takes one reply into the transcript, and gives the tool calls that are ours to answer. */
  async #ask(): Promise<ToolCall[]> {
    const steers = [...this.unreadSteers];
    this.#sentSteers = steers.length;
    if (steers.length > 0) {
      this.#dialogue.append({ role: "user", content: [STEERING, ...steers].join("\n\n") });
      await this.#dialogue.save();
    }
    const reply = await this.#replyThatFits();
    for (const { call, output } of reply.providerCalls) {
      const tellResult = this.steps.toolCall(call);
      if (output) tellResult(output);
    }
    // A remark made along the way shows progress, but must not pass for the answer.
    if (reply.text || reply.calls.length === 0) {
      if (this.text) this.#keepEarlier(this.text);
      this.text = this.#setup.mask(reply.text);
    }
    this.#onProgress();
    if (reply.shortfall) throw new Error(reply.shortfall.message);
    for (const message of reply.messages) this.#dialogue.append(message);
    return reply.calls;
  }

  /** No provider says how large its window is, so the prompt is trimmed until one is accepted. */
  async #replyThatFits(): Promise<ModelReply> {
    for (;;) {
      try {
        const reply = await this.#call();
        if (!reply.shortfall?.windowFull || !this.#dialogue.trim()) return reply;
        this.#onProgress();
      } catch (error) {
        if (!(error instanceof ProviderFault)) throw error;
        if (!error.windowPassed || !this.#dialogue.trim()) throw await this.#giveUp(error);
      }
      this.warnings.add(TRIMMED);
      this.steps.note(TRIMMED);
    }
  }

  #call(): Promise<ModelReply> {
    const { chosen, hasFallback, toolbox, transcript, limits, clock, log } = this.#setup;
    const prompt = {
      system: transcript.system,
      messages: this.#dialogue.messages,
      tools: declareTools(toolbox),
    };
    const signal = this.#signal;
    return callModel({
      ...prompt,
      chosen,
      hasFallback,
      signal,
      clock,
      limits,
      log,
      beforeAttempt: () => this.steps.beforeCall(signal),
      onAttempt: (attempt, isWhole) => this.#onAttempt(attempt, isWhole),
    });
  }

  #onAttempt(attempt: Omit<ModelCall, "type">, isWhole: boolean): void {
    const { chosen, log } = this.#setup;
    if (isWhole) {
      for (const message of this.unreadSteers.splice(0, this.#sentSteers)) this.steps.steerRead(message);
      this.#sentSteers = 0;
      if (this.counts.apiCalls === 0 && !attempt.tokens)
        log(
          `${chosen.provider} reports no token counts, so they are estimated. Try its includeUsage option.`,
        );
    }
    this.steps.model(attempt);
    if (isWhole || attempt.tokens) this.counts = addCall(this.counts, attempt.tokens);
    // A whole reply is shown with its text. One that broke off may have passed a limit too.
    if (!isWhole) this.#onProgress();
  }

  /** Notes a refusal in the transcript, so that a retry need not send the same prompt. */
  async #giveUp(fault: ProviderFault): Promise<Error> {
    const { promptRefused, windowPassed, message } = fault;
    if (promptRefused || windowPassed) await this.#dialogue.save({ midTask: false, outgrown: windowPassed });
    if (!windowPassed) return fault;
    return new Error(`The prompt is too large for the model, with no tool result left to trim. ${message}`);
  }

  /** False if a message was accepted during the last reply: it still gets its step. */
  async #finish(): Promise<boolean> {
    const fault = await this.#dialogue.save({ midTask: false, waitSeconds: LAST_SAVE_SECONDS });
    if (this.unreadSteers.length > 0) return false;
    if (fault) this.warnings.add(`The end of the transcript could not be saved: ${fault}`);
    return true;
  }

  async #runTools(calls: ToolCall[]): Promise<void> {
    const messages = this.#dialogue.messages.slice(0, -1);
    for (const [index, call] of calls.entries()) {
      const later = calls.slice(index + 1).map((waiting) => resultOf(waiting, failure(NOT_RUN)));
      const output = await this.#runTool(call, messages, later);
      this.#repeats.see(call, output);
      const notice = later.length === 0 && this.#repeats.endStep();
      this.#dialogue.append(resultOf(call, notice ? withNotice(output, notice) : output));
    }
    await this.#dialogue.save();
  }

  /** `later` answers the step's remaining calls, in case this one is the last to run. */
  async #runTool(call: ToolCall, messages: ModelMessage[], later: ModelMessage[]): Promise<ToolOutput> {
    const { toolbox, caller, mask, limits } = this.#setup;
    const signal = this.#signal;
    const tool = call.invalid ? undefined : toolbox.get(call.toolName);
    if (!tool) {
      const refusal = failure(messageOf(call.error ?? "There is no such tool."));
      this.steps.toolCall(call)(refusal);
      return refusal;
    }
    const saveAs = (output: ToolOutput, waitSeconds = 0): Promise<string | null> =>
      this.#dialogue.save({ ahead: [resultOf(call, output), ...later], waitSeconds });

    // Saved as it must read if the process dies during the call, so that resuming needs no repair.
    const unsaved = signal.aborted ? null : await saveAs(failure(UNKNOWN_OUTCOME), limits.saveWaitSeconds);
    if (signal.aborted) await saveAs(failure(NOT_RUN));
    signal.throwIfAborted();
    if (unsaved) throw new Error(`The transcript could not be saved, so the teammate stopped: ${unsaved}`);

    const tellResult = this.steps.toolCall(call);
    const options = { toolCallId: call.toolCallId, messages, abortSignal: signal, [CALLER]: { ...caller } };
    const running = runTool(tool, call.input, options);
    this.recentTools = [...this.recentTools, call.toolName].slice(-RECENT_TOOLS);
    this.#onProgress();
    const { output, fault } = await unlessAborted(signal, running);
    // Masked first, or the cut could leave half a key that is no longer recognised.
    const result = clipOutput(mask(output), limits.toolResultChars);
    tellResult(result);
    if (fault?.isGone) {
      await saveAs(result);
      throw fault;
    }
    if (fault) this.warnings.add(fault.message);
    return result;
  }

  #keepEarlier(text: string): void {
    const texts = this.earlierTexts;
    if (text.trim()) texts.push(clipMiddle(text, EARLIER_TEXTS_CHARS));
    while (texts.reduce((sum, kept) => sum + length(kept), 0) > EARLIER_TEXTS_CHARS) texts.shift();
  }
}
