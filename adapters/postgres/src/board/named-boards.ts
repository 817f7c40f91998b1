import { boardName, DEFAULT_BOARD, newBoardName } from "@hermes-teammates/board/store";
import { bind } from "@hermes-teammates/ledger/store";
import { and, eq, not, sql } from "drizzle-orm";
import { orm, runOnce, type Session, statement, value } from "../database/session.js";
import { boards, cards } from "./schema.js";

/** Of a card: its board is not archived. */
export const isOpen = sql`exists (select from ${boards} where ${boards.name} = ${cards.board} and not ${boards.archived})`;

const selectOpen = statement(() =>
  orm
    .select()
    .from(boards)
    .where(and(eq(boards.name, value("name")), not(boards.archived))),
);
const selectCurrent = statement(() => orm.select().from(boards).where(sql`${boards.current}`));

export async function findBoard(session: Session, name: string | null): Promise<string | null> {
  if (name === null) return (await selectCurrent(session))[0]?.name ?? DEFAULT_BOARD;
  return (await selectOpen(session, bind({ name: boardName(name) })))[0]?.name ?? null;
}

export async function createBoard(session: Session, name: string): Promise<boolean> {
  const insert = orm
    .insert(boards)
    .values({ name: newBoardName(name) })
    .onConflictDoNothing();
  return (await runOnce(session, insert.returning())).length > 0;
}

export async function archiveBoard(session: Session, name: string): Promise<boolean> {
  const found = await findBoard(session, name);
  if (found === null || found === DEFAULT_BOARD) return false;
  await runOnce(
    session,
    orm.update(boards).set({ archived: true, current: false }).where(eq(boards.name, found)),
  );
  return true;
}

export async function switchBoard(session: Session, name: string): Promise<boolean> {
  const found = await findBoard(session, name);
  if (found === null) return false;
  await runOnce(session, orm.update(boards).set({ current: eq(boards.name, found) }));
  return true;
}
