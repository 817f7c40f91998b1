import { FINISHED } from "@hermes-teammates/board/store";
import type { CardRef, CardStatus } from "@hermes-teammates/lane";
import { bind } from "@hermes-teammates/ledger/store";
import { and, eq, notInArray, sql } from "drizzle-orm";
import type { Store } from "../database/open-database.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { isThisCard, lockCard, setStatus } from "./card-row.js";
import { cards, links } from "./schema.js";

// All of these run under the board's lock.

const selectStatus = statement(() => orm.select({ status: cards.status }).from(cards).where(isThisCard));

export async function statusOf(session: Session, card: CardRef): Promise<CardStatus | undefined> {
  return (await selectStatus(session, bind(card)))[0]?.status;
}

const selectUnfinishedParents = statement(() =>
  orm
    .select({ id: cards.id })
    .from(links)
    .innerJoin(cards, eq(cards.id, links.parent))
    .where(and(eq(links.child, value("id")), notInArray(cards.status, FINISHED))),
);

export async function hasUnfinishedParent(session: Session, id: string): Promise<boolean> {
  return (await selectUnfinishedParents(session, { id })).length > 0;
}

/** Makes the card `ready`, or `todo` under an unfinished parent. */
export async function enqueue(session: Session, store: Store, card: CardRef): Promise<void> {
  await setStatus(session, store, card, (await hasUnfinishedParent(session, card.id)) ? "todo" : "ready");
}

const selectWaiting = statement(() =>
  orm
    .select({ id: cards.id, board: cards.board })
    .from(links)
    .innerJoin(cards, eq(cards.id, links.child))
    .where(and(eq(links.parent, value("id")), eq(cards.status, "todo")))
    .orderBy(cards.seq),
);

export async function promoteDependants(session: Session, store: Store, id: string): Promise<void> {
  for (const dependant of await selectWaiting(session, { id })) await enqueue(session, store, dependant);
}

const insertLink = statement(() =>
  orm
    .insert(links)
    .values({ child: value("child"), parent: value("parent") })
    .onConflictDoNothing(),
);

export function addLink(session: Session, child: string, parent: string): void {
  session.send(insertLink, { child, parent });
}

const selectIfAncestor = statement(
  () => sql`with recursive above(id) as (
      select ${value("parent")}::text union select parent from ${links} join above on child = above.id
    ) select from above where id = ${value("child")}`,
);

export async function link(session: Session, store: Store, card: CardRef, parent: string): Promise<boolean> {
  const row = await lockCard(session, store, card);
  if (!row || row.status === "running" || !(await statusOf(session, { board: card.board, id: parent })))
    return false;
  if ((await selectIfAncestor(session, { child: row.id, parent })).length > 0) return false;
  addLink(session, row.id, parent);
  if (row.status === "ready") await enqueue(session, store, row);
  return true;
}

const deleteLink = statement(() =>
  orm
    .delete(links)
    .where(and(eq(links.child, value("child")), eq(links.parent, value("parent"))))
    .returning({ child: links.child }),
);

export async function unlink(
  session: Session,
  store: Store,
  card: CardRef,
  parent: string,
): Promise<boolean> {
  const row = await lockCard(session, store, card);
  if (!row) return false;
  const deleted = await deleteLink(session, bind({ child: row.id, parent }));
  if (row.status === "todo") await enqueue(session, store, row);
  return deleted.length > 0;
}
