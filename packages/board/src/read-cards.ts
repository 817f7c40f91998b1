import type { Card, CardRef, CardSummary } from "@hermes-teammates/lane";
import { storable } from "@hermes-teammates/text";
import { and, desc, eq, notInArray, sql } from "drizzle-orm";
import { FINISHED } from "./card-row.js";
import type { Database } from "./database.js";
import { parentIds } from "./links.js";
import { isOpen } from "./named-boards.js";
import { attempts, cards, comments } from "./schema.js";
import { statement } from "./statement.js";

const summaryColumns = { id: cards.id, title: cards.title, status: cards.status };

const cardId = sql.placeholder("id");

const selectCard = statement((db) =>
  db
    .select({ ...summaryColumns, body: cards.body, assignee: cards.assignee })
    .from(cards)
    .where(and(eq(cards.id, cardId), eq(cards.board, sql.placeholder("board")))),
);
const selectAttempts = statement((db) =>
  db.select().from(attempts).where(eq(attempts.card, cardId)).orderBy(attempts.id),
);
const selectComments = statement((db) =>
  db
    .select({ author: comments.author, body: comments.body })
    .from(comments)
    .where(eq(comments.card, cardId))
    .orderBy(comments.id),
);

export function getCard(db: Database, { id, board }: CardRef): Card | null {
  const row = selectCard(db).get({ id, board });
  if (!row || !isOpen(db, board)) return null;
  const history = selectAttempts(db).all({ id });
  const running = history.find((attempt) => attempt.outcome === "running");
  return {
    ...row,
    parents: parentIds(db, id),
    claim: running ? { claimer: running.claimer ?? "", attempt: running.id } : null,
    attempts: history.map(({ id, outcome, summary, metadata }) => ({ id, outcome, summary, metadata })),
    comments: selectComments(db).all({ id }),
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
