import { EventEmitter } from "eventemitter3";
import { carryOutEffects } from "../cards/effects.js";
import { stoppable, within } from "../clock.js";
import type { Core, CoreEvents } from "../core.js";
import { closeGate } from "../gates/close.js";
import type { Liveness } from "../host.js";
import { LIMITS } from "../limits.js";
import { deadOwners, takeOver } from "./take-over.js";

/** More than a card has between a hand-off and the end of its gate. */
const MAX_STEPS = 5;

/**
 * Settles dead owners' runs for a process that only reads. It acts in their names and takes nothing over, so
 * whatever it leaves undone, as when it has no board, is still there for the next process.
 */
export async function settleDeadOwners(
  { ledger, board, clock }: Pick<Core, "ledger" | "board" | "clock">,
  host: Liveness,
): Promise<void> {
  for (const owner of await deadOwners(ledger, host)) {
    const timers = stoppable(clock);
    const ports = {
      ledger,
      board,
      owner,
      clock: timers,
      events: new EventEmitter<CoreEvents>(),
      report() {},
    };
    try {
      const runs = await takeOver(ports, owner);
      if (!board) continue;
      const effects = runs.map(async ({ id }) => {
        // One effect can lead to the next.
        for (let step = 0; step < MAX_STEPS && (await ledger.pendingEffects(id)).length > 0; step++)
          await carryOutEffects(ports, id, { gate: (run, effect) => closeGate(ports, run, effect) });
      });
      await within(timers, LIMITS.handOffGraceSeconds, Promise.allSettled(effects));
    } finally {
      timers.stop();
    }
  }
}
