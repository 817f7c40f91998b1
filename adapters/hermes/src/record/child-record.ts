import type { Journal, Mask } from "@hermes-teammates/team";
import { type Entry, messageOf, stepOf } from "./entries.js";
import { TranscriptWriter } from "./transcript.js";

/** Hands a child's log to its run's journal: each entry once, and in order, however it arrives. */
export class ChildRecord {
  /** Resolves once the team follows the child. */
  readonly journal: Promise<Journal>;

  readonly #key: string;
  readonly #secrets: { mask: Mask };
  readonly #onCallToCome: () => void;
  readonly #waiting = new Map<number, Entry>();
  #next = 0;
  #contextTokens: number | null = null;
  #kept: { journal: Journal; transcript: TranscriptWriter } | null = null;
  #give: (journal: Journal) => void = () => {};

  constructor(key: string, secrets: { mask: Mask }, onCallToCome: () => void) {
    this.#key = key;
    this.#secrets = secrets;
    this.#onCallToCome = onCallToCome;
    this.journal = new Promise((resolve) => {
      this.#give = resolve;
    });
  }

  add(entry: Entry): void {
    if (entry.index >= this.#next) this.#waiting.set(entry.index, entry);
    this.#handOver();
  }

  noteWindow(contextTokens: number | null): void {
    if (contextTokens === null || contextTokens === this.#contextTokens) return;
    this.#contextTokens = contextTokens;
    void this.#kept?.transcript.save({ contextTokens });
  }

  keep(journal: Journal): void {
    this.#kept = { journal, transcript: new TranscriptWriter(journal, this.#key) };
    if (this.#contextTokens) void this.#kept.transcript.save({ contextTokens: this.#contextTokens });
    this.#handOver();
    this.#give(journal);
  }

  /** Gives a warning if the transcript is not saved. */
  async close(): Promise<string[]> {
    const fault = await this.#kept?.transcript.save({ isWhole: true });
    return fault ? [`Its messages could not be saved, so later work starts from a digest. ${fault}`] : [];
  }

  #handOver(): void {
    if (!this.#kept) return;
    const { journal, transcript } = this.#kept;
    const { mask } = this.#secrets;
    let goesOn = false;
    for (let entry = this.#waiting.get(this.#next); entry; entry = this.#waiting.get(this.#next)) {
      this.#waiting.delete(this.#next++);
      if (entry.type === "model") goesOn = entry.goesOn === true;
      if (entry.type !== "message") journal.add(stepOf(entry, mask));
      else transcript.add(entry.message && { place: entry.place, message: messageOf(entry.message, mask) });
    }
    if (goesOn) this.#onCallToCome();
  }
}
