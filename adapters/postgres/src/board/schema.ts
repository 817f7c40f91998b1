import type { Attempt, CardStatus } from "@hermes-teammates/lane";
import { sql } from "drizzle-orm";
import { boolean, doublePrecision, index, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import { json, rising, teammates } from "../database/schema.js";

// The tables have the names and columns of the SQLite board's, whose schema says what they mean.

export const boards = teammates.table("boards", {
  name: text("name").primaryKey(),
  archived: boolean("archived").notNull().default(false),
  current: boolean("current").notNull().default(false),
});

export const cards = teammates.table(
  "cards",
  {
    seq: rising("seq"),
    id: text("id").primaryKey(),
    board: text("board").notNull(),
    title: text("title").notNull(),
    body: text("body").notNull(),
    assignee: text("assignee"),
    status: text("status").$type<CardStatus>().notNull(),
    idempotencyKey: text("idempotency_key"),
  },
  (card) => [
    index("open_cards").on(card.board, card.assignee).where(sql`status not in ('done', 'archived')`),
    uniqueIndex("cards_by_key")
      .on(card.board, card.idempotencyKey)
      .where(sql`status <> 'archived' and idempotency_key is not null`),
  ],
);

const cardId = (name: string) =>
  text(name)
    .notNull()
    .references(() => cards.id);

export const links = teammates.table(
  "links",
  { child: cardId("child"), parent: cardId("parent") },
  (link) => [primaryKey({ columns: [link.child, link.parent] }), index("links_by_parent").on(link.parent)],
);

export const attempts = teammates.table(
  "attempts",
  {
    id: rising("id").primaryKey(),
    card: cardId("card"),
    outcome: text("outcome").$type<Attempt["outcome"]>().notNull(),
    claimer: text("claimer"),
    expiresAt: doublePrecision("expires_at"),
    summary: text("summary"),
    metadata: json("metadata").$type<Record<string, unknown>>(),
  },
  (attempt) => [
    index("attempts_by_card").on(attempt.card),
    index("attempts_by_expiry").on(attempt.expiresAt).where(sql`expires_at is not null`),
  ],
);

export const comments = teammates.table(
  "comments",
  {
    id: rising("id").primaryKey(),
    card: cardId("card"),
    author: text("author").notNull(),
    body: text("body").notNull(),
  },
  (comment) => [index("comments_by_card").on(comment.card)],
);
