import type { Dispatch, QueuedCard } from "@hermes-teammates/ledger";
import { openLane } from "../cards/lane-access.js";
import type { Services } from "../commands/call.js";
import type { TeamConfig } from "../config.js";
import type { RunState } from "../runs/run-state.js";
import { ownConversation } from "../service/duty.js";
import { PICKUP, pausesOf, SERVICE } from "../service/pauses.js";
import type { Pickup } from "../service/pickup.js";
import { SLOT_LOCK } from "../service/room.js";

/** So that a lane full of cards which cannot start does not keep a service spinning. */
const MAX_ROUNDS = 10;
/** A round's runs all wait for its slowest card, so a few at a time fill the places sooner. */
const CARDS_AT_ONCE = 4;
/** How often the lane is read for ready cards that the queue lacks. */
const REFILL_SECONDS = 60;

/** Fills a service's free places from the queues that all machines share: first with runs, and then with cards. */
export class WorkTaker {
  readonly #services: Services;
  readonly #dispatch: Dispatch<RunState>;
  readonly #pickup: Pickup;
  /** The lane whose ready cards were last queued. Null while cards may have been taken and dropped. */
  #refilled: { lane: string; at: number } | null = null;

  constructor(services: Services, dispatch: Dispatch<RunState>, pickup: Pickup) {
    this.#services = services;
    this.#dispatch = dispatch;
    this.#pickup = pickup;
  }

  async look(config: TeamConfig): Promise<void> {
    const { core } = this.#services;
    const pauses = await pausesOf(core);
    if (pauses.has(SERVICE) || pauses.has(PICKUP)) this.#refilled = null;
    if (pauses.has(SERVICE) || (await core.host.refusal(ownConversation("queue")))) return;
    let free = await this.#takeRuns(config);
    if (free === 0 || pauses.has(PICKUP) || !core.board) return;
    const board = await openLane(core, config, null);
    await this.#refill(board, config.settings.lane);
    for (let round = 0; round < MAX_ROUNDS && free > 0; round++) {
      if ((await this.#takeCards(config, board, Math.min(free, CARDS_AT_ONCE))) === 0) return;
      free = await this.#takeRuns(config);
    }
  }

  /** Gives how many places are still free. */
  #takeRuns(config: TeamConfig): Promise<number> {
    const { core, queue } = this.#services;
    const { max_service_runs: places, max_live_runs: maxRunning } = config.settings;
    return core.locks.hold(SLOT_LOCK, async () => {
      if (core.duty.service !== "on" || core.closing.aborted) return 0;
      const count =
        places - (await core.ledger.count({ owner: core.owner, statuses: ["waiting", "running"] }));
      if (count <= 0) return 0;
      const runs = await this.#dispatch.takeRuns({ count, maxRunning });
      await Promise.all(runs.map((run) => queue.launch(config, run.id, async () => run)));
      return count - runs.length;
    });
  }

  /** Gives how many it took. After a fault, even a lost reply, some may have left the queue with no run. */
  async #takeCards(config: TeamConfig, board: string, count: number): Promise<number> {
    try {
      const cards = await this.#dispatch.takeCards(count);
      await Promise.all(
        cards.filter((card) => card.board === board).map((card) => this.#start(config, card)),
      );
      return cards.length;
    } catch (error) {
      this.#refilled = null;
      throw error;
    }
  }

  async #start(config: TeamConfig, { hasRested, ...ref }: QueuedCard): Promise<void> {
    const seconds = await this.#pickup.take(config, ref, { hasRested });
    if (seconds > 0) await this.#dispatch.restCard(ref, seconds);
  }

  async #refill(board: string, assignee: string): Promise<void> {
    const { core, landings } = this.#services;
    const [lane, at] = [JSON.stringify([board, assignee]), core.clock.now()];
    if (this.#refilled?.lane === lane && Math.abs(at - this.#refilled.at) < REFILL_SECONDS) return;
    await this.#dispatch.queueReadyCards(board, assignee);
    this.#refilled = { lane, at };
    void landings.look();
  }
}
