import type { Attempt, CardRef, CardStatus } from "@hermes-teammates/lane";
import { bind, placeholders } from "@hermes-teammates/ledger/store";
import { and, eq, sql } from "drizzle-orm";
import { databaseNow } from "../database/clock.js";
import type { Store } from "../database/open-database.js";
import { orm, type Session, statement, value } from "../database/session.js";
import { isOpen } from "./named-boards.js";
import { attempts, cards } from "./schema.js";

export interface CardRow extends CardRef {
  status: CardStatus;
  /** Its attempt, while it is running. */
  running?: { id: number; claimer: string | null };
}

/** The card, unless its board is missing or archived. */
export const isThisCard = and(eq(cards.id, value("id")), eq(cards.board, value("board")), isOpen);
export const isRunningAttempt = and(eq(attempts.card, value("id")), eq(attempts.outcome, "running"));
export const hasExpired = sql<boolean>`${attempts.expiresAt} <= ${databaseNow}`;

const selectLocked = statement(() =>
  orm
    .select({ id: cards.id, board: cards.board, status: cards.status })
    .from(cards)
    .where(isThisCard)
    .for("no key update"),
);
const selectRunning = statement(() =>
  orm
    .select({ id: attempts.id, claimer: attempts.claimer, hasExpired })
    .from(attempts)
    .where(isRunningAttempt),
);

/** Every write to a card begins here. With no dispatcher, this is also where its claim expires. */
export async function lockCard(
  session: Session,
  store: Store,
  { id, board }: CardRef,
): Promise<CardRow | undefined> {
  // Two statements, since one that has waited for a lock still sees other tables as they were before.
  const [[row], [running]] = await Promise.all([
    selectLocked(session, bind({ id, board })),
    selectRunning(session, bind({ id, ...store.clock.values })),
  ]);
  if (row?.status !== "running") return row;
  if (!running?.hasExpired) return { ...row, running };
  endAttempt(session, row.id, { outcome: "abandoned" });
  // Its parents had finished, or it would not have been claimed.
  await setStatus(session, store, row, "ready");
  return { ...row, status: "ready" };
}

const updateStatus = statement(() =>
  orm
    .update(cards)
    .set(placeholders(cards, { status: true }))
    .where(eq(cards.id, value("id"))),
);

/** A card that becomes ready joins the queue, in the same transaction. */
export async function setStatus(
  session: Session,
  { jobs }: Store,
  { id, board }: CardRef,
  status: CardStatus,
): Promise<void> {
  session.send(updateStatus, { id, status });
  if (status === "ready") await jobs.queueCards(session, [{ id, board, hasRested: false }]);
}

const updateEnding = statement(() =>
  orm
    .update(attempts)
    .set({ ...placeholders(attempts, { outcome: true, summary: true, metadata: true }), expiresAt: null })
    .where(isRunningAttempt),
);

/** Ends the card's running attempt, if it has one. */
export function endAttempt(
  session: Session,
  id: string,
  { outcome, summary = null, metadata = null }: Pick<Attempt, "outcome"> & Partial<Attempt>,
): void {
  session.send(updateEnding, bind({ id, outcome, summary, metadata }));
}
