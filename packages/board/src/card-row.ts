import type { CardRef, CardStatus } from "@hermes-teammates/lane";
import { and, eq, sql } from "drizzle-orm";
import type { Database } from "./database.js";
import { boards, cards } from "./schema.js";
import { statement } from "./statement.js";

export interface CardRow {
  id: string;
  board: string;
  status: CardStatus;
}

/** A card in one of these no longer holds back its dependants. */
export const FINISHED: CardStatus[] = ["done", "archived"];

const selectRow = statement((db) =>
  db
    .select({ id: cards.id, board: cards.board, status: cards.status })
    .from(cards)
    .innerJoin(boards, eq(boards.name, cards.board))
    .where(
      and(
        eq(cards.id, sql.placeholder("id")),
        eq(cards.board, sql.placeholder("board")),
        eq(boards.archived, false),
      ),
    ),
);

/** The card, unless its board is missing or archived. */
export function findRow(db: Database, { id, board }: CardRef): CardRow | undefined {
  return selectRow(db).get({ id, board });
}

export function setStatus(db: Database, id: string, status: CardStatus): void {
  db.update(cards).set({ status }).where(eq(cards.id, id)).run();
}
