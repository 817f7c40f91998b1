import { FINISHED, requireTitle, unknownBoard, unknownParent } from "@hermes-teammates/board/store";
import type { CardComment, CardRef, CardStatus, NewCard } from "@hermes-teammates/lane";
import { bind, placeholders } from "@hermes-teammates/ledger/store";
import { and, eq, getTableColumns, max } from "drizzle-orm";
import type { Store } from "../database/open-database.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { endAttempt, lockCard, setStatus } from "./card-row.js";
import { addLink, enqueue, hasUnfinishedParent, promoteDependants, statusOf } from "./links.js";
import { findBoard } from "./named-boards.js";
import { findCard } from "./read-cards.js";
import { attempts, cards, comments } from "./schema.js";

const { seq, ...cardColumns } = getTableColumns(cards);
const insertCard = statement(() => orm.insert(cards).values(placeholders(cards, cardColumns)));

export async function createCard(
  session: Session,
  { jobs }: Store,
  card: NewCard,
  newId: () => string,
): Promise<string> {
  const { board, idempotencyKey } = card;
  if ((await findBoard(session, board)) !== board) throw unknownBoard(board);
  const existing = idempotencyKey ? await findCard(session, board, idempotencyKey) : null;
  if (existing !== null) return existing;
  requireTitle(card);

  const parents = new Set(card.parents);
  let status: CardStatus = "ready";
  for (const id of parents) {
    const ofParent = await statusOf(session, { board, id });
    if (!ofParent) throw unknownParent(board, id);
    if (!FINISHED.includes(ofParent)) status = "todo";
  }
  const id = newId();
  session.send(insertCard, bind({ ...card, id, status, idempotencyKey: idempotencyKey || null }));
  for (const parent of parents) addLink(session, id, parent);
  if (status === "ready") await jobs.queueCards(session, [{ id, board, hasRested: false }]);
  return id;
}

export async function requeue(
  session: Session,
  store: Store,
  card: CardRef,
  from: CardStatus,
): Promise<boolean> {
  if ((await lockCard(session, store, card))?.status !== from) return false;
  await enqueue(session, store, card);
  return true;
}

const selectNewestHandOff = statement(() =>
  orm
    .select({ id: max(attempts.id) })
    .from(attempts)
    .where(and(eq(attempts.card, value("id")), eq(attempts.outcome, "review"))),
);
const insertApproval = statement(() =>
  orm.insert(attempts).values({ card: value("id"), outcome: "approved", summary: value("note") }),
);

export async function approve(
  session: Session,
  store: Store,
  card: CardRef,
  attempt: number,
  note: string,
): Promise<boolean> {
  const { id } = card;
  if ((await lockCard(session, store, card))?.status !== "review" || (await hasUnfinishedParent(session, id)))
    return false;
  if ((await selectNewestHandOff(session, { id }))[0]?.id !== attempt) return false;
  session.send(insertApproval, bind({ id, note }));
  await setStatus(session, store, card, "done");
  await promoteDependants(session, store, id);
  return true;
}

const insertComment = statement(() =>
  orm.insert(comments).values({ card: value("id"), author: value("author"), body: value("body") }),
);

export async function comment(
  session: Session,
  store: Store,
  card: CardRef,
  { author, body }: CardComment,
): Promise<boolean> {
  if (!author.trim() || !body.trim() || !(await lockCard(session, store, card))) return false;
  session.send(insertComment, bind({ id: card.id, author, body }));
  return true;
}

export async function archive(session: Session, store: Store, card: CardRef): Promise<boolean> {
  const row = await lockCard(session, store, card);
  if (!row || row.status === "archived") return false;
  endAttempt(session, row.id, { outcome: "abandoned" });
  await setStatus(session, store, row, "archived");
  await promoteDependants(session, store, row.id);
  return true;
}

const updateAssignee = statement(() =>
  orm
    .update(cards)
    .set(placeholders(cards, { assignee: true }))
    .where(eq(cards.id, value("id"))),
);

export async function reassign(
  session: Session,
  store: Store,
  card: CardRef,
  assignee: string | null,
): Promise<boolean> {
  const row = await lockCard(session, store, card);
  if (!row || row.status === "running") return false;
  session.send(updateAssignee, bind({ id: row.id, assignee }));
  // It may just have come into a lane.
  if (row.status === "ready") await setStatus(session, store, row, "ready");
  return true;
}
