import type { EmbeddedBoard } from "@hermes-teammates/board";
import { randomCardId } from "@hermes-teammates/board/store";
import { storable } from "@hermes-teammates/text";
import { lockNames } from "../database/locks.js";
import type { Store } from "../database/open-database.js";
import type { Session } from "../database/session.js";
import { lockCard } from "./card-row.js";
import { block, claim, expireClaims, hasExpiredClaims, heartbeat, requestReview } from "./claims.js";
import { link, unlink } from "./links.js";
import { archiveBoard, createBoard, findBoard, switchBoard } from "./named-boards.js";
import { findCard, getCard, listOpenCards } from "./read-cards.js";
import { approve, archive, comment, createCard, reassign, requeue } from "./write-cards.js";

type Work<Value> = (session: Session) => Promise<Value>;

/** No board has this name, so its lock can stand for the list of them. */
const ALL_BOARDS = "";

export function postgresBoard(store: Store, newId: () => string = randomCardId): EmbeddedBoard {
  const { database, clock } = store;
  const read = <Value>(work: Work<Value>): Promise<Value> => database.read(work);
  const write = <Value>(work: Work<Value>): Promise<Value> => database.write(work);
  /** Writes that read one card's status to set another's take turns. Those on one card need only that card's lock. */
  const writeInTurn = <Value>(board: string, work: Work<Value>): Promise<Value> =>
    write((session) => {
      lockNames(session, [storable(`board:${board}`)]);
      return work(session);
    });

  return {
    findBoard: (name) => read((session) => findBoard(session, name)),
    createBoard: (name) => write((session) => createBoard(session, name)),
    archiveBoard: (name) => writeInTurn(ALL_BOARDS, (session) => archiveBoard(session, name)),
    switchBoard: (name) => writeInTurn(ALL_BOARDS, (session) => switchBoard(session, name)),
    isDispatched: async () => false,
    async getCard(ref) {
      const found = await read((session) => getCard(session, clock, ref));
      if (!found?.hasExpired) return found?.card ?? null;
      return write(async (session) => {
        await lockCard(session, store, ref);
        return (await getCard(session, clock, ref))?.card ?? null;
      });
    },
    async listOpenCards(board, assignee) {
      if (await read((session) => hasExpiredClaims(session, clock)))
        await write((session) => expireClaims(session, store));
      return read((session) => listOpenCards(session, board, assignee));
    },
    findCard: (board, key) => read((session) => findCard(session, board, key)),
    createCard: (card) => writeInTurn(card.board, (session) => createCard(session, store, card, newId)),
    claim: (card, claimer, ttl) => write((session) => claim(session, store, card, claimer, ttl)),
    heartbeat: (card, held, ttl) => write((session) => heartbeat(session, store, card, held, ttl)),
    requestReview: (card, held, handOff) =>
      write((session) => requestReview(session, store, card, held, handOff)),
    block: (card, held, reason) => write((session) => block(session, store, card, held, reason)),
    unblock: (card) => writeInTurn(card.board, (session) => requeue(session, store, card, "blocked")),
    reopen: (card) => writeInTurn(card.board, (session) => requeue(session, store, card, "review")),
    approve: (card, attempt, note) =>
      writeInTurn(card.board, (session) => approve(session, store, card, attempt, note)),
    comment: (card, remark) => write((session) => comment(session, store, card, remark)),
    archive: (card) => writeInTurn(card.board, (session) => archive(session, store, card)),
    link: (card, parent) => writeInTurn(card.board, (session) => link(session, store, card, parent)),
    unlink: (card, parent) => writeInTurn(card.board, (session) => unlink(session, store, card, parent)),
    reassign: (card, assignee) => write((session) => reassign(session, store, card, assignee)),
    close: store.close,
  };
}
