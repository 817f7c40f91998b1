import type { CardComment, CardRef, CardStatus, NewCard } from "@hermes-teammates/lane";
import { storable } from "@hermes-teammates/text";
import { and, eq, max } from "drizzle-orm";
import { BoardError } from "./board-error.js";
import { FINISHED, findRow, setStatus } from "./card-row.js";
import { endAttempt } from "./claims.js";
import type { Database } from "./database.js";
import { enqueue, hasUnfinishedParent, promoteDependants } from "./links.js";
import { isOpen } from "./named-boards.js";
import { findCard } from "./read-cards.js";
import { attempts, cards, comments, links } from "./schema.js";

export function createCard(db: Database, card: NewCard, newId: () => string): string {
  const { board, idempotencyKey } = card;
  if (!isOpen(db, board))
    throw new BoardError("unknown_board", `The board "${board}" is missing or archived.`);
  const existing = idempotencyKey ? findCard(db, board, idempotencyKey) : null;
  if (existing !== null) return existing;
  if (!card.title.trim()) throw new BoardError("invalid_argument", "A card needs a title.");

  const parents = [...new Set(card.parents)].map((id) => {
    const parent = findRow(db, { board, id });
    if (!parent) throw new BoardError("unknown_parent", `The board "${board}" has no card "${id}".`);
    return parent;
  });
  const id = newId();
  db.insert(cards)
    .values({
      id,
      board,
      title: storable(card.title),
      body: storable(card.body),
      assignee: storable(card.assignee),
      status: parents.every((parent) => FINISHED.includes(parent.status)) ? "ready" : "todo",
      idempotencyKey: idempotencyKey ? storable(idempotencyKey) : null,
    })
    .run();
  for (const parent of parents) db.insert(links).values({ child: id, parent: parent.id }).run();
  return id;
}

export function requeue(db: Database, card: CardRef, from: CardStatus): boolean {
  if (findRow(db, card)?.status !== from) return false;
  enqueue(db, card.id);
  return true;
}

export function approve(db: Database, card: CardRef, attempt: number, note: string): boolean {
  if (findRow(db, card)?.status !== "review" || hasUnfinishedParent(db, card.id)) return false;
  const newestHandOff = db
    .select({ id: max(attempts.id) })
    .from(attempts)
    .where(and(eq(attempts.card, card.id), eq(attempts.outcome, "review")))
    .get();
  if (newestHandOff?.id !== attempt) return false;
  db.insert(attempts)
    .values({ card: card.id, outcome: "approved", summary: storable(note) })
    .run();
  setStatus(db, card.id, "done");
  promoteDependants(db, card.id);
  return true;
}

export function comment(db: Database, card: CardRef, { author, body }: CardComment): boolean {
  if (!author.trim() || !body.trim() || !findRow(db, card)) return false;
  db.insert(comments)
    .values({ card: card.id, author: storable(author), body: storable(body) })
    .run();
  return true;
}

export function archive(db: Database, card: CardRef): boolean {
  const row = findRow(db, card);
  if (!row || row.status === "archived") return false;
  endAttempt(db, row.id, { outcome: "abandoned" });
  setStatus(db, row.id, "archived");
  promoteDependants(db, row.id);
  return true;
}

export function reassign(db: Database, card: CardRef, assignee: string | null): boolean {
  const row = findRow(db, card);
  if (!row || row.status === "running") return false;
  db.update(cards)
    .set({ assignee: assignee && storable(assignee) })
    .where(eq(cards.id, row.id))
    .run();
  return true;
}
