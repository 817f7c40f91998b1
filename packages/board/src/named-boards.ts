import { type Session, statement } from "@hermes-teammates/ledger/sqlite";
import { and, eq, sql } from "drizzle-orm";
import { boards } from "./schema.js";
import { boardName, DEFAULT_BOARD, newBoardName } from "./store.js";

const selectOpen = statement((orm) =>
  orm
    .select()
    .from(boards)
    .where(and(eq(boards.name, sql.placeholder("name")), eq(boards.archived, false))),
);
const selectCurrent = statement((orm) => orm.select().from(boards).where(eq(boards.current, true)));

export function isOpen(db: Session, name: string): boolean {
  return selectOpen(db).get({ name }) !== undefined;
}

export function findBoard(db: Session, name: string | null): string | null {
  if (name === null) return selectCurrent(db).get()?.name ?? DEFAULT_BOARD;
  const wanted = boardName(name);
  return isOpen(db, wanted) ? wanted : null;
}

export function createBoard(db: Session, name: string): boolean {
  const wanted = newBoardName(name);
  return db.orm.insert(boards).values({ name: wanted }).onConflictDoNothing().run().changes > 0;
}

export function archiveBoard(db: Session, name: string): boolean {
  const found = findBoard(db, name);
  if (found === null || found === DEFAULT_BOARD) return false;
  db.orm.update(boards).set({ archived: true, current: false }).where(eq(boards.name, found)).run();
  return true;
}

export function switchBoard(db: Session, name: string): boolean {
  const found = findBoard(db, name);
  if (found === null) return false;
  db.orm
    .update(boards)
    .set({ current: sql`${boards.name} = ${found}` })
    .run();
  return true;
}
