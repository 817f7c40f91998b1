import type { Card, CardRef, CardSummary } from "@hermes-teammates/lane";
import { storable } from "@hermes-teammates/text";
import { and, desc, eq, notInArray, sql } from "drizzle-orm";
import { FINISHED } from "./card-row.js";
import type { Database } from "./database.js";
import { parentIds } from "./links.js";
import { isOpen } from "./named-boards.js";
import { attempts, cards, comments } from "./schema.js";

const summaryColumns = { id: cards.id, title: cards.title, status: cards.status };

export function getCard(db: Database, card: CardRef): Card | null {
  const row = db
    .select({ ...summaryColumns, body: cards.body, assignee: cards.assignee })
    .from(cards)
    .where(and(eq(cards.id, card.id), eq(cards.board, card.board)))
    .get();
  if (!row || !isOpen(db, card.board)) return null;
  const history = db.select().from(attempts).where(eq(attempts.card, row.id)).orderBy(attempts.id).all();
  const running = history.find((attempt) => attempt.outcome === "running");
  return {
    ...row,
    parents: parentIds(db, row.id),
    claim: running ? { claimer: running.claimer ?? "", attempt: running.id } : null,
    attempts: history.map(({ id, outcome, summary, metadata }) => ({ id, outcome, summary, metadata })),
    comments: db
      .select({ author: comments.author, body: comments.body })
      .from(comments)
      .where(eq(comments.card, row.id))
      .orderBy(comments.id)
      .all(),
  };
}

export function listOpenCards(db: Database, board: string, assignee: string): CardSummary[] {
  if (!isOpen(db, board)) return [];
  return db
    .select(summaryColumns)
    .from(cards)
    .where(
      and(eq(cards.board, board), eq(cards.assignee, storable(assignee)), notInArray(cards.status, FINISHED)),
    )
    .orderBy(desc(cards.seq))
    .all();
}

export function findCard(db: Database, board: string, key: string): string | null {
  if (!isOpen(db, board)) return null;
  // SQLite picks a partial index by its literal condition.
  const unarchived = sql`${cards.status} <> 'archived'`;
  const matches = and(eq(cards.board, board), eq(cards.idempotencyKey, storable(key)), unarchived);
  return db.select({ id: cards.id }).from(cards).where(matches).get()?.id ?? null;
}
