import type { Session } from "./session.js";

/** Where a ledger lives. */
export interface Storage {
  /** Runs `work` on a usable session, outside any transaction. */
  use<Value>(work: (session: Session) => Value): Value;
  close(): void;
}
