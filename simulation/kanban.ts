import { type EmbeddedBoard, openBoard } from "@hermes-teammates/board";
import type { Board, Card, CardRef } from "@hermes-teammates/lane";
import { checkApproval, checkHandOff } from "./checks/board-writes.js";
import type { World } from "./world.js";

export const SIDE_BOARD = "side";

/** The embedded board with Hermes' habits, and a witness to what teams do to it. */
export class Kanban {
  /** Writes wait for this moment. */
  lockedUntil = 0;
  /** Cards in triage, each with the reason of the block that put it there. */
  readonly triage = new Map<string, string>();

  readonly #world: World;
  readonly #board: EmbeddedBoard;
  readonly #lastBlockKind = new Map<string, boolean>();
  /** Most calls are polls of a card that has not changed, and reading it is most of a seed's cost. */
  readonly #reads = new Map<string, Promise<Card | null>>();
  readonly #expiries: number[] = [];
  #expired = 0;

  private constructor(world: World, board: EmbeddedBoard) {
    this.#world = world;
    this.#board = board;
  }

  static async open(world: World): Promise<Kanban> {
    const board = await openBoard(":memory:", { now: world.clock.now, newId: () => `t_${world.next()}` });
    await board.createBoard(SIDE_BOARD);
    return new Kanban(world, board);
  }

  /** What a person can do, and a team too. */
  readonly moves = {
    findBoard: (name) => this.#board.findBoard(name),
    isDispatched: (assignee) => this.#board.isDispatched(assignee),
    findCard: (board, key) => this.#board.findCard(board, key),
    listOpenCards: async (board, assignee) => {
      this.#noticeExpiries();
      const cards = await this.#board.listOpenCards(board, assignee);
      return cards.map((card) => (this.triage.has(card.id) ? { ...card, status: "triage" } : card));
    },
    getCard: (ref) => this.#read(ref),
    createCard: async (card) => {
      this.#noticeExpiries();
      const { cards } = this.#world.truth;
      const id = await this.#board.createCard(card);
      if (!cards.has(id))
        cards.set(id, {
          ref: { board: card.board, id },
          parents: card.parents,
          putBackAt: 0,
          startedAt: 0,
          launchedAt: 0,
          workedAt: 0,
        });
      return id;
    },
    comment: (ref, comment) => this.#write(ref).comment(ref, comment),
    reopen: (ref) => this.#putBack(ref, this.#write(ref).reopen(ref)),
    unblock: async (ref) => !this.triage.has(ref.id) && this.#putBack(ref, this.#write(ref).unblock(ref)),
    approve: (ref, attempt, note) => this.#write(null).approve(ref, attempt, note),
    archive: (ref) => {
      this.triage.delete(ref.id);
      return this.#write(null).archive(ref);
    },
  } satisfies Partial<Board>;

  /** The board as a team gets it. */
  readonly port: Board = {
    ...this.moves,
    claim: (ref, claimer, ttl) => this.#write(ref, ttl).claim(ref, claimer, ttl),
    heartbeat: (ref, claim, ttl) => this.#write(ref, ttl).heartbeat(ref, claim, ttl),
    requestReview: async (ref, claim, handOff) => {
      if (this.#refusesReview(claim.attempt)) return { accepted: false, reason: "the board's own rules" };
      const answer = await this.#write(ref).requestReview(ref, claim, handOff);
      if (answer.accepted) {
        this.#lastBlockKind.delete(ref.id);
        checkHandOff(this.#world, claim, "review", handOff.summary);
      }
      return answer;
    },
    block: async (ref, claim, reason) => {
      const accepted = await this.#write(ref).block(ref, claim, reason);
      if (accepted) {
        this.#countBlock(ref, reason);
        checkHandOff(this.#world, claim, "blocked", reason);
      }
      return accepted;
    },
    approve: async (ref, attempt, note) => {
      const [before, accepted] = await Promise.all([this.#read(ref), this.moves.approve(ref, attempt, note)]);
      if (accepted) checkApproval(this.#world, before, note);
      return accepted;
    },
  };

  leaveTriage(ref: CardRef): Promise<boolean> {
    this.triage.delete(ref.id);
    return this.moves.unblock(ref);
  }

  archiveSideBoard(): Promise<boolean> {
    this.#world.truth.archivedBoard = SIDE_BOARD;
    return this.#write(null).archiveBoard(SIDE_BOARD);
  }

  close(): Promise<void> {
    return this.#board.close();
  }

  /** By the attempt and not by chance, since a refusal is final. */
  #refusesReview(attempt: number): boolean {
    return (attempt + this.#world.climate.steps) % 17 === 0;
  }

  /** Hermes takes a second block of one kind in a row, but puts the card in triage. */
  #countBlock({ id }: CardRef, reason: string): void {
    const last = this.#lastBlockKind.get(id);
    const kind = this.#world.climate.alternatesBlockKinds && !last;
    this.#lastBlockKind.set(id, kind);
    if (kind === last) this.triage.set(id, reason);
    if (last !== undefined)
      this.#world.reach(kind === last ? "blocked twice: triage" : "blocked twice: blocked");
  }

  async #putBack({ id }: CardRef, move: Promise<boolean>): Promise<boolean> {
    const card = this.#world.truth.cards.get(id);
    const moved = await move;
    if (card && moved) card.putBackAt = this.#world.next();
    return moved;
  }

  async #read(ref: CardRef): Promise<Card | null> {
    this.#noticeExpiries();
    const key = `${ref.board}/${ref.id}`;
    if (!this.#reads.has(key)) this.#reads.set(key, this.#board.getCard(ref));
    const card = (await this.#reads.get(key)) ?? null;
    return card?.status === "blocked" && this.triage.has(ref.id) ? { ...card, status: "triage" } : card;
  }

  /** The board, for a write that changes this card or, given null, any card. */
  #write(ref: CardRef | null, ttlSeconds?: number): EmbeddedBoard {
    this.#noticeExpiries();
    if (ref) this.#reads.delete(`${ref.board}/${ref.id}`);
    else this.#reads.clear();
    if (ttlSeconds) this.#expiries.push(this.#world.clock.now() + ttlSeconds);
    return this.#board;
  }

  /** The clock can also be set back, to before a claim expired. */
  #noticeExpiries(): void {
    const now = this.#world.clock.now();
    const expired = this.#expiries.filter((at) => at <= now).length;
    if (expired !== this.#expired) this.#reads.clear();
    this.#expired = expired;
  }
}
