import type { Clock, Mask } from "@hermes-teammates/team";
import type { ModelMessage } from "ai";
import { messageOf } from "./errors.js";
import { sleep } from "./timing.js";
import { trimResults } from "./tool-output.js";
import type { Transcript } from "./transcript.js";
import type { SaveTranscript } from "./transcript-store.js";

const SAVE_GAP_SECONDS = 1;

export interface DialogueSetup {
  transcript: Transcript;
  save: SaveTranscript;
  mask: Mask;
  clock: Clock;
}

export interface SaveOptions extends Partial<Pick<Transcript, "midTask" | "outgrown">> {
  /** Stored after the messages, and not kept among them. */
  ahead?: ModelMessage[];
  /** How long to keep trying. */
  waitSeconds?: number;
}

/** A child's transcript while it grows. */
export class Dialogue {
  readonly #setup: DialogueSetup;
  readonly #signal: AbortSignal;
  #messages: ModelMessage[];

  /** `signal` ends the wait for a ledger that cannot be written. */
  constructor(setup: DialogueSetup, signal: AbortSignal) {
    this.#setup = setup;
    this.#signal = signal;
    this.#messages = [...setup.transcript.messages];
  }

  get messages(): ModelMessage[] {
    return [...this.#messages];
  }

  /** The model is sent what the ledger holds, so a continuation's prefix is the same to the byte. */
  append(message: ModelMessage): void {
    this.#messages.push(this.#setup.mask(JSON.parse(JSON.stringify(message))));
  }

  /** Shortens old tool results, and says whether there were any to shorten. */
  trim(): boolean {
    const trimmed = trimResults(this.#messages);
    if (trimmed) this.#messages = trimmed;
    return trimmed !== null;
  }

  /** Never rejects: gives null, or why the transcript is not saved. */
  async save({ ahead = [], waitSeconds = 0, ...state }: SaveOptions = {}): Promise<string | null> {
    const { save, transcript, clock } = this.#setup;
    const deadline = clock.now() + waitSeconds;
    for (;;) {
      try {
        await save({ ...transcript, messages: this.messages, ...state }, ahead);
        return null;
      } catch (error) {
        if (this.#signal.aborted || clock.now() >= deadline) return messageOf(error);
      }
      // A stop cuts the wait short, and is noticed after one more try.
      await sleep(clock, SAVE_GAP_SECONDS, this.#signal).catch(() => {});
    }
  }
}
