import type { ChildStep, Clock, Journal, Mask, ModelCall } from "@hermes-teammates/team";
import type { ToolCall } from "./read-reply.js";
import { maskError } from "./secrets.js";
import { unlessAborted } from "./timing.js";
import { plainText, type ToolOutput } from "./tool-output.js";

type Unnumbered<Step> = Step extends unknown ? Omit<Step, "index" | "at"> : never;

export interface StepLogSetup {
  mask: Mask;
  clock: Clock;
  /** A budget applies, so no second call starts until there is a journal to ask. */
  isCapped: boolean;
}

/** Tells a child's steps to the team's journal, and holds those that come before it has one. */
export class StepLog {
  readonly #setup: StepLogSetup;
  readonly #early: ChildStep[] = [];
  readonly #kept: Promise<void>;
  #onKept = (): void => {};
  #journal: Journal | undefined;
  #count = 0;
  #hasCalled = false;

  constructor(setup: StepLogSetup) {
    this.#setup = setup;
    this.#kept = new Promise((resolve) => {
      this.#onKept = resolve;
    });
  }

  keep(journal: Journal): void {
    this.#journal = journal;
    for (const step of this.#early.splice(0)) journal.add(step);
    this.#onKept();
  }

  /** Rejects with the reason if the next model call may not start. */
  async beforeCall(signal: AbortSignal): Promise<void> {
    if (!this.#hasCalled) return;
    if (this.#setup.isCapped) await unlessAborted(signal, this.#kept);
    const denial = this.#journal && (await unlessAborted(signal, this.#journal.beforeCall()));
    if (denial) throw new Error(denial);
  }

  model(call: Omit<ModelCall, "type">): void {
    const { mask } = this.#setup;
    this.#hasCalled = true;
    this.#add({
      ...call,
      ...mask({ text: call.text, reasoning: call.reasoning }),
      type: "model",
      error: call.error && maskError(mask, call.error),
    });
  }

  /** Gives the function that tells of its result. */
  toolCall({ toolCallId, toolName, input }: ToolCall): (output: ToolOutput) => void {
    const { mask, clock } = this.#setup;
    const call = mask({ callId: toolCallId, tool: toolName });
    const startedAt = clock.now();
    // Masked first, since JSON may escape a secret. Arguments that were no JSON arrive as text.
    const given = mask(input ?? {});
    this.#add({
      type: "tool_call",
      ...call,
      arguments: typeof given === "string" ? given : JSON.stringify(given),
    });
    return (output) =>
      this.#add({
        type: "tool_result",
        ...call,
        seconds: clock.now() - startedAt,
        result: plainText(mask(output)),
        failed: output.type.startsWith("error") || output.type === "execution-denied",
      });
  }

  steerRead(message: string): void {
    this.#add({ type: "steer_read", message: this.#setup.mask(message) });
  }

  note(text: string): void {
    this.#add({ type: "note", text });
  }

  #add(fields: Unnumbered<ChildStep>): void {
    const step = { ...fields, index: this.#count++, at: this.#setup.clock.now() };
    if (this.#journal) this.#journal.add(step);
    else this.#early.push(step);
  }
}
