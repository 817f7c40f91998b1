import { type Session, statement } from "@hermes-teammates/ledger/sqlite";
import { and, eq, sql } from "drizzle-orm";
import { BoardError } from "./board-error.js";
import { boards } from "./schema.js";

export const DEFAULT_BOARD = "default";
const BOARD_NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/;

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
  const wanted = normalize(name);
  return isOpen(db, wanted) ? wanted : null;
}

export function createBoard(db: Session, name: string): boolean {
  const wanted = normalize(name);
  if (!BOARD_NAME.test(wanted)) {
    throw new BoardError(
      "invalid_argument",
      "A board's name is 1 to 64 letters, digits, hyphens or underscores, and starts with a letter or digit.",
    );
  }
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

function normalize(name: string): string {
  return name.trim().toLowerCase();
}
