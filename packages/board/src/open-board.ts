import { randomBytes } from "node:crypto";
import type { Board, CardRef } from "@hermes-teammates/lane";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { block, claim, expireClaims, expiry, heartbeat, requestReview } from "./claims.js";
import { openDatabase } from "./database.js";
import { link, unlink } from "./links.js";
import { archiveBoard, createBoard, findBoard, switchBoard } from "./named-boards.js";
import { findCard, getCard, listOpenCards } from "./read-cards.js";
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
  const { now = systemTime, newId = randomId } = options;
  const sqlite = await openDatabase(path);
  const db = drizzle(sqlite);
  const transaction = sqlite.transaction((work: () => unknown) => {
    expireClaims(db, now());
    return work();
  });
  /** Reads come through here too: with no dispatcher, whichever call is next expires the claims. */
  const atomically = async <T>(work: () => T): Promise<T> => transaction.immediate(work) as T;

  return {
    findBoard: async (name) => findBoard(db, name),
    createBoard: (name) => atomically(() => createBoard(db, name)),
    archiveBoard: (name) => atomically(() => archiveBoard(db, name)),
    switchBoard: (name) => atomically(() => switchBoard(db, name)),
    isDispatched: async () => false,
    getCard: (card) => atomically(() => getCard(db, card)),
    listOpenCards: (board, assignee) => atomically(() => listOpenCards(db, board, assignee)),
    findCard: async (board, key) => findCard(db, board, key),
    createCard: (card) => atomically(() => createCard(db, card, newId)),
    claim: (card, claimer, ttl) => atomically(() => claim(db, card, claimer, expiry(now(), ttl))),
    heartbeat: (card, held, ttl) => atomically(() => heartbeat(db, card, held, expiry(now(), ttl))),
    requestReview: (card, held, handOff) => atomically(() => requestReview(db, card, held, handOff)),
    block: (card, held, reason) => atomically(() => block(db, card, held, reason)),
    unblock: (card) => atomically(() => requeue(db, card, "blocked")),
    reopen: (card) => atomically(() => requeue(db, card, "review")),
    approve: (card, attempt, note) => atomically(() => approve(db, card, attempt, note)),
    comment: (card, remark) => atomically(() => comment(db, card, remark)),
    archive: (card) => atomically(() => archive(db, card)),
    link: (card, parentId) => atomically(() => link(db, card, parentId)),
    unlink: (card, parentId) => atomically(() => unlink(db, card, parentId)),
    reassign: (card, assignee) => atomically(() => reassign(db, card, assignee)),
    async close() {
      sqlite.close();
    },
  };
}

function systemTime(): number {
  return Date.now() / 1000;
}

function randomId(): string {
  return `t_${randomBytes(6).toString("hex")}`;
}
