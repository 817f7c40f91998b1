import type { Run } from "@hermes-teammates/ledger";
import { storable } from "@hermes-teammates/text";
import type { Database } from "../database/database.js";
import { readRuns } from "./reads.js";

interface Batch {
  ids: Set<string>;
  runs: Promise<Run[]>;
}

/** Runs that are asked for together are read by one statement. It is sent after the last has asked, so none is stale. */
export class RunReader {
  readonly #database: Database;
  /** The batch that still waits for its connection. */
  #open: Batch | null = null;

  constructor(database: Database) {
    this.#database = database;
  }

  async get(givenId: string): Promise<Run | null> {
    const id = storable(givenId);
    // Two callers must not be given the same object.
    if (!this.#open || this.#open.ids.has(id)) this.#open = this.#newBatch();
    this.#open.ids.add(id);
    return (await this.#open.runs).find((run) => run.id === id) ?? null;
  }

  #newBatch(): Batch {
    const ids = new Set<string>();
    const close = (): void => {
      if (this.#open?.ids === ids) this.#open = null;
    };
    const runs = this.#database.read((session) => {
      close();
      return readRuns(session, [...ids]);
    });
    return { ids, runs: runs.finally(close) };
  }
}
