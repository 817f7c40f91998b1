import type { CardRef, CardStatus } from "@hermes-teammates/lane";
import { type Session, statement } from "@hermes-teammates/ledger/sqlite";
import { and, eq, sql } from "drizzle-orm";
import { boards, cards } from "./schema.js";

export interface CardRow {
  id: string;
  board: string;
  status: CardStatus;
}

const selectRow = statement((orm) =>
  orm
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
export function findRow(db: Session, { id, board }: CardRef): CardRow | undefined {
  return selectRow(db).get({ id, board });
}

const updateStatus = statement((orm) =>
  orm
    .update(cards)
    .set({ status: sql`${sql.placeholder("status")}` })
    .where(eq(cards.id, sql.placeholder("id"))),
);

export function setStatus(db: Session, id: string, status: CardStatus): void {
  updateStatus(db).run({ id, status });
}
