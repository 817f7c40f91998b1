import { setTimeout as sleep } from "node:timers/promises";
import { type Ledger, LedgerError, type LedgerEvent } from "@hermes-teammates/ledger";

/** Follows the ledger's events throughout, and never looks back. */
export class Observer {
  readonly events: LedgerEvent[] = [];
  endings = 0;
  readonly #ledger: Ledger;
  readonly #following: Promise<void>;
  #isStopped = false;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
    this.#following = this.#follow();
  }

  /** After one last look. */
  stop(): Promise<void> {
    this.#isStopped = true;
    return this.#following;
  }

  async #follow(): Promise<void> {
    for (let isLast = false; !isLast; await sleep(50)) {
      isLast = this.#isStopped;
      const fresh = await this.#ledger
        .events(this.events.at(-1)?.sequence ?? 0)
        .catch((error) => (error instanceof LedgerError ? [] : Promise.reject(error)));
      this.events.push(...fresh);
      this.endings += fresh.filter(({ type }) => type === "ended").length;
    }
  }
}
