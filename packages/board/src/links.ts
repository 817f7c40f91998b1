import type { CardRef } from "@hermes-teammates/lane";
import { type Session, statement } from "@hermes-teammates/ledger/sqlite";
import { and, eq, notInArray, sql } from "drizzle-orm";
import { findRow, setStatus } from "./card-row.js";
import { cards, links } from "./schema.js";
import { FINISHED } from "./store.js";

const selectParents = statement((orm) =>
  orm
    .select()
    .from(links)
    .where(eq(links.child, sql.placeholder("id")))
    .orderBy(links.parent),
);

export function parentIds(db: Session, id: string): string[] {
  return selectParents(db)
    .all({ id })
    .map((row) => row.parent);
}

const selectUnfinishedParent = statement((orm) =>
  orm
    .select({ id: cards.id })
    .from(links)
    .innerJoin(cards, eq(cards.id, links.parent))
    .where(and(eq(links.child, sql.placeholder("id")), notInArray(cards.status, FINISHED))),
);

export function hasUnfinishedParent(db: Session, id: string): boolean {
  return selectUnfinishedParent(db).get({ id }) !== undefined;
}

/** Makes the card `ready`, or `todo` under an unfinished parent. */
export function enqueue(db: Session, id: string): void {
  setStatus(db, id, hasUnfinishedParent(db, id) ? "todo" : "ready");
}

const selectWaiting = statement((orm) =>
  orm
    .select({ id: cards.id })
    .from(links)
    .innerJoin(cards, eq(cards.id, links.child))
    .where(and(eq(links.parent, sql.placeholder("id")), eq(cards.status, "todo"))),
);

export function promoteDependants(db: Session, id: string): void {
  for (const dependant of selectWaiting(db).all({ id })) enqueue(db, dependant.id);
}

const insertLink = statement((orm) =>
  orm
    .insert(links)
    .values({ child: sql.placeholder("child"), parent: sql.placeholder("parent") })
    .onConflictDoNothing(),
);

export function addLink(db: Session, child: string, parent: string): void {
  insertLink(db).run({ child, parent });
}

export function link(db: Session, card: CardRef, parent: string): boolean {
  const row = findRow(db, card);
  if (!row || row.status === "running" || !findRow(db, { board: card.board, id: parent })) return false;
  if (selfAndAncestors(db, parent).has(row.id)) return false;
  addLink(db, row.id, parent);
  if (row.status === "ready") enqueue(db, row.id);
  return true;
}

export function unlink(db: Session, card: CardRef, parent: string): boolean {
  const row = findRow(db, card);
  if (!row) return false;
  const { changes } = db.orm
    .delete(links)
    .where(and(eq(links.child, row.id), eq(links.parent, parent)))
    .run();
  if (row.status === "todo") enqueue(db, row.id);
  return changes > 0;
}

function selfAndAncestors(db: Session, id: string): Set<string> {
  const found = new Set([id]);
  for (const next of found) {
    for (const parent of parentIds(db, next)) found.add(parent);
  }
  return found;
}
