import type { Board, CardRef } from "@hermes-teammates/lane";
import { LockQueue } from "@hermes-teammates/ledger/sqlite";
import { block, claim, expireClaims, hasExpiredClaims, heartbeat, requestReview } from "./claims.js";
import { openDatabase } from "./database.js";
import { link, unlink } from "./links.js";
import { archiveBoard, createBoard, findBoard, switchBoard } from "./named-boards.js";
import { findCard, getCard, listOpenCards } from "./read-cards.js";
import { randomCardId, requireTtl } from "./store.js";
import { approve, archive, comment, createCard, reassign, requeue } from "./write-cards.js";

/** A `Board` in one SQLite file, with the moves that a person makes on a Kanban. */
export interface EmbeddedBoard extends Board {
  /** False if the name is taken, even by an archived board. */
  createBoard(name: string): Promise<boolean>;
  /** False for `default`. Archiving the current board makes `default` current. */
  archiveBoard(name: string): Promise<boolean>;
  /** Makes this the current board, for every process that has the file open. */
  switchBoard(name: string): Promise<boolean>;
  /** Makes the card wait for a parent on its board. False for a cycle, an unknown card or a running one. */
  link(card: CardRef, parentId: string): Promise<boolean>;
  /** False if there was no such link. */
  unlink(card: CardRef, parentId: string): Promise<boolean>;
  /** False while the card is running. */
  reassign(card: CardRef, assignee: string | null): Promise<boolean>;
  close(): Promise<void>;
}

/** What a test injects. */
export interface BoardOptions {
  /** Fractional Unix seconds. */
  now?: () => number;
  /** A card id that the file does not hold yet. */
  newId?: () => string;
}

/** Opens the board file at `path`, creating it if need be. `":memory:"` gives a private, empty one. */
export async function openBoard(path: string, options: BoardOptions = {}): Promise<EmbeddedBoard> {
  const { now = systemTime, newId = randomCardId } = options;
  const db = await openDatabase(path);
  const [reads, writes] = [new LockQueue(), new LockQueue()];

  const read = <T>(work: () => T): Promise<T> => reads.run(() => db.transaction("deferred", work));
  /** With no dispatcher, whichever call is next expires the claims. */
  const write = <T>(work: () => T): Promise<T> =>
    writes.run(() =>
      db.transaction("immediate", () => {
        expireClaims(db, now());
        return work();
      }),
    );
  /** Takes the write lock only if a claim has expired. */
  const readCards = <T>(work: () => T): Promise<T> =>
    read(() => (hasExpiredClaims(db, now()) ? null : { cards: work() })).then((found) =>
      found ? found.cards : write(work),
    );

  return {
    findBoard: (name) => read(() => findBoard(db, name)),
    createBoard: (name) => write(() => createBoard(db, name)),
    archiveBoard: (name) => write(() => archiveBoard(db, name)),
    switchBoard: (name) => write(() => switchBoard(db, name)),
    isDispatched: async () => false,
    getCard: (card) => readCards(() => getCard(db, card)),
    listOpenCards: (board, assignee) => readCards(() => listOpenCards(db, board, assignee)),
    findCard: (board, key) => read(() => findCard(db, board, key)),
    createCard: (card) => write(() => createCard(db, card, newId)),
    claim: (card, claimer, ttl) => write(() => claim(db, card, claimer, now() + requireTtl(ttl))),
    heartbeat: (card, held, ttl) => write(() => heartbeat(db, card, held, now() + requireTtl(ttl))),
    requestReview: (card, held, handOff) => write(() => requestReview(db, card, held, handOff)),
    block: (card, held, reason) => write(() => block(db, card, held, reason)),
    unblock: (card) => write(() => requeue(db, card, "blocked")),
    reopen: (card) => write(() => requeue(db, card, "review")),
    approve: (card, attempt, note) => write(() => approve(db, card, attempt, note)),
    comment: (card, remark) => write(() => comment(db, card, remark)),
    archive: (card) => write(() => archive(db, card)),
    link: (card, parentId) => write(() => link(db, card, parentId)),
    unlink: (card, parentId) => write(() => unlink(db, card, parentId)),
    reassign: (card, assignee) => write(() => reassign(db, card, assignee)),
    async close() {
      // Behind the calls that are still waiting.
      await reads.run(() => undefined);
      await writes.run(() => db.client.close());
    },
  };
}

function systemTime(): number {
  return Date.now() / 1000;
}
