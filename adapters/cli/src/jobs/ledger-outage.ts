import { setTimeout as sleep } from "node:timers/promises";
import { TeamError } from "@hermes-teammates/team";
import { problemsOf } from "../exit.js";
import { codeOf } from "../failure.js";
import type { Session } from "./starter.js";

const OUTAGE_SECONDS = 60;
const RETRY_MS = 500;
/** The board lies beside the ledger, and a storage fault that SQLite has no name for is an internal error. */
const STORAGE_FAULT = /^(ledger_.*|kanban_unavailable|internal_error)$/;

/** Repeats a wait while the records cannot be written. The team holds the answer meanwhile, and leaving would lose it. */
export async function throughOutage<Value>(
  { log, signal }: Session,
  wait: () => Promise<Value>,
): Promise<Value> {
  let deadline: number | undefined;
  for (;;) {
    try {
      return await wait();
    } catch (cause) {
      const [code, why] = [codeOf(cause), problemsOf(cause).join("\n")];
      if (!STORAGE_FAULT.test(code)) throw cause;
      if (deadline === undefined)
        log(`Trying again for up to ${OUTAGE_SECONDS} seconds, to lose nothing: ${why}`);
      deadline ??= Date.now() + OUTAGE_SECONDS * 1000;
      if (Date.now() > deadline)
        throw new TeamError(code, `The work could not be stored in ${OUTAGE_SECONDS} seconds: ${why}`, {
          cause,
        });
      await sleep(RETRY_MS, null, { signal });
    }
  }
}
