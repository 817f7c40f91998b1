import { advance, type Card, type CardRef, type CardStatus, type CardSummary } from "@hermes-teammates/lane";
import { newestRunOn } from "../cards/card-runs.js";
import { isInLane, openLane, requireBoard } from "../cards/lane-access.js";
import { startCard } from "../cards/start-card.js";
import { isStepBody } from "../chains/plan.js";
import type { Services } from "../commands/call.js";
import { findTeammate, type TeamConfig } from "../config.js";
import { Refusal } from "../errors.js";
import { cardItem } from "../inbox/of-service.js";
import { jobOf } from "../money/account.js";
import { budgetRefusal } from "../money/budgets.js";
import { isGone } from "../owners/take-over.js";
import { isFault } from "../reply.js";
import { requireLaunchable } from "../runs/requirements.js";
import { isSettled, type TeamRun } from "../runs/run-state.js";
import { requireParentsLanded } from "../worktrees/parents.js";
import { isOwnConversation, ownConversation } from "./duty.js";
import { refusalOn, sayRefusal, taskOn } from "./lane-cards.js";
import { PICKUP, pausesOf } from "./pauses.js";
import { hasRoom, withRoom } from "./room.js";
import { requireKnownRights } from "./stand-in.js";

/** How long a card that is not for us to start is left alone, unless its title changes. */
const REST_SECONDS = 10;
/** A card that is being sent back is ready for a moment, and its rework is someone else's to start. */
const PUT_BACK_SECONDS = 3;
/** A model that makes a card often assigns it in its next call. */
const CHAT_FIRST_SECONDS = 60;

/** Starts the ready cards of the lane on the current board, oldest first. */
export class Pickup {
  readonly #services: Services;
  readonly #resting = new Set<string>();
  /** The cards that someone else has had their time to start. */
  readonly #waitedFor = new Set<string>();
  /** The open cards at the last look. */
  #statuses: Map<string, CardStatus> | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  async look(config: TeamConfig): Promise<void> {
    const { core, chains } = this.#services;
    if (!core.board) return;
    const board = await openLane(core, config, null);
    const open = await core.board.listOpenCards(board, config.settings.lane);
    this.#noticeMoves(open);

    const ready = open.filter(
      ({ id, title, status }) => status === "ready" && !this.#resting.has(id + title),
    );
    if (ready.length === 0 || (await pausesOf(core)).has(PICKUP)) return;
    for (const { id, title } of ready.toReversed()) {
      // Work that has begun comes first, or a long lane would hold up every chain.
      if (chains.needsRoom || !(await hasRoom(core))) return;
      const seconds = await this.take(config, { board, id });
      if (seconds === 0) continue;
      this.#resting.add(id + title);
      core.clock.after(seconds, () => this.#resting.delete(id + title));
    }
  }

  /** For a service whose cards come through a queue. Only its chains need the lane to be read. */
  async lookForMoves(config: TeamConfig): Promise<void> {
    const { core, chains } = this.#services;
    if (!core.board || chains.isIdle) return;
    this.#noticeMoves(
      await core.board.listOpenCards(await openLane(core, config, null), config.settings.lane),
    );
  }

  /** The board tells nobody of an approval. */
  #noticeMoves(open: readonly CardSummary[]): void {
    const { chains, landings } = this.#services;
    const before = this.#statuses;
    const now = new Map(open.map(({ id, status }) => [id, status]));
    this.#statuses = now;
    const hasMoved = (id: string): boolean => before?.get(id) !== now.get(id);
    if (before?.size === now.size && !open.some(({ id }) => hasMoved(id))) return;
    chains.noticeCards(hasMoved);
    void landings.look();
  }

  /** Starts the card if it can, and gives how long to leave it alone. A queue knows whether it has been left alone before. */
  async take(config: TeamConfig, ref: CardRef, queued?: { hasRested: boolean }): Promise<number> {
    const { core } = this.#services;
    const seen = await newestRunOn(core, ref);
    if (seen && !isSettled(seen)) return 0;
    const card = await requireBoard(core).getCard(ref);
    if (card?.status !== "ready" || !isInLane(card, config)) return 0;
    if (isStepBody(card.body) || (seen && !(await this.#isPutBackForUs(card, seen)))) return REST_SECONDS;
    if ((seen || card.madeIn) && !(queued?.hasRested ?? this.#waitedFor.delete(card.id))) {
      if (!queued) this.#waitedFor.add(card.id);
      return seen ? PUT_BACK_SECONDS : CHAT_FIRST_SECONDS;
    }
    // A model's card is work that its chat asked for, and gets no more than that chat has.
    const conversation = seen?.conversation ?? card.madeIn ?? ownConversation(ref.id);
    if (await core.host.refusal(conversation)) return PUT_BACK_SECONDS;
    try {
      const task = seen
        ? { teammate: findTeammate(config, seen.teammate), goal: seen.goal }
        : taskOn(config, card);
      if (!seen && card.madeIn) await requireKnownRights(core, card.madeIn);
      // The inbox says why it waits.
      if (await budgetRefusal(core, config, { teammate: task.teammate.name, job: jobOf(ref) }))
        return PUT_BACK_SECONDS;
      await requireLaunchable(core, config, { ...task, conversation });
      await requireParentsLanded(core, ref.board, card);
      await withRoom(core, conversation, () => startCard(core, config, { ...task, conversation, ref, seen }));
      return 0;
    } catch (error) {
      if (!(error instanceof Refusal) || isFault(error) || core.closing.aborted) throw error;
      // Its parent's run is what needs a person.
      if (error.code === "kanban_task_not_ready") return PUT_BACK_SECONDS;
      await this.#refuse(config, ref, card, error);
      return REST_SECONDS;
    }
  }

  /** A card that has had a run is started again only if a person put it back, and no chat is still working on it. */
  async #isPutBackForUs(card: Card, { state, owner, conversation }: TeamRun): Promise<boolean> {
    const { core } = this.#services;
    const [need] = advance([
      {
        status: card.status,
        approved: false,
        abandoned: card.attempts.at(-1)?.outcome === "abandoned",
        after: [],
        lastRun: state?.lane ? { live: false, lane: state.lane, beforeAsking: false } : null,
      },
    ]);
    if (need !== "start" || !state || !(await core.duty.isServiceWork(conversation))) return false;
    return owner === core.owner || isOwnConversation(conversation) || isGone(core.ledger, core.host, owner);
  }

  async #refuse(config: TeamConfig, ref: CardRef, card: Card, refusal: Refusal): Promise<void> {
    const { core, messenger } = this.#services;
    if (refusalOn(card, refusal.code)) return;
    core.events.emit("did", `Card ${card.id} was not started. ${refusal.message}`);
    await messenger.tell(config, cardItem(card, core.secrets.mask(refusal.message)));
    await sayRefusal(core, config, { ...ref, title: card.title }, refusal);
  }
}
