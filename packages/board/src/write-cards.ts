import type { CardComment, CardRef, CardStatus, NewCard } from "@hermes-teammates/lane";
import { type Session, statement } from "@hermes-teammates/ledger/sqlite";
import { storable } from "@hermes-teammates/text";
import { and, eq, max, sql } from "drizzle-orm";
import { findRow, setStatus } from "./card-row.js";
import { endAttempt } from "./claims.js";
import { addLink, enqueue, hasUnfinishedParent, promoteDependants } from "./links.js";
import { isOpen } from "./named-boards.js";
import { findCard } from "./read-cards.js";
import { attempts, cards, comments } from "./schema.js";
import { FINISHED, requireTitle, unknownBoard, unknownParent } from "./store.js";

const value = sql.placeholder;

const insertCard = statement((orm) =>
  orm.insert(cards).values({
    id: value("id"),
    board: value("board"),
    title: value("title"),
    body: value("body"),
    assignee: value("assignee"),
    status: value("status"),
    idempotencyKey: value("idempotencyKey"),
  }),
);

export function createCard(db: Session, card: NewCard, newId: () => string): string {
  const { board, idempotencyKey } = card;
  if (!isOpen(db, board)) throw unknownBoard(board);
  const existing = idempotencyKey ? findCard(db, board, idempotencyKey) : null;
  if (existing !== null) return existing;
  requireTitle(card);

  const parents = [...new Set(card.parents)].map((id) => {
    const parent = findRow(db, { board, id });
    if (!parent) throw unknownParent(board, id);
    return parent;
  });
  const id = newId();
  insertCard(db).run({
    id,
    board,
    title: storable(card.title),
    body: storable(card.body),
    assignee: storable(card.assignee),
    status: parents.every((parent) => FINISHED.includes(parent.status)) ? "ready" : "todo",
    idempotencyKey: idempotencyKey ? storable(idempotencyKey) : null,
  });
  for (const parent of parents) addLink(db, id, parent.id);
  return id;
}

export function requeue(db: Session, card: CardRef, from: CardStatus): boolean {
  if (findRow(db, card)?.status !== from) return false;
  enqueue(db, card.id);
  return true;
}

const selectNewestHandOff = statement((orm) =>
  orm
    .select({ id: max(attempts.id) })
    .from(attempts)
    .where(and(eq(attempts.card, value("card")), eq(attempts.outcome, "review"))),
);
const insertApproval = statement((orm) =>
  orm.insert(attempts).values({ card: value("card"), outcome: "approved", summary: value("note") }),
);

export function approve(db: Session, card: CardRef, attempt: number, note: string): boolean {
  if (findRow(db, card)?.status !== "review" || hasUnfinishedParent(db, card.id)) return false;
  if (selectNewestHandOff(db).get({ card: card.id })?.id !== attempt) return false;
  insertApproval(db).run({ card: card.id, note: storable(note) });
  setStatus(db, card.id, "done");
  promoteDependants(db, card.id);
  return true;
}

const insertComment = statement((orm) =>
  orm.insert(comments).values({ card: value("card"), author: value("author"), body: value("body") }),
);

export function comment(db: Session, card: CardRef, { author, body }: CardComment): boolean {
  if (!author.trim() || !body.trim() || !findRow(db, card)) return false;
  insertComment(db).run({ card: card.id, author: storable(author), body: storable(body) });
  return true;
}

export function archive(db: Session, card: CardRef): boolean {
  const row = findRow(db, card);
  if (!row || row.status === "archived") return false;
  endAttempt(db, row.id, { outcome: "abandoned" });
  setStatus(db, row.id, "archived");
  promoteDependants(db, row.id);
  return true;
}

export function reassign(db: Session, card: CardRef, assignee: string | null): boolean {
  const row = findRow(db, card);
  if (!row || row.status === "running") return false;
  db.orm
    .update(cards)
    .set({ assignee: assignee && storable(assignee) })
    .where(eq(cards.id, row.id))
    .run();
  return true;
}
