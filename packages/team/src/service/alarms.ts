import type { Alarm } from "@hermes-teammates/ledger";
import type { Core } from "../core.js";

/** Every service sets the same alarms, and sets them again this often, in case one was taken and dropped. */
const RESET_SECONDS = 60;

/** Says when a time has come. On a ledger that several machines share, the queue tells one of them. */
export class Alarms {
  readonly #core: Pick<Core, "ledger" | "clock">;
  #setAt = new Map<string, number>();

  constructor(core: Pick<Core, "ledger" | "clock">) {
    this.#core = core;
  }

  /** `ring` may hear of an alarm twice, or of one that is no longer wanted. */
  async ringDue(wanted: readonly Alarm[], ring: (alarm: Alarm) => Promise<void>): Promise<void> {
    const { ledger, clock } = this.#core;
    const { dispatch } = ledger;
    if (!dispatch) {
      for (const alarm of wanted) if (alarm.at <= clock.now()) await ring(alarm);
      return;
    }
    const setAt = new Map<string, number>();
    for (const alarm of wanted) {
      const key = JSON.stringify(alarm);
      const last = this.#setAt.get(key) ?? Number.NEGATIVE_INFINITY;
      const isFresh = Math.abs(clock.now() - last) < RESET_SECONDS;
      if (!isFresh) await dispatch.setAlarm(alarm);
      setAt.set(key, isFresh ? last : clock.now());
    }
    this.#setAt = setAt;
    if (wanted.length > 0) await dispatch.handleAlarms(ring);
  }
}
