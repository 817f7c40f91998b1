import type { ChildStep, Journal } from "@hermes-teammates/team";

type Unnumbered<Step> = Step extends unknown ? Omit<Step, "index" | "at"> : never;

/** A mock child's steps. It keeps them all, so that a team which adopts the child hears each again. */
export class MockJournal {
  readonly #steps: ChildStep[] = [];
  readonly #now: () => number;
  #journal: Journal | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  get length(): number {
    return this.#steps.length;
  }

  keep(journal: Journal): void {
    this.#journal = journal;
    for (const step of this.#steps) journal.add(step);
  }

  add(fields: Unnumbered<ChildStep>): void {
    const step = { ...fields, index: this.#steps.length, at: this.#now() };
    this.#steps.push(step);
    this.#journal?.add(step);
  }

  /** Never answers while there is no team to ask. */
  beforeCall(): Promise<string | null> {
    return this.#journal?.beforeCall() ?? new Promise(() => {});
  }
}
