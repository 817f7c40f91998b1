import { createHash } from "node:crypto";
import type { ToolCall } from "./read-reply.js";
import type { ToolOutput } from "./tool-output.js";

/** Reading something again is ordinary work. A third time, it is a repeat. */
const FREE_TIMES = 2;
const TELL_AT_STEPS = 4;
const STOP_AT_STEPS = 14;

const NOTICE =
  "[You are repeating tool calls that keep giving the same results. Do something else, or end with your " +
  "answer and say what is in your way. If you go on repeating them, you will be stopped.]";

/** Counts the steps in a row that only repeat earlier calls and results, which catches cycles of any length. */
export class Repeats {
  readonly #times = new Map<string, number>();
  #steps = 0;
  #sawNews = false;

  see({ toolName, input }: ToolCall, output: ToolOutput): void {
    // An error's words often hold a time or a request id, which makes it no news.
    const result = output.type.startsWith("error") ? "error" : output;
    const key = createHash("sha256")
      .update(JSON.stringify([toolName, input, result], inKeyOrder))
      .digest("base64");
    const times = (this.#times.get(key) ?? 0) + 1;
    this.#times.set(key, times);
    if (times <= FREE_TIMES) this.#sawNews = true;
  }

  /** Ends a step, and gives what the model must be told, if anything. */
  endStep(): string | null {
    this.#steps = this.#sawNews ? 0 : this.#steps + 1;
    this.#sawNews = false;
    return this.#steps === TELL_AT_STEPS ? NOTICE : null;
  }

  get isStuck(): boolean {
    return this.#steps >= STOP_AT_STEPS;
  }
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
