import type { Session } from "./session.js";

export type Access = "read" | "write";

/** Where a ledger lives. */
export interface Storage {
  /**
   * Runs `work` on a usable session, outside any transaction, and again if it meets a lock.
   * Writes keep their order. A read does not wait for them.
   */
  use<Value>(access: Access, work: (session: Session) => Value): Promise<Value>;
  /** Lets the calls that are waiting end first. */
  close(): Promise<void>;
}
