import type { Attempt, CardStatus } from "@hermes-teammates/lane";
import { sql } from "drizzle-orm";
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

export const boards = sqliteTable("boards", {
  name: text().primaryKey(),
  archived: integer({ mode: "boolean" }).notNull().default(false),
  current: integer({ mode: "boolean" }).notNull().default(false),
});

export const cards = sqliteTable(
  "cards",
  {
    /** Orders cards by age, whatever the clock does. */
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    board: text()
      .notNull()
      .references(() => boards.name),
    title: text().notNull(),
    body: text().notNull(),
    assignee: text(),
    status: text().$type<CardStatus>().notNull(),
    idempotencyKey: text("idempotency_key"),
  },
  (card) => [
    index("cards_by_assignee").on(card.board, card.assignee),
    uniqueIndex("cards_by_key").on(card.board, card.idempotencyKey).where(sql`status <> 'archived'`),
  ],
);

export const links = sqliteTable(
  "links",
  {
    child: text()
      .notNull()
      .references(() => cards.id),
    parent: text()
      .notNull()
      .references(() => cards.id),
  },
  (link) => [primaryKey({ columns: [link.child, link.parent] }), index("links_by_parent").on(link.parent)],
);

export const attempts = sqliteTable(
  "attempts",
  {
    id: integer().primaryKey(),
    card: text()
      .notNull()
      .references(() => cards.id),
    outcome: text().$type<Attempt["outcome"]>().notNull(),
    claimer: text(),
    /** Set only while the attempt is running. */
    expiresAt: real("expires_at"),
    summary: text(),
    metadata: text({ mode: "json" }).$type<Record<string, unknown>>(),
  },
  (attempt) => [
    index("attempts_by_card").on(attempt.card),
    index("attempts_by_expiry").on(attempt.expiresAt),
  ],
);

export const comments = sqliteTable(
  "comments",
  {
    id: integer().primaryKey(),
    card: text()
      .notNull()
      .references(() => cards.id),
    author: text().notNull(),
    body: text().notNull(),
  },
  (comment) => [index("comments_by_card").on(comment.card)],
);
