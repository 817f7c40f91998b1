import type { LedgerEvent } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";
import { isSettled, type TeamRun } from "../runs/run-state.js";
import { entriesOf } from "./entries.js";

type Ports = Pick<Core, "ledger">;

const PAGE = 200;

function isNews({ type }: LedgerEvent): boolean {
  return type !== "created" && type !== "started";
}

/**
 * Goes through the runs that settle or change, in any process, and keeps its place in the ledger. After a crash,
 * and in each process that follows under the same name, a run may come again.
 */
export class Follower {
  readonly #core: Ports;
  readonly #name: string;
  #place: number | undefined;

  constructor(core: Ports, name: string) {
    this.#core = core;
    this.#name = name;
  }

  /** The first follower of a name starts from now. */
  async begin(): Promise<void> {
    if (this.#place !== undefined) return;
    const cursors = entriesOf(this.#core, "cursor");
    const newest = await this.#core.ledger.lastSequence();
    await cursors.change(this.#name, (known) => (known === null ? newest : null));
    this.#place = (await cursors.read(this.#name)) ?? newest;
  }

  /** `handle` answers false if it cannot deal with the run yet. The next call then starts with that run. */
  async catchUp(handle: (run: TeamRun, event: LedgerEvent) => Promise<boolean>): Promise<void> {
    await this.begin();
    const { ledger } = this.#core;
    for (let isDone = false; !isDone; ) {
      const events = await ledger.events(this.#place ?? 0, PAGE);
      isDone = events.length < PAGE;
      let isWorthSaving = false;
      const runOf = await this.#readerFor(events);
      for (const event of events) {
        const run = isNews(event) ? await runOf(event.runId) : null;
        if (run && isSettled(run)) {
          if (!(await handle(run, event))) {
            isDone = true;
            break;
          }
          isWorthSaving = true;
        }
        this.#place = event.sequence;
      }
      if (isWorthSaving) await this.#save(this.#place ?? 0);
    }
  }

  /** Every service follows every run. So on several machines a page's runs are read together, and each is given once. */
  async #readerFor(events: readonly LedgerEvent[]): Promise<(id: string) => Promise<TeamRun | null>> {
    const { ledger } = this.#core;
    if (!ledger.dispatch) return (id) => ledger.get(id);
    const ids = [...new Set(events.filter(isNews).map(({ runId }) => runId))];
    const runs = new Map(await Promise.all(ids.map(async (id) => [id, await ledger.get(id)] as const)));
    return async (id) => {
      const run = runs.get(id) ?? null;
      runs.delete(id);
      return run;
    };
  }

  #save(place: number): Promise<boolean> {
    return entriesOf(this.#core, "cursor").change(this.#name, (known) =>
      (known ?? 0) < place ? place : null,
    );
  }
}
