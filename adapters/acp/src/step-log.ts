import type { ChildStep, Clock, Journal } from "@hermes-teammates/team";
import { LOGGED_LINES } from "./limits.js";

type Unplaced<Step> = Step extends unknown ? Omit<Step, "index" | "at"> : never;
export type NewStep = Unplaced<ChildStep>;

/** Numbers a child's steps, and holds them until the team has given it a journal. */
export class StepLog {
  readonly #clock: Clock;
  readonly #held: ChildStep[] = [];
  #journal: Journal | null = null;
  #count = 0;
  #logLines = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  keepIn(journal: Journal): void {
    this.#journal = journal;
    for (const step of this.#held.splice(0)) journal.add(step);
  }

  add(step: NewStep): void {
    const placed = { ...step, index: this.#count++, at: this.#clock.now() };
    if (this.#journal) this.#journal.add(placed);
    else this.#held.push(placed);
  }

  addLogLine(line: string): void {
    this.#logLines++;
    if (this.#logLines <= LOGGED_LINES) this.add({ type: "note", text: `It printed: ${line}` });
    if (this.#logLines === LOGGED_LINES + 1)
      this.add({ type: "note", text: "It printed more lines, which are left out." });
  }
}
