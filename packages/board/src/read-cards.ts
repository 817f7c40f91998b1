import type { Card, CardRef, CardSummary } from "@hermes-teammates/lane";
import { type Session, statement } from "@hermes-teammates/ledger/sqlite";
import { storable } from "@hermes-teammates/text";
import { and, desc, eq, notInArray, sql } from "drizzle-orm";
import { parentIds } from "./links.js";
import { isOpen } from "./named-boards.js";
import { attempts, cards, comments } from "./schema.js";
import { FINISHED } from "./store.js";

const summaryColumns = { id: cards.id, title: cards.title, status: cards.status };

const cardId = sql.placeholder("id");
const isOnBoard = eq(cards.board, sql.placeholder("board"));

const selectCard = statement((orm) =>
  orm
    .select({ ...summaryColumns, body: cards.body, assignee: cards.assignee })
    .from(cards)
    .where(and(eq(cards.id, cardId), isOnBoard)),
);
const selectAttempts = statement((orm) =>
  orm.select().from(attempts).where(eq(attempts.card, cardId)).orderBy(attempts.id),
);
const selectComments = statement((orm) =>
  orm
    .select({ author: comments.author, body: comments.body })
    .from(comments)
    .where(eq(comments.card, cardId))
    .orderBy(comments.id),
);

export function getCard(db: Session, { id, board }: CardRef): Card | null {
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

const selectOpenCards = statement((orm) =>
  orm
    .select(summaryColumns)
    .from(cards)
    .where(
      and(isOnBoard, eq(cards.assignee, sql.placeholder("assignee")), notInArray(cards.status, FINISHED)),
    )
    .orderBy(desc(cards.seq)),
);

export function listOpenCards(db: Session, board: string, assignee: string): CardSummary[] {
  return isOpen(db, board) ? selectOpenCards(db).all({ board, assignee: storable(assignee) }) : [];
}

// SQLite picks a partial index by its literal condition.
const selectByKey = statement((orm) =>
  orm
    .select({ id: cards.id })
    .from(cards)
    .where(
      and(isOnBoard, eq(cards.idempotencyKey, sql.placeholder("key")), sql`${cards.status} <> 'archived'`),
    ),
);

export function findCard(db: Session, board: string, key: string): string | null {
  if (!isOpen(db, board)) return null;
  return selectByKey(db).get({ board, key: storable(key) })?.id ?? null;
}
