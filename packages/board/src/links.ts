import type { CardRef } from "@hermes-teammates/lane";
import { and, eq, notInArray, sql } from "drizzle-orm";
import { FINISHED, findRow, setStatus } from "./card-row.js";
import type { Database } from "./database.js";
import { cards, links } from "./schema.js";
import { statement } from "./statement.js";

const selectParents = statement((db) =>
  db
    .select()
    .from(links)
    .where(eq(links.child, sql.placeholder("id")))
    .orderBy(links.parent),
);

export function parentIds(db: Database, id: string): string[] {
  return selectParents(db)
    .all({ id })
    .map((row) => row.parent);
}

export function hasUnfinishedParent(db: Database, id: string): boolean {
  const unfinished = db
    .select({ id: cards.id })
    .from(links)
    .innerJoin(cards, eq(cards.id, links.parent))
    .where(and(eq(links.child, id), notInArray(cards.status, FINISHED)))
    .get();
  return unfinished !== undefined;
}

/** Makes the card `ready`, or `todo` under an unfinished parent. */
export function enqueue(db: Database, id: string): void {
  setStatus(db, id, hasUnfinishedParent(db, id) ? "todo" : "ready");
}

export function promoteDependants(db: Database, id: string): void {
  const waiting = db
    .select({ id: cards.id })
    .from(links)
    .innerJoin(cards, eq(cards.id, links.child))
    .where(and(eq(links.parent, id), eq(cards.status, "todo")))
    .all();
  for (const dependant of waiting) enqueue(db, dependant.id);
}

export function link(db: Database, card: CardRef, parent: string): boolean {
  const row = findRow(db, card);
  if (!row || row.status === "running" || !findRow(db, { board: card.board, id: parent })) return false;
  if (selfAndAncestors(db, parent).has(row.id)) return false;
  db.insert(links).values({ child: row.id, parent }).onConflictDoNothing().run();
  if (row.status === "ready") enqueue(db, row.id);
  return true;
}

export function unlink(db: Database, card: CardRef, parent: string): boolean {
  const row = findRow(db, card);
  if (!row) return false;
  const { changes } = db
    .delete(links)
    .where(and(eq(links.child, row.id), eq(links.parent, parent)))
    .run();
  if (row.status === "todo") enqueue(db, row.id);
  return changes > 0;
}

function selfAndAncestors(db: Database, id: string): Set<string> {
  const found = new Set([id]);
  for (const next of found) {
    for (const parent of parentIds(db, next)) found.add(parent);
  }
  return found;
}
