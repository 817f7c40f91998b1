import type { Services } from "../commands/call.js";
import { pickupItem } from "../inbox/of-service.js";
import type { TeamRun } from "../runs/run-state.js";
import { PICKUP, pause, pausesOf, unpause } from "./pauses.js";

const FAILURES_IN_A_ROW = 3;

/** When a provider's quota has run out, each card that is started only fails. So the service stops taking them. */
export class Outage {
  readonly #services: Services;
  #failures = 0;

  constructor(services: Services) {
    this.#services = services;
  }

  async notice({ status, receipt, error, state, conversation }: TeamRun): Promise<void> {
    const { core, messenger } = this.#services;
    if (!(await core.duty.isServiceWork(conversation))) return;
    if (status === "succeeded" || status === "needs_input") {
      this.#failures = 0;
      if ((await pausesOf(core)).has(PICKUP)) await unpause(core, PICKUP);
    }
    const modelSaidNothing =
      status === "failed" && !receipt.tokensOutput && !state?.overLimit && !state?.denied;
    if (!modelSaidNothing || ++this.#failures < FAILURES_IN_A_ROW || (await pausesOf(core)).has(PICKUP))
      return;
    this.#failures = 0;
    const why = `${FAILURES_IN_A_ROW} runs in a row failed before their model had answered. The last said: ${error}`;
    await pause(core, PICKUP, why);
    await messenger.tell(await core.config(), pickupItem({ at: core.clock.now(), why }));
  }
}
